import { GAP } from "../../document/wording.js";
import { isSame, type Value } from "../../input/value.js";
import type { Account } from "../reader/account.js";
import type { Said } from "../reader/sentences.js";
import type { Operations, Printout, Shown } from "./grammar.js";

/**
 * An operation to a line, with its states. Their own operations, right or wrong, say how many
 * "pop all" is, and what a list with no label shows.
 */
export function workingLines(
  { pops, pushes }: Printout,
  said: Said<Operations | Shown>[],
  account: Account,
): string[] {
  const [apart, lines]: string[][] = [[], []];
  const [stack, printed]: Value[][] = [[], []];
  let last: Said<Operations> | undefined;
  // A list with no label shows the same thing wherever it has the same place.
  const labels = new Map<string, string>();
  let slot = 0;
  const make = (op: string, value?: Value): void => {
    const pushed = value ?? pushes[stack.length + printed.length];
    if (op === "push") stack.push(pushed);
    else printed.push(stack.pop()!);
    lines.push(value === undefined ? op : `${op} ${value}`);
  };
  for (const item of withUnmarkedStates(said)) {
    const { line, text, isProse } = item.sentence;
    if (item.kind === "operations") {
      // A summary may tell the operations again.
      if (printed.length >= pops.length && item.op === "push" && item.values[0] === pushes[0]) {
        account.setAside(line, text);
        break;
      }
      const all = item.op === "pop" ? stack.length : pushes.length - stack.length - printed.length;
      const count = item.values.length || (item.times === "all" ? all : item.times);
      // One more than can be made is enough to show the fault.
      for (let i = 0; i < count && lines.length <= 2 * pushes.length; i++)
        make(item.op, item.values[i]);
      [last, slot] = [item, 0];
      continue;
    }
    const { values, first } = item;
    const isBeside = !isProse && item.sentence === last?.sentence;
    const isNext =
      !isProse && !!item.held && !!last && line.number <= last.sentence.line.number + 2;
    const isFinal =
      item.held === "output" && Math.min(values.length, printed.length) >= pops.length;
    const isQuestion = isSame(values, pops) || isSame(values, pushes);
    if (values.includes(GAP)) continue;
    if (isQuestion && item.held !== "stack" && (!isBeside || printed.length === pops.length))
      continue;
    const top = stack.slice(-values.length - 1);
    const isStack = isSame(values, top) || isSame(values, top.reverse());
    const isOutput = isSame(values, printed.slice(-values.length || printed.length));
    const place = `${last?.op} ${item.held ?? slot++} ${stack.length > 0} ${printed.length > 0}`;
    const held = item.held ?? labels.get(place) ?? (isOutput && !isStack ? "output" : "stack");
    if (isBeside && values.length > 0) labels.set(place, held);
    const state = `${held}${first && held === "stack" ? ` (top ${first === "top" ? "first" : "last"})` : ""}: [${values.join(", ")}]`;
    // In "pop: 2, 1" the list is of the values popped, one after another.
    const isPopped = isBeside && !item.held && lines.at(-1) === "pop" && !isStack && !isOutput;
    if (isPopped && values[0] === printed.at(-1))
      values.slice(1).forEach((one) => make("pop", one));
    else if (isBeside || isNext || isFinal) lines[lines.length - 1] += `, ${state}`;
    else if (item.held === "stack") apart.push(state);
    else account.setAside(line, text);
  }
  return [...apart, ...lines];
}

/** In "push 2 1 2", nothing but the repeat shows that a state follows the value. */
function withUnmarkedStates(said: Said<Operations | Shown>[]): Said<Operations | Shown>[] {
  const repeats = (item: Operations | Shown): boolean =>
    item.kind === "operations" && item.op === "push" && item.values.includes(item.values[0], 1);
  if (said.filter(repeats).length < 2) return said;
  return said.flatMap((item): Said<Operations | Shown>[] =>
    item.kind === "operations" && item.values.length > 1
      ? [
          { ...item, values: item.values.slice(0, 1) },
          { ...item, kind: "state", values: item.values.slice(1) },
        ]
      : [item],
  );
}
