import { digitName, type Key, type Keys } from "./keys.js";
import { deal, type Pass } from "./solve.js";

/** The passes of the two other ways that courses sort negative numbers. */
export function otherSignedMethods({ keys, base, width }: Keys): Pass[][] {
  const sizes = keys.map(({ value }) => BigInt(value));
  const least = sizes.reduce((a, b) => (a < b ? a : b));
  const span = sizes.reduce((a, b) => (a > b ? a : b)) - least;
  const radix = BigInt(base);
  const passes = (count: number, offset: bigint): Pass[] => {
    let order = keys;
    return Array.from({ length: count }, (_, place) => {
      const digit = ({ value }: Key): number =>
        Number(((BigInt(value) + offset) / radix ** BigInt(place)) % radix);
      const name = (key: Key): string =>
        (digit(key) < 0 ? "-" : "") + digitName(Math.abs(digit(key)), base);
      order = order.toSorted((a, b) => digit(a) - digit(b));
      return { place, order, buckets: deal(order, name) };
    });
  };
  let spanWidth = 1;
  while (radix ** BigInt(spanWidth) <= span) spanWidth++;
  return [
    // Add the same amount to every value, so that none is negative.
    passes(spanWidth, -least),
    // Give a negative number negative digits, and have buckets for those too.
    passes(width, 0n),
  ];
}
