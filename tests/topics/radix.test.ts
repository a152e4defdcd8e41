import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { radixSort, seededRandom, traceRadix } from "../../lib/index.js";

const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

describe("the radix trace", () => {
  // The second list is from Cormen et al., Introduction to Algorithms; the long list of words is
  // from Sedgewick and Wayne, Algorithms.
  it.each([
    [
      "245 163 207 109 243 9 26 33 3",
      10,
      [
        "163 243 33 3 245 26 207 109 9",
        "3 207 109 9 26 33 243 245 163",
        "3 9 26 33 109 163 207 243 245",
      ],
    ],
    [
      "329 457 657 839 436 720 355",
      10,
      ["720 355 436 457 657 329 839", "720 329 436 839 355 457 657", "329 355 436 457 657 720 839"],
    ],
    ["104 401 308 203", 10, ["401 203 104 308", "401 203 104 308", "104 203 308 401"]],
    ["10 0", 10, ["10 0", "0 10"]],
    ["100 99 1000 7", 10, ["100 1000 7 99", "100 1000 7 99", "1000 7 99 100", "7 99 100 1000"]],
    ["0", 10, ["0"]],
    ["5 2 7 4 1", 2, ["2 4 5 7 1", "4 5 1 2 7", "1 2 4 5 7"]],
    [
      "no is th ti fo al go pe to co to th ai of th pa",
      10,
      [
        "pa pe of th th th ti ai al no fo go to co to is",
        "ai al co fo go is no of pa pe th th th ti to to",
      ],
    ],
    ["b ab a ba", 10, ["b a ba ab", "a ab b ba"]],
  ])("of %s in base %i", (list, base, passes) => {
    const values = list.split(" ").map((value) => (/\d/.test(value) ? Number(value) : value));
    expect(traceRadix(values, base).passes.map(({ order }) => order.join(" "))).toEqual(passes);
  });

  it.each([2, 3, 10, 16, 36, 256])("in base %i is sorted by k digits after k passes", (base) => {
    const sizes = fc.oneof(fc.bigInt(0n, 300n), fc.bigInt(0n, 10n ** 25n));
    fc.assert(
      fc.property(fc.array(sizes, { minLength: 1 }), (values) => {
        const { passes } = traceRadix(values, base);
        passes.forEach(({ order, buckets }, k) => {
          const low = (value) => value % BigInt(base) ** BigInt(k + 1);
          expect(order.map(BigInt)).toEqual(values.toSorted((a, b) => ascending(low(a), low(b))));
          expect(buckets.flatMap((bucket) => bucket.values)).toEqual(order);
        });
        let needed = 1;
        while (values.some((value) => value >= BigInt(base) ** BigInt(needed))) needed++;
        expect(passes).toHaveLength(needed);
      }),
      { numRuns: 40 },
    );
  });

  it("sorts negative numbers and words of any length", () => {
    const numbers = fc.array(fc.oneof(fc.integer({ min: -20, max: 20 }), fc.maxSafeInteger()), {
      minLength: 1,
    });
    const words = fc.array(fc.string({ minLength: 1 }), { minLength: 1 });
    fc.assert(
      fc.property(fc.oneof(numbers, words), (values) => {
        expect(traceRadix(values).sorted).toEqual(values.toSorted(ascending));
      }),
    );
  });

  it("names what is wrong with a question", () => {
    expect(() => traceRadix([])).toThrow("nothing to sort");
    expect(() => traceRadix([1, NaN])).toThrow("NaN");
    expect(() => traceRadix([1, "a"])).toThrow("mixes numbers with words");
    expect(() => traceRadix([1], 37)).toThrow("not 37");
  });
});

describe("radixSort", () => {
  it("sorts in place, as the built-in sort does", () => {
    const random = seededRandom("radix");
    for (const length of [0, 1, 2, 31, 33, 100, 1000, 5000, 70_000, 300_000, 1_200_000]) {
      for (const most of [0, 3, 2 ** 11, 2 ** 24, 2 ** 32 - 1]) {
        const values = Uint32Array.from({ length }, () => random.integer(0, most));
        const expected = values.toSorted();
        expect(radixSort(values)).toBe(values);
        expect(Buffer.from(values.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
      }
    }
  });

  it("leaves the rest of a shared buffer alone", () => {
    const whole = Uint32Array.of(9, 3, 1, 2, 0);
    radixSort(whole.subarray(1, 4));
    expect([...whole]).toEqual([9, 1, 2, 3, 0]);
  });

  it("refuses anything but a Uint32Array", () => {
    expect(() => radixSort([2, 1])).toThrow("takes a Uint32Array");
  });
});
