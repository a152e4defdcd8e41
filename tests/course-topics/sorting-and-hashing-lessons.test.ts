import { expect, it } from "vitest";
import { cellIn, session } from "../lessons/support.js";
import { ask } from "./asking.js";

const upTo = (n) => Array.from({ length: n }, (_, i) => i);
const passesToSort = (keys) =>
  ask("bubble-sort", keys).states.findIndex((state) => state.join("") === "12345") + 1;
const slotsUsed = (size) => new Set([10, 20, 30, 40, 50].map((key) => key % size)).size;
const postfixOf = (infix) => ask("to-postfix", infix).result.join(" ");
const valued = (infix) =>
  `\`${postfixOf(infix)}\` is ${ask("eval-postfix", postfixOf(infix)).result}`;
const mostProbes = (n) => (n === 0 ? 0 : 1 + mostProbes(n >> 1));
const pivotsIn = (a) => a.filter((key, at) => a.every((other, i) => i < at === other < key));

it.each([
  ["08", () => `into \`${ask("selection-sort", "6 3 9 1 7 2").states[1].join(" ")}\` in two`],
  ["08", () => `${passesToSort("2 3 4 5 1")} passes, and ${passesToSort("5 1 2 3 4")} pass.`],
  [
    "09",
    () =>
      `${pivotsIn([2, 1, 3, 7, 5, 8, 9])
        .join(", ")
        .replace(/, (?=\d$)/, " or ")}. Each`,
  ],
  ["09", () => `${mostProbes(1000)} and ${mostProbes(2000)}.`],
  [
    "09",
    () =>
      `${upTo(100)
        .reduce((a, b) => a + b)
        .toLocaleString("en")} comparisons`,
  ],
  ["12", () => `26 is in slot ${ask("hash", "15 12 19 6 26", { size: "7" }).result.indexOf(26)}`],
  ["12", () => `${slotsUsed(10)} slot, and ${slotsUsed(11)} slots`],
  [
    "12",
    () =>
      `only slots ${[...new Set(upTo(7).map((i) => (i * i) % 7))]
        .sort()
        .join(", ")
        .replace(/, (?=\d$)/, " and ")}.`,
  ],
  ["13", () => `${valued("9 - 4 - 1")}, and ${valued("9 - (4 - 1)")}.`],
])("notebook %s folds a right answer (%#)", (number, answer) => {
  expect(cellIn(number, "things-to-try").source).toContain(answer());
});

it.each([
  [
    "insertion-passes",
    "Correct",
    `(a) => a.slice(1).map((_, i) => [...a.slice(0, i + 2).sort((x, y) => x - y), ...a.slice(i + 2)])`,
  ],
  [
    "insertion-passes",
    "Push a copy",
    `(a) => a.slice(1).map((_, i) => { a.unshift(...a.splice(0, i + 2).sort((x, y) => x - y)); return a; })`,
  ],
  [
    "merge",
    "Correct",
    `function f(l, r) { return !l.length || !r.length ? l.concat(r) : [(l[0] < r[0] ? l : r).shift(), ...f(l, r)]; }`,
  ],
  [
    "merge",
    "Copy them too",
    `function f(l, r) { return !l.length || !r.length ? [] : [(l[0] < r[0] ? l : r).shift(), ...f(l, r)]; }`,
  ],
  ["merge", "Wrong", `(l, r) => l.concat(r).sort()`],
  [
    "linear-probing",
    "Correct",
    `(keys, m) => { const t = Array(m).fill(null); for (const k of keys) { const at = t.indexOf(null, k % m); t[at < 0 ? t.indexOf(null) : at] = k; } return t; }`,
  ],
  [
    "linear-probing",
    "key 0",
    `(keys, m) => { const t = Array(m).fill(null); for (const k of keys) { let at = k; while (t[at % m]) at++; t[at % m] = k; } return t; }`,
  ],
  [
    "postfix-value",
    "Correct",
    `function f(t) { const op = t.pop(); if (!isNaN(+op)) return +op; const b = f(t), a = f(t); return { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[op]; }`,
  ],
  [
    "postfix-value",
    "backwards",
    `function f(t) { const op = t.pop(); if (!isNaN(+op)) return +op; const a = f(t), b = f(t); return { "+": a + b, "-": a - b, "*": a * b, "/": a / b }[op]; }`,
  ],
])("marks an attempt at %s with %s", async (id, said, attempt) => {
  const source = `import { check } from "algorithms-workbook"; check("${id}", ${attempt});`;
  expect(await session()(source)).toContain(said);
});
