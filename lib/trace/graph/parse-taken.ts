// Vertices or edges in the order they were taken. A line holds all so far, or only what is new.
import { Unreadable, type Line } from "../../input/lines.js";
import { Labels, WORD, wordsOf } from "../labels.js";
import { Misfit } from "../shapes/shape.js";
import type { Claim, Form } from "../trace.js";

const TOTAL =
  /(?:^|[,;(|] ?| )(?:result, )?(?:(?:total|mst|minimum) )*(?:total|weight|cost)(?: is|[ :=|]+) ?(-?\d+(?:\.\d+)?)[.)| ]*$/i;

/** With `areSets`, a line that adds one item may put it anywhere among those before it. */
export function parseTaken<Item>(
  lines: Line[],
  form: Form,
  parse: (text: string) => Item[],
  areSets = false,
): Claim[] {
  const [{ name: column }, total] = form.columns;
  const totals: Claim[] = [];
  const lists: Listed<Item>[] = [];
  let [isNumbered, reached] = [false, -1];
  for (const line of lines) {
    const [stated = "", sum] = (total && TOTAL.exec(line.text.slice(-80))) || [];
    if (stated) totals.push({ step: "last", column: total.name, value: Number(sum), line });
    const own = line.text.slice(0, line.text.length - stated.length);
    const { number, text, isHeader } = withoutLabel(own, form, isNumbered);
    isNumbered ||= isHeader;
    try {
      const value = parse(text);
      // A step may be left out only before a line that holds all so far.
      const isNext = reached < 0 ? number! <= lists.length + 1 : number === reached + 1;
      if (number !== undefined && !isNext && (number <= reached || number !== value.length))
        throw new Misfit("the steps are not numbered 1, 2, 3 and so on");
      reached = number ?? reached;
      const names = value.map(String);
      if (new Set(names).size < names.length) throw new Misfit("list each one only once");
      if (value.length > 0 || /\[\]/.test(text)) lists.push({ column, value, line });
    } catch (error) {
      throw error instanceof Misfit ? new Unreadable(line, error.message) : error;
    }
  }
  if (lists.length === 0)
    throw new Unreadable(lines[0], `it lists no ${form.columns[0].labels[0]}`);
  return [...gathered(lists, areSets), ...totals];
}

type Listed<Item> = Claim & { value: Item[] };

/** One list, unless the lines disagree. Then each is judged at the step that its length gives. */
function gathered<Item>(lists: Listed<Item>[], areSets: boolean): Claim[] {
  let all: Item[] = [];
  for (const { value, line } of lists) {
    const old = all.map(String);
    const added = value.filter((item) => !old.includes(String(item)));
    const goesOn = old.every((name, i) => name === String(value[i]));
    const isGrown = areSets && added.length <= 1 && value.length === all.length + added.length;
    if (goesOn || isGrown || added.length === value.length) all = [...all, ...added];
    else if (lists.every((list, i) => list.value.length === i + 1))
      return lists.map((list, i) => ({ ...list, step: i + 1 }));
    else throw new Unreadable(line, "a line should hold all so far, or only what is new");
  }
  return [{ ...lists.at(-1)!, step: "last", value: all }];
}

/** Under a header that begins with "Step", each row begins with its number. */
function withoutLabel(
  typed: string,
  form: Form,
  isNumbered: boolean,
): { number?: number; text: string; isHeader: boolean } {
  const item = typed.replace(/^(?:[-*+] |\|)\s*/, "");
  const isBare = isNumbered || form.keys.every((key) => typeof key === "string");
  const numbering =
    /^(?:\(?(\d+)\)|(\d+)[.:](?!\d))(?=\s*\S)/.exec(item) ??
    (isBare ? /^(\d+)(?=[\s,|])/.exec(item) : null);
  const rest = item.slice(numbering?.[0].length);
  const words = [...rest.slice(0, 200).matchAll(WORD)];
  const stop = words.findIndex(([word]) => /\p{L}/u.test(word) && form.keys.includes(word));
  const lead = words.slice(0, stop < 0 ? undefined : stop).map(([word]) => word.toLowerCase());
  const { label, length } = new Labels(form).leading(lead);
  const last = words[length - 1];
  let text = last ? rest.slice(last.index + last[0].length) : rest;
  // "Edge 3:" only numbers its line.
  const [counter = "", figures] = (last && /^ ?(\d+) ?:/.exec(text)) || [];
  text = text.slice(counter.length).replace(/^\s*[:=](?!>)/, "");
  const number = figures ?? numbering?.[1] ?? numbering?.[2] ?? label.step;
  const isHeader = !/[\p{L}\d]/u.test(text) && /^(?:#|step(?! ?\d))/i.test(item);
  const isOwn = wordsOf(text).length > 0;
  return {
    number: isOwn && Number(number) >= 0 ? Number(number) : undefined,
    text: isHeader ? "" : text,
    isHeader,
  };
}
