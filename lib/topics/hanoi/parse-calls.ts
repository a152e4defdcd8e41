// Active calls in their exact form: "solveHanoi(0, 1, 2, 3)", the bare arguments, or a table.
import { linesOf, Unreadable } from "../../input/lines.js";
import { entriesOf } from "../../trace/entries.js";
import { phrase, scan } from "../../trace/scan.js";

export interface WrittenCalls {
  /** Outermost first. The number of discs shows which that is, however they were listed. */
  calls: number[][];
  /** The arguments of each `moveSingleDisc`. */
  moves: number[][];
}

const columns = {
  call: "calls?",
  from: "from",
  to: "to",
  spare: "spare",
  discs: "n|(?:num ?)?dis[ck]s",
};
const TOWERS = "([0-2])[, ]{1,3}([0-2])[, ]{1,3}([0-2])";
const numbers = (...typed: string[]): number[][] => [typed.map(Number)];
const phrases = [
  phrase(String.raw`(?:solveHanoi|hanoi|solve)? ?\( ?${TOWERS}[, ]{1,3}(\d{1,9}) ?\)`, numbers),
  phrase(String.raw`^${TOWERS}[, ]{1,3}(\d{1,9})$`, numbers),
  phrase(String.raw`moveSingleDisc ?\( ?${TOWERS} ?\)`, numbers),
  phrase<number[]>(String.raw`main(?:\(\))?|→`, () => []),
];

export function parseCalls(written: string): WrittenCalls {
  const all = entriesOf(written, columns).flatMap(({ line, fields, isRow }) => {
    // Only a table's fields are put in the arguments' order.
    const said = fields.map(({ name, label, text }) =>
      isRow || !label || name === "call" ? text : `${label}: ${text}`,
    );
    return scan(line, said.join(" ").trim(), phrases);
  });
  const calls = all.filter(({ length }) => length === 4).sort((a, b) => b[3] - a[3]);
  if (calls.length === 0)
    throw new Unreadable(linesOf(written)[0], "it holds no call of solveHanoi");
  return { calls, moves: all.filter(({ length }) => length === 3) };
}
