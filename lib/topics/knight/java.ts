import { valuesFor } from "../../marking/judge.js";
import type { JavaQuestion } from "../java.js";
import { boardLines, type BoardTask } from "./board.js";
import { exercises } from "./exercises.js";

export const java: JavaQuestion<BoardTask> = {
  className: "KnightTour",
  signatures: { tour: "static KnightBoard tour(int n)" },
  ids: ["knight-tour"],
  given: ["KnightBoard"],
  watchesStacks: true,
  wantsStatement: true,
  isCalledOnce: true,
  lacks: {
    isFree:
      "The course's KnightBoard has no isFree. Its move returns false for a square that is not free.",
    toArray: "The course's KnightBoard has no toArray. Its squares are in the public field board.",
  },
  read: () => ({
    parts: [{ id: "knight-tour", exercise: exercises["knight-tour"], method: "tour" }],
  }),
  *sample() {
    const [rows] = yield* valuesFor([{ n: 3 }]);
    return Array.isArray(rows) ? [...boardLines(rows as number[][])] : [];
  },
};
