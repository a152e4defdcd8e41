import type { Key, Keys } from "./keys.js";
import { placeName } from "./names.js";
import { allPasses, countsOf } from "./passes.js";
import type { RadixQuestion } from "./read.js";
import { valuesOf, type Bucket } from "./solve.js";

/** `order` and `sorted` are read after `passes` has been streamed, so the list is sorted once. */
export function jsonOf(question: RadixQuestion, keys: Keys): object {
  const { pass: last = Infinity, msd, counts, inputBase } = question;
  let ends: { order: Key[]; sorted: Key[] } | undefined;
  const listed = (buckets: Bucket[]): object[] =>
    buckets.map(({ digit, keys }) => ({ digit, values: valuesOf(keys) }));
  function* passes(isWanted: boolean): Generator<object> {
    let [number, order, sorted] = [0, keys.keys, keys.keys];
    for (const pass of allPasses(question, keys)) {
      sorted = pass.order;
      if (++number > last) continue;
      order = pass.order;
      if (!isWanted) continue;
      const { place, groups } = pass;
      yield {
        place: placeName(keys, place),
        order: valuesOf(order),
        buckets: listed(pass.buckets),
        ...(counts && (!groups || groups.length === 1) && countsOf(keys, pass)),
        groups: groups?.map(({ prefix, buckets }) => ({
          prefix,
          buckets: listed(buckets),
          ...(counts && countsOf(keys, { place, buckets })),
        })),
      };
    }
    ends = { order, sorted };
  }
  const ended = (): NonNullable<typeof ends> => {
    if (!ends) passes(false).next();
    return ends!;
  };
  return {
    values: valuesOf(keys.keys),
    base: keys.words ? undefined : keys.base,
    inputBase: inputBase === 10 ? undefined : inputBase,
    msd: msd || undefined,
    pass: question.pass,
    passes: passes(true),
    get order() {
      return question.pass === undefined ? undefined : valuesOf(ended().order);
    },
    get sorted() {
      return valuesOf(ended().sorted);
    },
  };
}
