import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { seededRandom } from "../../lib/measure/random.js";
import { markCount } from "../../lib/topics/hanoi/count-exercise.js";
import { parseMoves } from "../../lib/topics/hanoi/parse.js";

const mark = (discs, written, options = {}) =>
  markWritten(topicNamed("hanoi"), String(discs), options, written);
const outcome = (discs, written, options = {}) => {
  const { verdict, exact } = mark(discs, written, options);
  return exact === false ? `${verdict} as read` : verdict;
};

describe("two discs", () => {
  it.for([
    "0->2, 0->1, 2->1",
    "A to C\nA to B\nC to B\nTotal: 3 moves",
    "Move 2: 1 → 2\nMove 1: 1 → 3\nMove 3: 3 → 2",
    "disc 1 to tower 2, disc 2 to tower 1, disc 1 to tower 1",
    "moveSingleDisc(from, spare, to); moveSingleDisc(from, to, spare); moveSingleDisc(spare, to, from);",
    "To,From,Disc\n2,0,1\n1,0,2\n1,2,1",
    "| # | Move | Tower 0 | Tower 1 |\n| 0 | start | 2 1 | |\n| 1 | 0→2 | 2 | |\n| 2 | 0→1 | | 2 |\n| 3 | 2→1 | | 2 1 |",
    "[[0, 2], [0, 1], [2, 1]]",
  ])("%j is exact and right", (written) => expect(outcome(2, written)).toBe("correct"));

  it.for([
    "Move 2: 0->2\nMove 1: 0->1\nMove 3: 2->1",
    "0 to 2 (large), 0 to 1 (small), 2 to 1 (large)",
    "A->C A=[2] C=[1]\nA->B B=[1]\nC->B",
    "0->2, 0->1, 2->1\n4 moves",
  ])("%j is exact and wrong", (written) => expect(outcome(2, written)).toBe("wrong"));

  it.for([
    "0->2, 0->1, 2->1, then undo the last move",
    "small one to the far side\n0->1\n2->1",
    "1 1 0 2\n2 2 0 1\n3 1 2 1",
    "Move 1 to 3, move 2 to 2, move 1 to 2",
    "From: 0 To: 1\n0->2\n0->1\n2->1",
    "Goal: [2, 1]\n0->2, 0->1, 2->1",
    "0->2\n0->1\n2->1 [2, 1]",
    "4: 0->2, 0->1, 2->1",
    "moveSingleDisc(0, 2, 2); moveSingleDisc(0, 1, 2); moveSingleDisc(2, 1, 0);",
  ])("%j gets no exact verdict", (written) => expect(mark(2, written).exact).not.toBe(true));

  it("carries what is false into a draft", () => {
    const written =
      "I move the big one from A to C, then A to B, then C to B. That took four moves.";
    const { verdict, exact, draft } = mark(2, written);
    expect([verdict, exact]).toEqual(["wrong", false]);
    expect(draft).toBe("large disc: A->C\nA->B\nC->B\nTotal: 4");
    expect(outcome(2, draft)).toBe("wrong");
  });

  it("drafts the towers by their roles when the learner picks the target's letter", () => {
    const { verdict, draft } = mark(2, "The target is C.\nA->B, A->C, B->C");
    expect([verdict, draft]).toEqual(["correct", "source->spare\nsource->target\nspare->target"]);
  });
});

it.for([
  ["Move 4: 0->1", "correct"],
  ["disc 3 from A to B", "correct"],
  ["disc 1 from A to B", "wrong"],
  ["The 4th move takes a disc from tower 0 to tower 1.", "correct as read"],
])("marks %j for one move", ([written, expected]) => {
  expect(outcome(3, written, { move: "4" })).toBe(expected);
});

it.for([
  ["solveHanoi(0, 1, 2, 3)\nsolveHanoi(0, 2, 1, 2)", "correct"],
  ["numDiscs,from,to,spare\n2,0,2,1\n3,0,1,2", "correct"],
  ["(0,1,2,3) -> (0,1,2,2)", "wrong"],
  ["The active calls are hanoi(0,1,2,3) and hanoi(0,2,1,2).", "correct as read"],
])("marks %j for the calls", ([written, expected]) => {
  expect(outcome(3, written, { ask: "calls", move: "2" })).toBe(expected);
});

it("marks a formula exactly only if nothing before it was left out", async () => {
  expect((await markCount("M(n) = 2^n - 1")).exact).toBeUndefined();
  expect(await markCount("it is not n^2 = 2^n - 1")).toMatchObject({
    exact: false,
    draft: "2^n - 1",
  });
});

const solve = (disc, from, to) =>
  disc === 0
    ? []
    : [
        ...solve(disc - 1, from, 3 - from - to),
        { from, to, disc },
        ...solve(disc - 1, 3 - from - to, to),
      ];
const each = (moves, write) => moves.map((move, i) => write(move, i + 1)).join("\n");
const layouts = [
  (moves) =>
    each(moves, ({ from, to, disc }, n) => `Move ${n}: disc ${disc} from ${from} to ${to}`),
  (moves) => each(moves, ({ from, to, disc }) => `${from + 1} -> ${to + 1} (disk ${disc})`),
  (moves) => `Step,To,From,Disc\n${each(moves, ({ from, to, disc }, n) => [n, to, from, disc])}`,
];

it("reads back what is printed, and passes nothing with one digit changed", () => {
  const cases = fc.record({
    discs: fc.integer({ min: 2, max: 4 }),
    towers: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }),
    layout: fc.constantFrom(...layouts),
    at: fc.nat(),
    digit: fc.nat(9),
  });
  const property = fc.property(cases, ({ discs, towers: [from, to], layout, at, digit }) => {
    const moves = solve(discs, from, to);
    const written = `${layout(moves)}\nTotal: ${moves.length}`;
    const options = { from: String(from), to: String(to) };
    expect(parseMoves({ discs, from, to }, written).moves).toEqual(moves);
    expect(outcome(discs, written, options)).toBe("correct");
    const places = [...written.matchAll(/\d/g)].map(({ index }) => index);
    const place = places[at % places.length];
    const changed = written.slice(0, place) + digit + written.slice(place + 1);
    fc.pre(changed !== written);
    expect(outcome(discs, changed, options), changed).not.toBe("correct");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.for(["hanoi", "hanoi-move", "hanoi-calls"])("takes the keys of %s as exact", (kind) => {
  const questions = topicNamed("hanoi").revision.kinds[kind].questions(seededRandom(kind));
  let left = 30;
  for (const { input, key, options } of questions) {
    expect(outcome(input, key, options), key).toBe("correct");
    if (--left === 0) break;
  }
});
