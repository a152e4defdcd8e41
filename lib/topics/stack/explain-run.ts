import { note } from "../../document/brief.js";
import { code, paragraph, strong, verdict, type Answer, type Table } from "../../document/model.js";
import { GAP, shortened, spaced } from "../../document/wording.js";
import { drawOperations } from "./picture.js";
import { traceRun, type RunQuestion, type RunStep } from "./run.js";
import type { StackOperation } from "./solve.js";
import { MOST_PICTURED, replay } from "./steps.js";

export function explainRun(question: RunQuestion): Answer {
  const { steps, printed, left, depth } = traceRun(question);
  const names = shortened(steps, 60, undefined).map((step) =>
    step ? spaced(step.op === "push" ? [step.op, step.value] : [step.op]) : GAP,
  );
  const moves = steps.flatMap(({ op, value, result }) =>
    op === "push" || op === "pop" ? [{ op, value: value ?? result } as StackOperation] : [],
  );
  const isSmall = moves.length > 0 && moves.length <= 2 * MOST_PICTURED;
  const [table, cut] = replay(steps).table;
  const rule = "A push puts its value on top, and a pop takes the top value off and prints it.";
  return {
    kind: "answer",
    title: "What do these stack operations print?",
    blocks: [
      paragraph("The operations are ", code(names.join(", ")), "."),
      printed.length > 0
        ? verdict("neutral", strong("Printed: "), code(spaced(printed)))
        : verdict("neutral", strong("Nothing is printed: "), "a push prints nothing."),
      left.length > 0
        ? paragraph("Left in the stack, bottom first: ", code(spaced(left)), ".")
        : paragraph("The stack ends empty."),
      ...(cut ? [table, cut] : [table]),
      ...(isSmall ? [drawOperations({ operations: moves })] : []),
      paragraph("A push puts its value on top. A pop takes the top value off and prints it."),
    ],
    brief: () => [
      ...(printed.length > 0 ? [verdict("neutral", strong("Printed: "), printed.join(", "))] : []),
      // A table that is shortened could not be marked.
      ...(cut ? [] : [withResults(table as Table, steps)]),
      note(rule),
    ],
    data: () => ({ printed, left, depth, operations: steps }),
  };
}

/** Each operation's own result, in place of all that is printed so far. */
function withResults(table: Table, steps: RunStep[]): Table {
  const rows = table.rows.map((row, i) => row.with(-1, String(steps[i].result ?? "")));
  return { ...table, head: table.head.with(-1, "Result"), rows };
}
