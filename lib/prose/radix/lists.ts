// The lists of values in an answer, each with what the words around it say it is.
import { linesOf, Unreadable, type Line } from "../../input/lines.js";
import type { Keys } from "../../topics/radix/keys.js";
import { Labels } from "../../trace/labels.js";
import { tableAt, type Piece } from "../../trace/pieces.js";
import { slotOf } from "../../trace/shapes/chains.js";
import type { Form } from "../../trace/trace.js";
import type { Account } from "../reader/account.js";
import { phrasesIn } from "../reader/phrases.js";
import { sentencesOf } from "../reader/sentences.js";
import { plainStatements } from "../reader/statements.js";
import { rulesFor, withoutMarks, type Phrase } from "./phrases.js";

/** A heading or a total has no words. */
export interface List extends Pick<Phrase, "number" | "place" | "role" | "slot" | "total"> {
  words: string[];
}

/** Other headers, as the exact parser knows them. */
const HEADERS: [RegExp, string][] = [
  [/values, first in on the left|numbers|items|elements|words|sequence/gi, "Values"],
  [/\b(?:letter|char(?:acter)?|queue)\b(?! \d)/gi, "Digit"],
  [/\b(?:group|comments?)\b/gi, "Note"],
];
const OPENS_A_PASS = /^\W*(?:after |step \d+\W+)?(?:pass|round|\w+ pass|sort)\b|:$/i;
const OF_A_PART = /\b(?:would|if|not|more|fewer|than|first|last|other)\b/i;

export function listsIn(
  written: string,
  form: Form,
  keys: Keys,
  account: Account,
  hasDigitRows: boolean,
): List[] {
  const [rules, labels] = [rulesFor(form, keys), new Labels(form)];
  const lines = linesOf(written);
  const lists: List[] = [];
  const read = (line: Line, text: string, label: Partial<List> = {}): void => {
    for (const sentence of sentencesOf(withoutMarks(text, keys))) {
      const { found: said, aside } = phrasesIn(sentence, rules);
      for (const remark of aside) account.setAside(line, remark);
      const phrases = said.map(({ item }) => item);
      const found = listsOf(phrases, sentence, form.keys.length, label);
      if (
        found.every((list) => list.words.length === 0 && !list.total) &&
        !label.role &&
        !label.slot
      )
        account.setAside(line, sentence);
      for (const list of found) lists.push(list);
    }
  };
  for (let at = 0; at < lines.length;) {
    const table = tableFrom(lines, at, hasDigitRows ? withSlotsOf(lines[at], form) : form, labels);
    for (const { line, text, label = {} } of table?.pieces ?? []) {
      const { step, column, slot } = label;
      const role =
        { start: "input", last: "result" }[String(step)] ??
        (column === "buckets" ? undefined : column);
      const [named] = slot ? phrasesIn(`bucket ${slot}`, rules).found : [];
      const number = typeof step === "number" ? step : undefined;
      read(line, slot ? text.replace(/^\[(\w+)\](?= |$)/, "$1") : text, {
        number,
        role: role as List["role"],
        slot: slot && (named?.item.slot ?? slot),
      });
    }
    for (const { body, marker } of table ? [] : plainStatements(lines[at], account))
      read(lines[at], marker && /^[-*+\s]*\d+:/.test(lines[at].text) ? `${marker}: ${body}` : body);
    at = table?.end ?? at + 1;
  }
  return lists;
}

/** A row of headers may name only the buckets that are used. */
function withSlotsOf({ text }: Line, form: Form): Form {
  const [order, buckets] = form.columns;
  const slots = text.split(/[\s|,;]+/).filter((cell) => slotOf(cell, buckets) >= 0);
  const isRising = slots.every(
    (slot, i) => i === 0 || slotOf(slot, buckets) > slotOf(slots[i - 1], buckets),
  );
  return slots.length > 1 && isRising
    ? { ...form, columns: [order, { ...buckets, slots, width: slots.length }] }
    : form;
}

function tableFrom(
  lines: Line[],
  at: number,
  form: Form,
  labels: Labels,
): { pieces: Piece[]; end: number } | undefined {
  const head = lines[at];
  const rename = (text: string, [other, name]: [RegExp, string]): string =>
    text.replace(other, (found) => name.padEnd(found.length));
  lines[at] = { ...head, text: HEADERS.reduce(rename, head.text).trimEnd() };
  try {
    return tableAt(lines, at, form, labels);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  } finally {
    lines[at] = head;
  }
}

/** A sentence's lists. If it only names a pass or a role, it is a heading for those below. */
function listsOf(phrases: Phrase[], text: string, size: number, label: Partial<List>): List[] {
  const unknown = phrases.filter(({ isUnknown }) => isUnknown).length;
  const isWordy = unknown > 1;
  const lists = cutAtLabels(phrases, label, isWordy);
  const [first, last] = [lists[0], lists.at(-1)!];
  // Prose mentions values in passing. It gives a list only in full, and where a list would stand.
  const kept = lists.filter((list) => {
    const { words, slot, role } = list;
    if (words.length === 0 || role === "aside") return false;
    if (slot !== undefined || (isTally(role) && words.length > 1)) return true;
    if (words.length < size && phrases.some(({ isMistyped }) => isMistyped)) return false;
    if (unknown === 0 && (list === last || 2 * words.length > size)) return true;
    const followsColon = text.includes(`: ${words.slice(0, 2).join(" ")}`);
    const isWhole = words.length > 3 || (words.length >= size && (size > 2 || !isWordy));
    const isLong = words.length >= Math.max(2, 0.6 * size);
    return size === 1
      ? followsColon && list === last
      : isLong && (list === last || isWhole || followsColon);
  });
  // A label may follow its list, as in "3 9 26 (pass 3)".
  if (kept.length === 1 && !isWordy && (kept[0].number ?? kept[0].place) === undefined)
    Object.assign(kept[0], { number: last.number, place: last.place });
  const isHeading = !kept.includes(first) && (!isWordy || OPENS_A_PASS.test(text));
  const isBare = (unknown === 0 || text.endsWith(":")) && kept.length + first.words.length === 0;
  const heading = { ...first, role: isBare ? first.role : undefined, slot: undefined, words: [] };
  const totals = phrases.flatMap(({ total }) =>
    total === undefined || OF_A_PART.test(text) ? [] : { total, words: [] },
  );
  return [...(isHeading ? [heading] : []), ...kept, ...totals];
}

/** Each run of values, with the labels since the run before. */
function cutAtLabels(phrases: Phrase[], label: Partial<List>, isWordy: boolean): List[] {
  const lists: List[] = [{ ...label, words: [] }];
  for (const { value, into, isUnknown, number, place, role, slot } of phrases) {
    let list = lists.at(-1)!;
    if (value !== undefined) {
      list.words.push(value);
      continue;
    }
    list.slot = into ?? list.slot;
    // In "counts: 1:2, 2:1" the first label covers them all.
    const isNextSlot = list.slot !== undefined && slot !== undefined;
    if (list.words.length > 0 || isNextSlot)
      lists.push((list = { role: isNextSlot ? list.role : undefined, words: [] }));
    const isOverruled = isTally(list.role)
      ? isUnknown && isWordy
      : list.role === "result" && (number ?? place) !== undefined;
    const held = isOverruled ? undefined : list.role;
    list.role = role === "order" ? (held ?? role) : (role ?? held);
    list.slot = isUnknown && isWordy ? undefined : (slot ?? list.slot);
    [list.number, list.place] = [number ?? list.number, list.place || (place ?? list.place)];
  }
  return lists;
}

export function isTally(role: unknown): boolean {
  return role === "counts" || role === "starts" || role === "ends";
}
