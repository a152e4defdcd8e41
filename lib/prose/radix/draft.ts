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
import { append, gathered, isIndexes, type Stated } from "./gather.js";
import { isTally, listsIn, type List } from "./lists.js";

type Drafted = Omit<Claim, "line">;

const MOST_COPIES = 3;
const MOST_IN_A_TABLE = 100;

export function draftPasses(question: RadixQuestion, written: string): Draft[] {
  const [keys, account] = [keysFor(question), new Account()];
  const spell = spellingIn(written, keys);
  const form = formOf(question, keys, spell);
  const lists = listsIn(written, form, keys, account, false);
  const underDigits =
    form.keys.length <= MOST_IN_A_TABLE ? [listsIn(written, form, keys, new Account(), true)] : [];
  const totals = lists.flatMap(({ total }) =>
    total === undefined ? [] : `Total: ${total} passes`,
  );
  const isOurs = ({ words, role }: List): boolean =>
    isTally(role) || words.some((word) => keyFor(word, form) !== undefined);
  if (!lists.some(isOurs)) return [];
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
  const rows = lists
    .filter(({ words }) => words.length > 0)
    .slice(-keys.length)
    .map(({ words }) => words);
  if (rows.length < keys.length || rows.some(({ length }) => length !== rows[0].length)) return [];
  const columns = rows[0].map((_, i) => ({ words: rows.map((row) => row[i]) }));
  const isRight = ({ words }: List): boolean => new Set(words).size === new Set(keys).size;
  return 2 * columns.filter(isRight).length > columns.length
    ? [columns.filter(({ words }) => !isIndexes(words, keys))]
    : [];
}

/** A repeated list may be a pass that changed nothing, or only what the next one starts from. */
function withoutCopies(stated: Stated[], { keys }: Form): Stated[][] {
  const isInput = ({ column, values }: Stated): boolean =>
    column === "order" && String(values) === String(keys);
  const passes = stated.filter(
    (one) => !(isInput(one) && (one.role === "input" || one.role === "before")),
  );
  const isCopy = (one: Stated, i: number): boolean =>
    i > 0 ? isSame(one, passes[i - 1]) && one.column === "order" : isInput(one);
  const copies = passes.findIndex((one) => !isInput(one) || one.step !== undefined);
  const trimmed = Array.from(
    { length: Math.min(MOST_COPIES, copies < 0 ? passes.length - 1 : copies) },
    (_, i) => passes.slice(i + 1),
  );
  // A heading keeps one list under it.
  const fresh = passes.flatMap((one, i) => {
    if (!isCopy(one, i))
      return {
        ...one,
        isHeaded: one.isHeaded || (!!passes[i - 1]?.isHeaded && isCopy(passes[i - 1], i - 1)),
      };
    return one.isHeaded && one.step !== undefined && passes[i + 1]?.step !== one.step ? one : [];
  });
  const half = passes.slice(0, passes.length / 2);
  const isTwice =
    passes.length % 2 === 0 && half.every((one, i) => isSame(one, passes[half.length + i]));
  return [...trimmed.reverse(), passes, fresh, ...(isTwice ? [half] : [])];
}

function isSame(a: Stated, b: Stated): boolean {
  return a.column === b.column && String(a.values) === String(b.values);
}

/** An MSD sort may be written group by group. A value's kth bucket belongs to pass k. */
function withLevels(stated: Stated[], { keys }: Form): Stated[] {
  const [dealt, levels] = [new Map<Value, number>(), [] as Stated[]];
  for (const bucket of stated.filter(({ column }) => column === "buckets")) {
    const step = Math.max(bucket.step ?? 1, (dealt.get(bucket.values[0]) ?? 0) + 1);
    append((levels[step] ??= { ...bucket, step, isHeaded: true, values: [], slots: [] }), bucket);
    for (const value of bucket.values) dealt.set(value, step);
  }
  let order = keys;
  const passes = levels.flatMap((level) => {
    const [moved, queue] = [new Set(level.values), level.values.values()];
    order = order.map((value) => (moved.has(value) ? (queue.next().value ?? value) : value));
    if (stated.some(({ column, step }) => column === "order" && step === level.step)) return level;
    return [level, { ...level, column: "order", values: order, slots: [] }];
  });
  const others = stated.filter(({ column }) => column !== "buckets");
  const asResult = (one: Stated): Stated =>
    one.step === undefined && one.role !== "input"
      ? { ...one, role: "result", isHeaded: false }
      : { ...one, isHeaded: true };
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
    const isCollected = !done.has("order") && done.get("buckets") === String(values);
    const isOwn = step !== undefined && (isHeaded || isCollected);
    const isAboveAll = isLabelled && step === undefined && claims.length === 0 && !isHeaded;
    const previous = step === undefined ? at - Number(done.size === 0) : step - 1;
    if (role === "input" || (role === "before" && column === "order" && previous < 1))
      starts.push({ ...claim, step: "start" });
    else if (role === "before" && column === "order") claims.push({ ...claim, step: previous });
    else if (column === "order" && !isOwn && (role === "result" || isAboveAll))
      results.push({ ...claim, step: "last" });
    else {
      const isAgain =
        step !== undefined && (column !== "order" || done.get(column) === String(values));
      const isOver =
        done.has(column) ||
        (step === undefined && (done.has("order") || (isHeaded && done.size > 0)));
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
  return column === "buckets"
    ? [...held.values()]
    : [...held.values()].map(([value]) => value ?? null);
}
