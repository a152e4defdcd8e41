import { note } from "../../document/brief.js";
import { code, heading, paragraph, strong, verdict } from "../../document/model.js";
import type { Answer, Block } from "../../document/model.js";
import { brief, counted, spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import { drawBlock, drawOperations } from "./picture.js";
import type { PopQuestion } from "./read.js";
import { tracePops, type PopTrace } from "./solve.js";
import { MOST_PICTURED, replay } from "./steps.js";

export function explainPops({ pops, pushes, capacity, ask }: PopQuestion): Answer {
  const trace = tracePops(pops, pushes, capacity);
  const { possible, operations, blocked, overflow, depth } = trace;
  const { table, stack } = replay(operations);
  const isSmall = trace.pushes.length <= MOST_PICTURED;
  const printout = spaced(trace.pops, 20);
  const why = overflow ? whyFull : blocked ? whyBlocked : leftOver;
  return {
    kind: "answer",
    title: ask
      ? `What is the least capacity that prints ${printout}?`
      : `Can a stack${capacity ? ` of capacity ${capacity}` : ""} print ${printout}?`,
    blocks: [
      paragraph(
        "The pushes come in the order ",
        code(spaced(trace.pushes)),
        ". The printout wanted is ",
        code(spaced(trace.pops)),
        ".",
      ),
      verdictOn(trace, ask),
      ...table,
      ...(isSmall ? [drawOperations(trace)] : []),
      ...why(trace, stack),
      ...(ask && possible ? [whyLeast(trace)] : []),
    ],
    brief: () => [
      briefVerdict(trace, ask),
      ...(operations.length > 0 ? [paragraph(operationsOf(trace))] : []),
      note(reasonFor(trace, ask)),
    ],
    data: () => ({
      ...{ pops: trace.pops, pushes: trace.pushes, capacity },
      ...{ possible, depth, blocked, overflow, operations },
    }),
  };
}

export function operationsOf({ operations }: PopTrace): string {
  return operations.map(({ op, value }) => `${op} ${value}`).join(", ");
}

export const FORCED =
  "Every step is forced: push until the wanted value is on top, then pop it, since any other pop prints the wrong value.";

function reasonFor({ possible, depth }: PopTrace, ask?: "capacity"): string {
  return ask && possible
    ? `Each value is pushed as late and popped as early as it can be, and the stack still holds ${depth} at once.`
    : FORCED;
}

/** Why it is impossible, in words that are marked exactly. */
export function blockIn({ blocked, overflow }: PopTrace): string | undefined {
  if (overflow) return `the stack is full and ${overflow.value} does not fit`;
  return blocked && `when ${blocked.wanted} is wanted, ${blocked.top} lies on ${blocked.wanted}`;
}

function briefVerdict(trace: PopTrace, ask?: "capacity"): Block {
  return trace.possible
    ? verdict("good", strong(ask ? `The least capacity is ${trace.depth}.` : "Possible."))
    : verdict("bad", strong("Impossible: "), `${blockIn(trace)}.`);
}

function verdictOn({ blocked, overflow, operations, depth }: PopTrace, ask?: "capacity"): Block {
  if (overflow) {
    const reason = `when ${brief(overflow.wanted)} is wanted, the stack is full and ${brief(overflow.value)} does not fit.`;
    return verdict("bad", strong("Impossible: "), reason);
  }
  if (blocked) {
    const [wanted, top] = [blocked.wanted, blocked.top].map(brief);
    return verdict(
      "bad",
      strong("Impossible: "),
      `when ${wanted} is wanted, ${top} lies on ${wanted}.`,
    );
  }
  const these = `These ${counted(operations.length, "operation")} print it.`;
  return verdict("good", strong(ask ? `The least capacity is ${depth}. ` : "Possible. "), these);
}

function whyFull({ overflow, blocked, depth }: PopTrace, stack: Value[]): Block[] {
  const [wanted, value] = [overflow!.wanted, overflow!.value].map(brief);
  return [
    heading("Why no other choice helps"),
    paragraph(
      `Next the printout needs ${wanted}, so ${value} must be pushed. From the bottom up, the stack holds `,
      code(spaced(stack)),
      `, which fills it. A pop would make room, but it would print ${brief(stack.at(-1))} too soon.`,
    ),
    paragraph(
      blocked
        ? `A larger stack fails too: when ${brief(blocked.wanted)} is wanted, ${brief(blocked.top)} lies on it.`
        : `The least capacity that would do is ${depth}.`,
    ),
  ];
}

function whyLeast({ operations, depth }: PopTrace): Block {
  let held = 0;
  const step = operations.findIndex(({ op }) => (held += op === "push" ? 1 : -1) === depth) + 1;
  return paragraph(
    `The stack is fullest at step ${step}, with ${counted(depth, "value")}. Each was pushed only ` +
      "when it had to be, and none could be popped sooner, so no smaller stack will do.",
  );
}

function whyBlocked({ blocked, operations }: PopTrace, stack: Value[]): Block[] {
  const [wanted, top] = [blocked!.wanted, blocked!.top].map(brief);
  const latest = brief(operations.findLast(({ op }) => op === "push")!.value);
  const above = stack.slice(stack.indexOf(blocked!.wanted) + 1);
  return [
    heading("The block"),
    paragraph(
      `Next the printout needs ${wanted}. From the bottom up, the stack holds `,
      code(spaced(stack)),
      above.length > 1 ? `, so ${counted(above.length, "value")} lie on ${wanted}.` : ".",
      ` A pop would print ${top}, and a push would only bury ${wanted} deeper.`,
    ),
    ...(stack.length <= MOST_PICTURED ? [drawBlock(stack, blocked!.wanted)] : []),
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
