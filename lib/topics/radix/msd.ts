import { BLANK, digitAt, type Key, type Keys } from "./keys.js";
import { collect, deal, isNegative, type Bucket, type Pass } from "./solve.js";

/** Keys that agree on every digit so far. */
interface Group {
  prefix: string;
  keys: Key[];
  /** Its words have ended, so they are equal. */
  ended?: boolean;
}

/**
 * The passes of an MSD radix sort. Pass k splits every group by its kth digit from the left: the
 * work of one level of the recursion. It ends when no group has two keys left to tell apart.
 */
export function* msdPassesOf(question: Keys): Generator<Pass> {
  const { keys, width, signed, base } = question;
  const isOpen = (group: Group): boolean => group.keys.length > 1 && !group.ended;
  let groups: Group[] = [{ prefix: "", keys }];
  if (signed) {
    const buckets = [
      { digit: "negative", keys: keys.filter(isNegative) },
      { digit: "the rest", keys: keys.filter((key) => !isNegative(key)) },
    ];
    groups = buckets.map(({ keys }, i) => ({ prefix: i === 0 ? "-" : "", keys }));
    yield { place: "sign", buckets, order: collect(buckets), groups: [{ prefix: "", buckets }] };
  }
  for (let place = width - 1; place >= 0; place--) {
    const isFirst = place === width - 1 && !signed;
    if (!isFirst && !groups.some(isOpen)) return;
    const dealt: { prefix: string; buckets: Bucket[] }[] = [];
    groups = groups.flatMap((group): Group[] => {
      if (!isFirst && !isOpen(group)) return [group];
      const buckets = deal(group.keys, (key) => digitAt(question, key, place));
      // Among negatives, the largest digits are the smallest value.
      if (signed && isNegative(group.keys[0])) buckets.reverse();
      dealt.push({ prefix: group.prefix, buckets });
      return buckets.map(({ digit, keys }) => ({
        prefix: group.prefix + digit + (base === 256 ? "." : ""),
        keys,
        ended: digit === BLANK,
      }));
    });
    const order = groups.flatMap((group) => group.keys);
    yield { place, buckets: dealt.flatMap(({ buckets }) => buckets), order, groups: dealt };
  }
}
