// Drafts of a radix sort's passes, from lists in prose or in a layout that is not exact.
import type { Value } from "../../input/value.js";
import { formOf, spellingIn } from "../../topics/radix/form.js";
import { keysFor } from "../../topics/radix/passes.js";
import type { RadixQuestion } from "../../topics/radix/read.js";
import { printClaims } from "../../trace/print.js";
import type { Chains } from "../../trace/shapes/chains.js";
import { keyFor } from "../../trace/shapes/shape.js";
import { columnOf, type Claim, type Form } from "../../trace/trace.js";
import type { Draft } from "../drafts.js";
import { Account } from "../reader/account.js";
import { isTally, listsIn, type List } from "./lists.js";

/** A whole order, set of buckets or tally, under the heading that was in force. */
interface Stated extends Pick<List, "role"> {
  column: string;
  step?: number;
  /** It is the first under its heading. */
  isHeaded: boolean;
  values: Value[];
  /** The slot of each value. */
  slots: string[];
}
type Drafted = Omit<Claim, "line">;

const MOST_COPIES = 3;
const MOST_IN_A_TABLE = 100;

export function draftPasses(question: RadixQuestion, written: string): Draft[] {
  const [keys, account] = [keysFor(question), new Account()];
  const spell = spellingIn(written.match(/-?\w+(?:\.\d+)*/g) ?? [], keys);
  const form = formOf(question, keys, spell);
  const lists = listsIn(written, form, keys, account, false);
  const underDigits = form.keys.length <= MOST_IN_A_TABLE ? [listsIn(written, form, keys, new Account(), true)] : [];
  const totals = lists.flatMap(({ total }) => (total === undefined ? [] : `Total: ${total} passes`));
  const texts = [...underDigits, lists, ...byColumns(lists, form)].flatMap((some) => {
    const stated = gathered(some, form);
    return withoutCopies(stated, form).map((kept) => {
      const claims = numbered(question.msd ? withLevels(kept, form) : kept, form, question.pass);
      return claims.length > 0 ? [...printClaims(form, claims), ...new Set(totals)].join("\n") : "";
    });
  });
  return [...new Set(texts)].filter(Boolean).map((text) => ({ text, setAside: account.unread }));
}

/** The last lines read downwards, if each has a value for every pass. */
function byColumns(lists: List[], { keys }: Form): List[][] {
  const rows = lists.filter(({ words }) => words.length > 0).slice(-keys.length).map(({ words }) => words);
  if (rows.length < keys.length || rows.some(({ length }) => length !== rows[0].length)) return [];
  const columns = rows[0].map((_, i) => ({ words: rows.map((row) => row[i]) }));
  const isRight = ({ words }: List): boolean => new Set(words).size === new Set(keys).size;
  return 2 * columns.filter(isRight).length > columns.length ? [columns.filter(({ words }) => !isIndexes(words, keys))] : [];
}

function isIndexes(words: string[], keys: Value[]): boolean {
  const countsUp = words.length > 2 && words.every((word, i) => +word === +words[0] + i && +words[0] < 2);
  return countsUp && new Set([...keys.map(Number), ...words.map(Number)]).size > new Set(keys).size + 1;
}

function gathered(lists: List[], form: Form): Stated[] {
  const [stated, size] = [[] as Stated[], form.keys.length];
  let [heading, step, isHeaded]: [Partial<List>, number | undefined, boolean] = [{}, undefined, false];
  for (const { words, slot, number, place, ...list } of lists) {
    if ((number ?? place) !== undefined) {
      heading = { number: number ?? heading.number, place: place ?? heading.place };
      const named = heading.number ?? (heading.place || undefined);
      [isHeaded, step] = [isHeaded || named === undefined || named !== step || slot === undefined, named];
    }
    let role = list.role ?? heading.role;
    if (words.length === 0) heading.role = list.role ?? heading.role;
    if (words.length === 0 || role === "aside") continue;
    if (role === "before" && stated.some(({ column }) => column === "counts") && words.some((word) => keyFor(word, form) === undefined)) role = "starts";
    if (!isTally(role) && slot === undefined && isIndexes(words, form.keys)) continue;
    const isLine = words.length >= size && !form.columns[1].isExtra && stated.at(-1)?.column !== "buckets";
    const column = isTally(role) ? role! : slot === undefined || isLine ? "order" : "buckets";
    const isNumbered = column === "order" && words.length === size + 1 && /^\d$/.test(words[0]) && +words[0] <= stated.length + 1;
    const values = words.slice(Number(isNumbered)).map((word) => (isTally(role) ? word : (keyFor(word, form) ?? word)));
    const each = column === "order" && values.length % size === 0 ? size : values.length;
    for (let at = 0; at < values.length; at += each) {
      const part = values.slice(at, at + each);
      const open = isTally(role) ? stated.slice(-3).findLast((one) => one.column === column) : stated.at(-1);
      const goesOn = isTally(role)
        ? slot !== undefined && open?.step === step && !open?.slots.includes(slot)
        : open && open.values.length < size && (column === "buckets" ? !form.columns[1].isExtra : !list.role && part.length < size) && (size > 500 || new Set(form.keys).size < size || part.some((value) => !open.values.includes(value)));
      if (isHeaded || !goesOn || open?.column !== column) stated.push({ column, step, role, isHeaded, values: [], slots: [] });
      const into = isHeaded || !goesOn || open?.column !== column ? stated.at(-1)! : open;
      for (const value of part) into.values.push(value);
      if (slot !== undefined && column !== "order") for (const _ of part) into.slots.push(slot);
      isHeaded = false;
    }
    heading = {};
  }
  return stated;
}

/** A list that repeats the one before may be a pass that changed nothing, or what a pass starts from. */
function withoutCopies(stated: Stated[], { keys }: Form): Stated[][] {
  const isInput = ({ column, values }: Stated): boolean => column === "order" && String(values) === String(keys);
  const passes = stated.filter((one) => !(isInput(one) && (one.role === "input" || one.role === "before")));
  const isCopy = (one: Stated, i: number): boolean =>
    one.column === "order" &&
    (i > 0 ? String(one.values) === String(passes[i - 1].values) && passes[i - 1].column === "order" : isInput(one)) &&
    (!one.isHeaded || one.step === undefined || passes[i + 1]?.isHeaded === false);
  const copies = passes.findIndex((one) => !isInput(one) || one.step !== undefined);
  const trimmed = Array.from({ length: Math.min(MOST_COPIES, copies < 0 ? passes.length - 1 : copies) }, (_, i) => passes.slice(i + 1));
  const fresh = passes.flatMap((one, i) => (isCopy(one, i) ? [] : { ...one, isHeaded: one.isHeaded || (i > 0 && passes[i - 1].isHeaded && isCopy(passes[i - 1], i - 1)) }));
  const half = passes.slice(0, passes.length / 2);
  const isTwice = 2 * half.length === passes.length && half.every((one, i) => String(one.values) === String(passes[half.length + i].values));
  return [...trimmed.reverse(), passes, fresh, ...(isTwice ? [half] : [])];
}

/** An MSD sort may be written group by group. A value's kth bucket belongs to pass k. */
function withLevels(stated: Stated[], { keys }: Form): Stated[] {
  const [dealt, levels] = [new Map<Value, number>(), [] as Stated[]];
  for (const { values, slots, step = 1 } of stated.filter(({ column }) => column === "buckets")) {
    const level = Math.max(step - 1, dealt.get(values[0]) ?? 0);
    levels[level] ??= { column: "buckets", step: level + 1, isHeaded: true, values: [], slots: [] };
    values.forEach((value, i) => {
      dealt.set(value, level + 1);
      levels[level].values.push(value);
      levels[level].slots.push(slots[i]);
    });
  }
  let order = keys;
  const passes = levels.flatMap((level) => {
    const [moved, queue] = [new Set(level.values), level.values.values()];
    order = order.map((value) => (moved.has(value) ? (queue.next().value ?? value) : value));
    if (stated.some(({ column, step }) => column === "order" && step === level.step)) return level;
    return [level, { ...level, column: "order", values: order, slots: [] }];
  });
  const others = stated.filter(({ column }) => column !== "buckets");
  const asResult = (one: Stated): Stated => (one.step === undefined && one.role !== "input" ? { ...one, role: "result", isHeaded: false } : { ...one, isHeaded: true });
  return passes.length > 0 ? [...passes, ...others.map(asResult)] : stated;
}

function numbered(stated: Stated[], form: Form, asked?: number): Drafted[] {
  const [starts, claims, results]: Drafted[][] = [[], [], []];
  const isLone = stated.filter(({ role }) => role !== "result").length === 1;
  const isLabelled = stated.some(({ step }) => step !== undefined);
  let [at, done] = [isLone && asked ? asked : 1, new Map<string, string>()];
  for (const one of stated) {
    const { column, step, role, isHeaded, values } = one;
    const claim = { column, value: valueOf(one, form) };
    const isOwn = (isHeaded && step !== undefined) || (done.size > 0 && !done.has("order") && step !== undefined && step === at && done.get("buckets") === String(values));
    if (role === "input") starts.push({ ...claim, step: "start" });
    else if (role === "before") claims.push({ ...claim, step: Math.max(1, done.size > 0 && (step ?? Infinity) > at ? Math.min(at, (step ?? Infinity) - 1) : (step ?? at) - 1) });
    else if (column === "order" && !isOwn && (role === "result" || (isLabelled && step === undefined && claims.length === 0 && !isHeaded))) results.push({ ...claim, step: "last" });
    else {
      const isAgain = step !== undefined && (column !== "order" || done.get(column) === String(values));
      const isOver = done.has(column) || (step === undefined && (done.has("order") || (isHeaded && done.size > 0)));
      const next = isHeaded && step !== undefined ? step : at + Number(isOver && !isAgain);
      if (next !== at) [at, done] = [next, new Map()];
      done.set(column, String(values));
      claims.push({ ...claim, step: at });
    }
  }
  const distinct = new Map(claims.map((claim) => [printClaims(form, [claim])[0], claim]));
  const inTurn = [...distinct.values()].sort((a, b) => Number(a.step) - Number(b.step));
  return claims.length + results.length > 0 ? [...starts, ...inTurn, ...results] : [];
}

function valueOf({ column, values, slots }: Stated, form: Form): Chains | (Value | null)[] {
  if (slots.length === 0) return values;
  const held = new Map(columnOf(form, column).slots!.map((slot): [string, Value[]] => [slot, []]));
  values.forEach((value, i) => held.get(slots[i])?.push(value));
  return column === "buckets" ? [...held.values()] : [...held.values()].map(([value]) => value ?? null);
}
