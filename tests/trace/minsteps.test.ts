import fc from "fast-check";
import { expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";

const mark = (n, written) => markWritten(topicNamed("minsteps"), String(n), {}, written);
const outcome = (n, written) => {
  const { verdict, exact } = mark(n, written);
  return exact === false ? `${verdict} as read` : verdict;
};

it.for([
  "10 --> 9 --> 3 --> 1",
  "1 3 9 10",
  "10-9-3-1",
  "-1, /3, /3",
  "10 - 1 = 9\n9 ÷ 3 = 3\n3 ÷ 3 = 1\n3 steps",
  "10 (-1) 9 (/3) 3 (/3) 1",
  "10 → 9 (-1) → 3 (/3) → 1 (/3)",
  "Move,Pile\n-1,9\n/3,3\n/3,1",
  "Step 2: 9 -> 3\nStep 1: 10 -> 9\nStep 3: 3 -> 1",
])("%j is exact and right", (written) => expect(outcome(10, written)).toBe("correct"));

it.for([
  ["10 -> 9\n3 -> 1", "Move 2 starts from 3, but the pile is 9"],
  ["10 - 1 = 9, 9 / 2 = 3, 3 / 3 = 1", "9 ÷ 2 giving 3"],
  ["10 - 1 = 9, 9 - 6 = 3, 3 / 3 = 1", "subtracts only 1"],
  ["10 9 3 1\nsteps(9) = 3", "9 takes 2 moves, not 3"],
  ["Route: 10 9 3 1\nRoute: 10 5 4 2 1", "there is a shorter one"],
])("%j is exact and wrong", ([written, message]) => {
  expect(outcome(10, written)).toBe("wrong");
  expect(mark(10, written).message).toContain(message);
});

it.for([
  "10 9 3 1\n3",
  "4: 10 9 3 1",
  "10 9 thre 1",
  "10/9/3/1",
  "3\n-1, /3, /3",
  "10 -> 1\n10 -> 9\n9 -> 3\n3 -> 1",
  "1 10\n2 9\n3 3\n4 1",
])("%j gets no exact verdict", (written) => expect(mark(10, written).exact).not.toBe(true));

it("carries what is false into a draft", () => {
  const { verdict, exact, draft } = mark(
    10,
    "Take 1 to get 9, halve to get 3, divide by 3: four steps",
  );
  expect([verdict, exact]).toEqual(["wrong", false]);
  expect(draft).toBe("Route: (-1) 9 (/2) 3 (/3)\nTotal: 4");
  expect(outcome(10, draft)).toBe("wrong");
});

const routes = [[], [1]];
for (let pile = 2; pile <= 999; pile++) {
  const next = [pile - 1, pile / 3, pile / 2].filter(Number.isInteger).map((to) => routes[to]);
  routes[pile] = [pile, ...next.sort((a, b) => a.length - b.length)[0]];
}
const each = (route, write) =>
  route
    .slice(1)
    .map((to, i) => write(route[i], to === route[i] - 1 ? "- 1" : `/ ${route[i] / to}`, to, i + 1))
    .join("\n");
const layouts = [
  (route) => each(route, (from, move, to, n) => `${n}. ${from} ${move} = ${to}`),
  (route) => each(route, (from, _, to) => `${from} -> ${to}`),
  (route) => `Step,Leaves,Move,Pile\n${each(route, (from, move, to, n) => [n, to, move, from])}`,
];

it("reads back what is printed, and passes nothing with one digit changed", () => {
  const given = [fc.integer({ min: 5, max: 999 }), fc.constantFrom(...layouts)] as const;
  const property = fc.property(...given, fc.nat(), fc.nat(9), (n, layout, at, digit) => {
    const written = `${layout(routes[n])}\nTotal: ${routes[n].length - 1}`;
    expect(mark(n, written).read[0]).toBe(`Route: ${routes[n].join(" ")}`);
    expect(outcome(n, written)).toBe("correct");
    const places = [...written.matchAll(/\d/g)].map(({ index }) => index);
    const place = places[at % places.length];
    const changed = written.slice(0, place) + digit + written.slice(place + 1);
    fc.pre(changed !== written);
    expect(outcome(n, changed), changed).not.toBe("correct");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
