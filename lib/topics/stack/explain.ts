import { code, faint, grid, heading, paragraph, strong, verdict } from "../../document/model.js";
import type { Answer, Block, Text } from "../../document/model.js";
import { GAP, counted, listed, spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import { withNotes, type Choice } from "../topic.js";
import { drawBlock, drawOperations } from "./picture.js";
import { readPops } from "./read.js";
import { tracePops, type PopTrace } from "./solve.js";

const MOST_PICTURED = 12;
const MOST_ROWS = 200;
const MOST_IN_A_CELL = 30;

export function explainPops(pops: ArrayLike<Value>, pushes?: ArrayLike<Value>): Answer {
  const trace = tracePops(pops, pushes);
  const { possible, operations, blocked } = trace;
  const { rows, stack } = replay(trace);
  const small = trace.pushes.length <= MOST_PICTURED;
  const shortened = rows.length < operations.length || trace.pushes.length > MOST_IN_A_CELL;
  return {
    kind: "answer",
    title: `Can a stack print ${spaced(trace.pops, 20)}?`,
    blocks: [
      paragraph(
        "The pushes come in the order ",
        code(spaced(trace.pushes)),
        ". The printout wanted is ",
        code(spaced(trace.pops)),
        ".",
      ),
      blocked
        ? verdict(
            "bad",
            strong("Impossible: "),
            `when ${blocked.wanted} is wanted, ${blocked.top} lies on ${blocked.wanted}.`,
          )
        : verdict(
            "good",
            strong("Possible. "),
            `These ${counted(operations.length, "operation")} print it.`,
          ),
      {
        ...grid(["Step", "Operation", "Stack, top on the right", "Printed so far"], rows),
        leftAligned: true,
      },
      ...(shortened
        ? [paragraph(`Shortened for reading at each ${GAP}. The JSON format is whole.`)]
        : []),
      ...(small ? [drawOperations(trace)] : []),
      ...(blocked ? whyBlocked(trace, stack) : leftOver(trace, stack)),
    ],
    data: () => ({ pops: trace.pops, pushes: trace.pushes, possible, blocked, operations }),
  };
}

/** Which of several printouts a stack cannot make. */
export function chooseImpossible(choices: { letter: string; answer: Answer }[]): Choice {
  const lettersOf = (possible: boolean): string[] =>
    choices
      .filter(({ answer }) => (answer.data() as PopTrace).possible === possible)
      .map(({ letter }) => letter);
  const [possible, impossible] = [lettersOf(true), lettersOf(false)];
  const are = (letters: string[], what: string): string =>
    letters.length > 0 ? `${listed(letters)} ${letters.length > 1 ? "are" : "is"} ${what}. ` : "";
  return {
    title: "Which printouts are impossible?",
    verdict: verdict(
      "neutral",
      strong(are(impossible, "impossible") || "None is impossible. "),
      are(possible, "possible").trim(),
    ),
    data: { possible, impossible },
  };
}

function replay({ operations }: PopTrace): { rows: Text[][]; stack: Value[] } {
  const [stack, printed]: Value[][] = [[], []];
  const rows: Text[][] = [];
  operations.forEach(({ op, value }, i) => {
    if (op === "push") stack.push(value);
    else printed.push(stack.pop()!);
    if (i < MOST_ROWS / 2 || i >= operations.length - MOST_ROWS / 2) {
      const held = stack.length > 0 ? spaced(stack, MOST_IN_A_CELL) : faint("(empty)");
      const printout = spaced(printed, MOST_IN_A_CELL);
      const popped = op === "pop";
      rows.push([
        String(i + 1),
        popped ? strong(`pop ${value}`) : `push ${value}`,
        held,
        popped ? printout : faint(printout),
      ]);
    } else if (i === MOST_ROWS / 2) {
      rows.push([GAP, GAP, GAP, GAP]);
    }
  });
  return { rows, stack };
}

function whyBlocked({ blocked, operations }: PopTrace, stack: Value[]): Block[] {
  const { wanted, top } = blocked!;
  const latest = operations.findLast(({ op }) => op === "push")!.value;
  const above = stack.slice(stack.indexOf(wanted) + 1);
  return [
    heading("The block"),
    paragraph(
      `Next the printout needs ${wanted}. From the bottom up, the stack holds `,
      code(spaced(stack)),
      above.length > 1 ? `, so ${counted(above.length, "value")} lie on ${wanted}.` : ".",
      ` A pop would print ${top}, and a push would only bury ${wanted} deeper.`,
    ),
    ...(stack.length <= MOST_PICTURED ? [drawBlock(stack, wanted)] : []),
    heading("Why no other choice helps"),
    paragraph(
      `${wanted} is pushed before ${top}, and ${top} before ${latest}. So when ${latest} is ` +
        `printed, ${wanted} and ${top} have both been pushed. Neither comes before ${latest} in ` +
        `the printout, so both are still in the stack, with ${top} above ${wanted}. However the ` +
        `pops are timed, ${top} must then be printed before ${wanted}.`,
    ),
  ];
}

function leftOver({ pushes, pops }: PopTrace, stack: Value[]): Block[] {
  const unpushed = pushes.slice(pops.length + stack.length);
  const method =
    "The method: push until the wanted value is on top, then pop it. It never found that value buried.";
  return [
    paragraph(method),
    ...(stack.length > 0 ? [paragraph("Left in the stack: ", code(spaced(stack)), ".")] : []),
    ...(unpushed.length > 0 ? [paragraph("Not yet pushed: ", code(spaced(unpushed)), ".")] : []),
  ];
}

/** Can a stack print `pops`? By default the pushes are the same values in ascending order. */
export function stackAnswer(
  pops: string | ArrayLike<Value>,
  options: { pushes?: string | ArrayLike<Value> } = {},
): Answer {
  const { question, notes } = readPops(pops, options.pushes);
  return withNotes(explainPops(question.pops, question.pushes), notes);
}
