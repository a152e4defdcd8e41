// A radix sort as a run of states, for the marker.
import type { Value } from "../../input/value.js";
import type { Chains } from "../../trace/shapes/chains.js";
import type { Row } from "../../trace/shapes/row.js";
import type { Step, Trace, TraceMistake } from "../../trace/trace.js";
import { describeFault } from "./compare.js";
import { formOf, slotFor, spellingsOf, type Spelling } from "./form.js";
import { digitAt, type Key, type Keys } from "./keys.js";
import { faultySorts, ordersOf } from "./mistakes.js";
import { allPasses, keysFor } from "./passes.js";
import type { RadixQuestion } from "./read.js";
import { deal, passFrom, type Pass } from "./solve.js";
import { tallyLike } from "./tallies.js";

/** The three tallies are the pass itself, since each is worked out in the learner's layout. */
export type Dealt = { order: Value[]; buckets?: Chains; counts?: Pass; starts?: Pass; ends?: Pass };

export interface PassTrace extends Trace<Dealt> {
  stepOf(pass: Pass): Step<Dealt>;
}

/** Every pass of the sort, whichever is asked for. */
export function traceOf(question: RadixQuestion, keys: Keys, spell: Spelling): PassTrace {
  const form = formOf(question, keys, spell);
  const slots = form.columns[1].slots!;
  const keyOf = new Map(keys.keys.map((key, i) => [form.keys[i], key]));
  const nameOf = new Map(keys.keys.map((key, i) => [key, form.keys[i]]));
  const named = (some: Key[]): Value[] => some.map((key) => nameOf.get(key)!);
  const chainsOf = (buckets: Pass["buckets"]): Chains => {
    const held = new Map(buckets.map(({ digit, keys }) => [slotFor(digit), keys]));
    return slots.map((slot) => named(held.get(slot) ?? []));
  };
  const stepOf = (pass: Pass): Step<Dealt> => {
    const [order, buckets] = [named(pass.order), chainsOf(pass.buckets)];
    return { state: { order, buckets, counts: pass, starts: pass, ends: pass } };
  };
  const steps = Array.from(allPasses(question, keys), stepOf);
  const mistakes = faultySorts(keys).flatMap((method): TraceMistake[] => {
    const { name, advice: say, digitOf = (key, place) => digitAt(keys, key, place) } = method;
    const run = (): Step<Dealt>[] =>
      ordersOf(method, keys, question.pass ?? keys.width).map((order, place) =>
        stepOf({ place, order, buckets: deal(order, (key) => digitOf(key, place)) }),
      );
    const padded = (value: Value): number => Number(String(value).padEnd(keys.width, "0"));
    const withZeros = (): Step[] =>
      run().map(({ state }) => ({ state: { order: state.order.map(padded) } }));
    // On a short list, one pass can match by chance.
    const isWhole = keys.keys.length <= 4 && !question.pass;
    const runs = name === "padded-on-the-right" ? [run, withZeros] : [run];
    return runs.map((steps) => ({ name, say, steps, isWhole }));
  });
  return {
    ...form,
    start: { order: form.keys },
    steps,
    stepOf,
    mistakes: question.msd ? [] : mistakes,
    next({ order }, step) {
      const isOnKey = order === (steps[step - 2]?.state.order ?? form.keys);
      if (isOnKey || question.msd || !order.every((value) => keyOf.has(value))) return [];
      const theirs = order.map((value) => keyOf.get(value)!);
      return order.length > 0 ? [stepOf(passFrom(keys, theirs, step - 1)).state] : [];
    },
    adopt: (right, { order, buckets }) => ({
      ...right,
      order: order ?? buckets?.flat() ?? right.order,
    }),
    inLayoutOf(theirs, column, { order, counts: pass }) {
      if (column === "order" || !pass) return undefined;
      if (column !== "buckets") return tallyLike(theirs as Row, column, keys, pass, slots);
      const [dealt, { place }] = [(theirs as Chains).flat(), pass];
      // The sign pass's two buckets go by any name.
      if (place === "sign") return String(dealt) === String(order) ? theirs : undefined;
      if (!pass.groups) return undefined;
      const stated = new Set(dealt);
      const some = pass.order.filter((key) => stated.has(nameOf.get(key)!));
      return chainsOf(deal(some, (key) => digitAt(keys, key, place)));
    },
    describe: (fault) => describeFault(fault, keys, keyOf),
  };
}

/** The passes that are asked for, with only the columns that a worksheet needs. */
export function worksheetTrace(question: RadixQuestion): Trace {
  const keys = keysFor(question);
  const trace = traceOf(question, keys, spellingsOf(keys)[0]) as Trace;
  const wanted = question.counts ? ["order", "counts", "starts"] : ["order", "buckets"];
  const columns = trace.columns
    .filter(({ name }) => wanted.includes(name))
    .map((column) => ({ width: column.slots?.length, ...column }));
  const [steps, names] = [
    trace.steps.slice(0, question.pass),
    trace.names?.slice(0, question.pass),
  ];
  const isOneState = question.pass !== undefined;
  return { ...trace, columns, steps, names, isOneState, lastIsEnough: isOneState };
}
