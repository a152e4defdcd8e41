import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import { parseStates } from "../../trace/parse-states.js";
import type { Claim, Form } from "../../trace/trace.js";

export interface Parsed {
  claims: Claim[];
  /** How many passes it says there are. */
  totals: { line: Line; count: number }[];
}

const TOTAL = /^(?:(?:total:? )?(\d{1,9}) pass(?:es)?|(?:number of )?passes ?[:=] ?(\d{1,9}))\.?$/i;

export function parsePasses(written: string, form: Form, passes: number): Parsed {
  const lines = linesOf(written);
  const totals = lines.flatMap((line) => {
    const found = TOTAL.exec(line.text);
    return found ? { line, count: Number(found[1] ?? found[2]) } : [];
  });
  const claims = parseStates(
    lines.filter(({ text }) => !TOTAL.test(text)),
    form,
  );
  if (claims.length === 0) throw new Unreadable(lines[0], "there is no pass in it");
  // Among too many lists, one that is repeated may only show what the next pass starts from.
  const lists = claims.filter(({ column, step }) => column === "order" && step === undefined);
  const texts = lists.map(({ value }) => String(value));
  const isCopy = (text: string, i: number): boolean =>
    text !== texts.at(-1) && texts.indexOf(text) < i;
  const copy =
    lists.length > passes + Number(texts[0] === String(form.keys)) &&
    lists[texts.findIndex(isCopy)];
  if (copy) throw new Unreadable(copy.line, "which pass is this?");
  const [first, last] = [claims[0], claims.at(-1)!];
  if (
    first.step === 1 &&
    Number(last.step) > passes &&
    String(first.value) === String(form.keys) &&
    first.line.text.search(/pass/i) < 0
  )
    throw new Unreadable(first.line, "is this the input, or the first pass?");
  // An MSD sort deals each group on its own, so its buckets alone do not give the order.
  const ordered = new Set(claims.flatMap(({ column, step }) => (column === "order" ? step : [])));
  const bare = claims.find(
    ({ column, step }) => column === "buckets" && !(step && ordered.has(step)),
  );
  if (bare && form.columns[1].isExtra)
    throw new Unreadable(bare.line, "which pass is this, and what order does it leave?");
  return { claims, totals };
}
