import { counted } from "../../document/wording.js";
import { valuesFor } from "../../marking/judge.js";
import type { JavaQuestion } from "../java.js";
import { exercises, methodOfClass } from "./exercises.js";
import { methods, type Pile } from "./judge.js";

const SAMPLE_PILES = [1, 4, 7, 59];

export const java: JavaQuestion<Pile> = {
  className: "MinSteps",
  signatures: {
    new: "MinSteps(int n)",
    recSolution: "int recSolution()",
    dpSolution: "int dpSolution()",
    getMoves: "String getMoves()",
  },
  ids: Object.keys(exercises),
  read: () => ({
    parts: Object.entries(exercises).map(([id, exercise], i) => ({
      id,
      exercise: methods[i] ? methodOfClass(methods[i]) : exercise,
      method: methods[i],
    })),
  }),
  *sample() {
    const lines: string[] = [];
    for (const n of SAMPLE_PILES) {
      const values = yield* valuesFor<Pile>(
        methods.map((method) => ({
          n,
          method,
          after: method === "getMoves" ? "dpSolution" : undefined,
        })),
      );
      const [recursive, dynamic, moves] = values;
      if (moves === undefined) break;
      lines.push(
        `When the game starts with ${counted(n, "token")} ...`,
        `\tThe recursive solution involves ${recursive} step(s)`,
        `\tThe dynamic programming solution involves ${dynamic} step(s)`,
        `\tThe moves required are ${moves}`,
      );
    }
    return lines;
  },
};
