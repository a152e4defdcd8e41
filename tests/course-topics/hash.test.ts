import { describe, expect, it } from "vitest";
import { readFormula } from "../../lib/input/formula.js";
import { loadMath } from "../../lib/measure/math.js";
import { seededRandom } from "../../lib/measure/random.js";
import { ask, right, slip } from "./asking.js";

const random = seededRandom("hash");
const mod = (a, m) => ((a % m) + m) % m;
const questions = Array.from({ length: 80 }, () => ({
  keys: Array.from({ length: random.integer(1, 12) }, () => random.integer(-5, 40)),
  m: random.integer(2, 13),
}));

it.each([
  [{}, (k, i) => k + i],
  [{ hash: "3k + 4" }, (k, i) => 3 * k + 4 + i],
  [{ probe: "quadratic" }, (k, i) => k + i * i],
  [{ probe: "quadratic", offset: "i(i + 1)/2" }, (k, i) => k + (i * i + i) / 2],
  [{ probe: "double" }, (k, i, m) => k + i * (1 + mod(k, m - 1))],
  [{ probe: "double", second: "7 - k mod 7" }, (k, i) => k + i * (7 - mod(k, 7))],
  [{ hash: "(k + i^2) % 11" }, (k, i) => mod(k + i * i, 11)],
])("probes as an independent program does, with %j", (options, probe) => {
  for (const { keys, m } of questions) {
    const table = Array(m).fill(null);
    const states = keys.map((k) => {
      const free = table.map((_, i) => mod(probe(k, i, m), m)).find((at) => table[at] === null);
      if (free !== undefined && !table.includes(k)) table[free] = k;
      return [...table];
    });
    const answer = ask("hash", keys, { ...options, size: `${m}` });
    expect(answer.states).toEqual(states);
    expect(answer.check(table.map((k) => k ?? "_").join(" ")), String(table)).toMatchObject(right);
  }
});

it.each(["tail", "head"])("chains at the %s", (chain) => {
  for (const { keys, m } of questions) {
    const order = chain === "head" ? [...new Set(keys)].reverse() : [...new Set(keys)];
    const chains = Array.from({ length: m }, (_, at) => order.filter((k) => mod(k, m) === at));
    expect(ask("hash", keys, { size: `${m}`, probe: "chain", chain }).result).toEqual(chains);
  }
});

it("says when the probes find no slot, and goes on", () => {
  const { steps, result } = ask("hash", "0 4 8 2", { size: "4", probe: "quadratic" });
  expect(steps[2].why).toMatch(/4 probes found no free slot/);
  expect(result).toEqual([0, 4, 2, null]);
});

describe("a written table", () => {
  const open = ask("hash", "12 19 6 26 15", { size: "7" });
  const chained = ask("hash", "12 19 6 26", { size: "7", probe: "chain" });

  it.each([
    "6 26 15 _ _ 12 19",
    "Insertion 1 (insert 12): 6 26 15 _ _ 12 19",
    "[6, 26, 15, null, null, 12, 19]",
    "6, 26, 15, -, -, 12, 19",
    "0 1 2 3 4 5 6\n6 26 15 - - 12 19",
    "0: 6\n1: 26\n2: 15\n3:\n4:\n5: 12\n6: 19",
    "0: 6, 1: 26, 2: 15, 5: 12, 6: 19",
    "5: 12\n6: 19\n0: 6\n1: 26\n2: 15",
    "| 0 | 1 | 2 | 3 | 4 | 5 | 6 |\n|---|---|---|---|---|---|---|\n| 6 | 26 | 15 | | | 12 | 19 |",
    "Slot | Key\n0 | 6\n1 | 26\n2 | 15\n3 |\n4 |\n5 | 12\n6 | 19",
    "Index | Key\n0 | 6\n1 | 26\n2 | 15\n3 |\n4 |\n5 | 12\n6 | 19",
    "[0] 6\n[1] 26\n[2] 15\n[3]\n[4]\n[5] 12\n[6] 19",
    "6\n26\n15\n_\n_\n12\n19",
    "Insert 12: _ _ _ _ _ 12 _\nInsert 19: _ _ _ _ _ 12 19\nInsert 6: 6 _ _ _ _ 12 19\nInsert 26: 6 26 _ _ _ 12 19\nInsert 15: 6 26 15 _ _ 12 19",
  ])("takes %j", (written) => expect(open.check(written)).toMatchObject(right));

  it.each([
    "0 6\n1 26\n2 15\n3 -\n4 -\n5 12\n6 19",
    "0 6\n1 26\n2 15\n3\n4\n5 12\n6 19",
    "12 -> 5\n19 -> 6\n6 -> 0\n26 -> 1\n15 -> 2",
    "12: 5\n19: 6\n6: 0\n26: 1\n15: 2",
    "0 -> 6\n1 -> 26\n2 -> 15\n5 -> 12\n6 -> 19",
    "6 26 15     12 19",
    "6,26,15,,,12,19",
  ])("never calls %j exactly wrong", (written) => {
    expect(open.check(written)).not.toMatchObject({ verdict: "wrong", exact: true });
  });

  it.each([
    "5: 12 -> 19 -> 26\n6: 6",
    "[5] 12 → 19 → 26 → null\n[6] 6 → null",
    "[] [] [] [] [] [12, 19, 26] [6]",
  ])("takes the chains %j", (written) => expect(chained.check(written)).toMatchObject(right));

  it("names another book's table, and each slip", () => {
    expect(chained.check("5: 26 19 12; 6: 6").message).toContain("--chain head");
    expect(open.check("6 15 26 _ _ 12 19").message).toContain("--probe quadratic");
    expect(open.check("_ 15 _ _ _ 12 19")).toMatchObject(slip("no-wrap"));
    expect(open.check("_ 15 _ _ _ 26 6")).toMatchObject(slip("overwrote"));
  });
});

describe("a formula", () => {
  it("means what it means to the whole of mathjs", async () => {
    const { evaluate } = await loadMath();
    const texts = [
      "3k + 4",
      "1 + k mod 7",
      "(k + i^2) % 11",
      "2k mod 7 + 1",
      "-k^2 + 2^i",
      "k % (7)",
      "1/2i + 1/2i^2",
      "floor(k / 10) + k % 10",
      "2(k + 1)(i - 3)",
      "7 - k % 7",
      "(-k) mod 5",
      "2^i^2",
    ];
    for (const text of texts) {
      for (const scope of [
        { k: 59, i: 3 },
        { k: 8, i: 2 },
      ])
        expect(Number(readFormula(text, ["k", "i"]).at(scope)), text).toBe(evaluate(text, scope));
    }
  });

  it.each([
    ["h(k) = K² − 1", 99n],
    ["k(k + 3)^2", 1690n],
    ["floor(10 × (0.57k mod 1))", 7n],
    ["k^20 + 1", 10n ** 20n + 1n],
  ])("works out %s exactly", (text, value) => {
    expect(readFormula(text, ["k"]).at({ k: 10 })).toBe(value);
  });

  it.each([
    "",
    "k +",
    "sqrt(k)",
    "k = 3",
    "k!",
    "k > 1",
    "[k]",
    "k.length",
    "5%",
    "x",
    "true",
    "'3'",
    "k; k",
    "floor(k, 2)",
    "floor()",
    "k ? 1 : 2",
    "1e999",
    "constructor",
  ])("refuses %j", (hash) =>
    expect(() => ask("hash", "1 2", { size: "7", hash })).toThrow(/^--hash: .*Use only k and i/),
  );
});

it.each([
  ["1 2", { size: undefined }, /--size 11/],
  ["1 2", { size: "0" }, /at least 1/],
  ["1 2", { size: "501" }, /limit of 500/],
  ["1 2", { hash: "k / 2" }, /is 1\/2 at k = 1, which is not whole/],
  ["1 2", { hash: "5 mod (k - 2)" }, /divides by zero/],
  ["1 2", { hash: "9^9^9" }, /limit of 200 digits/],
  ["1 2", { second: "k" }, /needs --probe double/],
  ["1 2", { probe: "quadratic", offset: "i + 1" }, /0 at i = 0/],
  ["1 2", { probe: "chain", hash: "k + i" }, /gives every probe/],
  ["a1 b", {}, /"a1" has no number/],
])("refuses %s with %j", (input, options, cause) => {
  expect(() => ask("hash", input, { size: "7", ...options })).toThrow(cause);
});
