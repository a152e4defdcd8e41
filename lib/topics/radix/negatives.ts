import type { Value } from "../../input/value.js";
import type { Keys } from "./keys.js";

/** The orders after each pass, by the two other ways that courses sort negative numbers. */
export function otherSignedMethods({ keys, base, width }: Keys): Value[][][] {
  const values = keys.map((key) => key.value);
  const sizes = values.map((value) => BigInt(value));
  const least = sizes.reduce((a, b) => (a < b ? a : b));
  const span = sizes.reduce((a, b) => (a > b ? a : b)) - least;
  const radix = BigInt(base);
  const passes = (count: number, keyOf: (value: Value) => bigint): Value[][] => {
    let order = values;
    return Array.from({ length: count }, (_, place) => {
      const digit = (value: Value): number =>
        Number((keyOf(value) / radix ** BigInt(place)) % radix);
      return (order = order.toSorted((a, b) => digit(a) - digit(b)));
    });
  };
  let spanWidth = 1;
  while (radix ** BigInt(spanWidth) <= span) spanWidth++;
  return [
    // Add the same amount to every value, so that none is negative.
    passes(spanWidth, (value) => BigInt(value) - least),
    // Give a negative number negative digits, and have buckets for those too.
    passes(width, BigInt),
  ];
}
