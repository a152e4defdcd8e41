// The ways in which a master may give its answers away, though its tagged cells are left out.
import { callingThrough } from "../course/defined/exercise.js";
import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { CodeExercise } from "../marking/exercise.js";
import { markExercise } from "../marking/mark-attempt.js";
import { Runner } from "../marking/runner.js";
import type { Notebook } from "../notebook/types.js";
import type { Master } from "./master.js";
import type { Question } from "./questions.js";
import { syntaxOf } from "./syntax.js";

export async function refuseLeaks(
  master: Master,
  questions: Question[],
  copy: Notebook,
): Promise<void> {
  const kept = copy.cells.map(({ source }) => syntaxOf(source).source);
  for (const { data, solution, call } of [...master.deeds.values()].flatMap(
    ({ defined }) => defined,
  )) {
    const rules = { solvers: [], isWorkedAnswer: () => false };
    const runner = new Runner(callingThrough(call) as CodeExercise<unknown>, solution, rules);
    runner.run({ input: { args: data.cases[0].args } });
    // The call is entered first, and students may well have that, or its helpers.
    const entered = [...runner.sites].find(({ name }, i) =>
      call ? name === solution.name : i === 0,
    );
    if (entered && kept.includes(entered.cell.source)) {
      throw new InputError(
        `${master.path}: the solution of ${quoted(data.id)} is in a cell that students get. Tag that cell "teacher" or "solution".`,
      );
    }
  }
  for (const { id, asked } of questions) {
    if (asked && (await markExercise(asked.exercise, asked.attempt)).verdict === "correct") {
      throw new InputError(
        `${master.path}: the cell that asks ${quoted(id)} already holds a right answer. Move that to a cell tagged "solution".`,
      );
    }
  }
}
