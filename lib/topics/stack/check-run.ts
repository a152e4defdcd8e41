import { spaced } from "../../document/wording.js";
import { column } from "../../prose/reader/statements.js";
import type { Value } from "../../input/value.js";
import type { Marking } from "../../marking/marking.js";
import { accounted } from "../../marking/written/accounted.js";
import { markResults, type TrueRun } from "../../marking/written/mark-results.js";
import { SO_FAR } from "../../marking/written/results.js";
import { eitherWay, holderColumn, type Holder } from "../../marking/written/states.js";
import { traceRun, type RunQuestion } from "./run.js";

const STACK: Holder = {
  held: "stack",
  of: "the stack",
  labels: String.raw`(?:final |current |(?:left|remaining) (?:in|on) the )?(?:stack(?: contents?| state)?|contents?|state)(?: after(?:wards)?| now| at the end| left)?|s(?= ?[=:])|(?:left|remaining(?! input))(?: elements| items| values)?`,
};
const printout: Holder = {
  held: SO_FAR,
  of: "the printout",
  labels: "(?:(?:print|output|popped)\\w* )?so far",
};

/** Marks an answer that says what some operations print. */
export function checkRun(question: RunQuestion, written: string): Marking {
  const { steps } = traceRun(question);
  let [stack, printed, done]: [Value[], unknown[], number] = [[], [], 0];
  const goTo = (step: number): void => {
    if (step < done) [stack, printed, done] = [[], [], 0];
    for (; done < step; done++) {
      const { op, value, result } = steps[done];
      if (op === "push") stack.push(value!);
      else printed.push(typeof result === "boolean" ? String(result) : result);
      if (op === "pop") stack.pop();
    }
  };
  const soFar = holderColumn(printout).says;
  const truth: TrueRun = {
    steps,
    holders: [STACK, printout],
    // A column of output holds either each result, or all of them so far.
    columns: [
      column("outputs?|print(?:ed|out)|popped", (cell, header, all, cells) =>
        cells.some((other) => /\w[\s,]+\w/.test(other))
          ? soFar(cell, header, all, cells)
          : `→ ${cell}`,
      ),
    ],
    views({ held, label }, step) {
      goTo(step);
      return {
        ...(held !== SO_FAR && eitherWay(stack, label)),
        ...(held !== STACK.held && { printed }),
      };
    },
    explain(marking) {
      goTo(marking.step! - 1);
      const state = stack.length > 0 ? `holds ${spaced(stack, 20)}, top on the right` : "is empty";
      return { ...marking, message: `${marking.message} Just before it, the stack ${state}.` };
    },
  };
  return accounted((account) => markResults(truth, written, account));
}
