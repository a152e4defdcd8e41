// Each folded answer is worked out here, apart from the notebook, and must be what it says.
import { expect, it } from "vitest";
import * as library from "../../lib/index.js";
import { range } from "../../lib/marking/judge.js";
import { cellIn } from "./support.js";

const { KnightBoard, moveSingleDisc, playHanoi, solveHanoi, tracePops } = library;
const grouped = (count) => count.toLocaleString("en");
const ordersOf = (values) =>
  values.length === 0
    ? [[]]
    : values.flatMap((first) =>
        ordersOf(values.filter((value) => value !== first)).map((rest) => [first, ...rest]),
      );

function fewestMoves(divisorsOf) {
  const steps = [0, 0];
  for (const k of range(2, 1000)) {
    steps[k] = 1 + Math.min(steps[k - 1], ...divisorsOf(k).map((d) => steps[k / d]));
  }
  return steps;
}
const dividing = (divisors) => (k) => divisors.filter((d) => k % d === 0);
const steps = fewestMoves(dividing([2, 3]));
const firstWrong = (divisors) =>
  fewestMoves((k) => dividing(divisors)(k).slice(0, 1)).findIndex((n, k) => n !== steps[k]);

function firstIllegalMove() {
  const swapped = (from, to, spare, n) => {
    if (n > 1) swapped(from, to, spare, n - 1);
    moveSingleDisc(from, to, spare);
    if (n > 1) swapped(spare, to, from, n - 1);
  };
  try {
    playHanoi(2, () => swapped(0, 1, 2, 2));
  } catch ({ move }) {
    return `Move ${move.number}, from tower ${move.from} to tower ${move.to}`;
  }
}
const movesOf = (disc) =>
  playHanoi(10, () => solveHanoi(0, 1, 2, 10)).moves.filter((move) => move.disc === disc).length;
const discsInADay = (perSecond) => range(1, 64).findLast((n) => 2 ** n - 1 <= perSecond * 86_400);

/** The printouts of five values, over every mix of pushes and pops. */
function printouts(take, held = [], next = 0, printed = "") {
  if (printed.length === 5) return [printed];
  const rest = [...held];
  const value = rest[take]();
  return [
    ...(next < 5 ? printouts(take, [...held, next], next + 1, printed) : []),
    ...(held.length > 0 ? printouts(take, rest, next, printed + value) : []),
  ];
}

/** A queue that pours on every pop and peek. Gives its results and its cost. */
function eagerQueue(operations, poursBack) {
  const [inbox, outbox, results] = [[], [], []];
  let [cost, next] = [0, 1];
  const pour = (from, to) => {
    for (; from.length > 0; cost += 2) to.push(from.pop());
  };
  for (const op of operations) {
    cost++;
    if (op === "push") inbox.push(next++);
    else {
      pour(inbox, outbox);
      results.push(op === "pop" ? outbox.pop() : outbox.at(-1));
      if (poursBack) pour(outbox, inbox);
    }
  }
  return { results, cost };
}
const runsOf = (length) =>
  length === 0
    ? [[]]
    : runsOf(length - 1).flatMap((run) => ["push", "pop", "peek"].map((op) => [...run, op]));
const goesWrong = (run) =>
  String(eagerQueue(run).results) !== String(eagerQueue(run, true).results);

function costs(pushes, pops) {
  let cost = 0;
  class Metered extends library.Stack {
    push(x) {
      cost++;
      super.push(x);
    }
    pop() {
      cost++;
      return super.pop();
    }
  }
  const queue = new library.MyQueue(new Metered(), new Metered());
  for (let i = 0; i < pushes; i++) queue.push(i);
  for (let i = 0; i < pops; i++) queue.pop();
  return { total: cost, popping: cost - pushes };
}

/** How many boards are popped on the way to a full 5 × 5 tour. */
function popped(jumps, order = (boards) => boards) {
  const after = (board) =>
    jumps.flatMap(([dx, dy]) => {
      const copy = board.copyBoard();
      return copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy) ? [copy] : [];
    });
  const stack = [new KnightBoard(5)];
  for (let count = 1; ; count++) {
    const board = stack.pop();
    if (board.getMoveCount() === 25) return grouped(count);
    stack.push(...order(after(board), (one) => after(one).length));
  }
}
const byExits = (sign) => (boards, exits) => boards.sort((a, b) => sign * (exits(a) - exits(b)));

/** The last square of each full tour from the corner of 5 × 5. */
function tourEnds() {
  const isJump = (a, b) =>
    Math.abs((Math.floor(a / 5) - Math.floor(b / 5)) * ((a % 5) - (b % 5))) === 2;
  const next = range(0, 24).map((a) => range(0, 24).filter((b) => isJump(a, b)));
  const ends = [];
  const walk = (at, seen) => {
    if (seen === 2 ** 25 - 1) ends.push(at);
    for (const to of next[at]) if (!(seen & (1 << to))) walk(to, seen | (1 << to));
  };
  walk(0, 1);
  return `${ends.filter((end) => isJump(end, 0)).length} of the ${ends.length} tours`;
}

const byDigit = (values, place) =>
  values.toSorted((a, b) => (Math.floor(a / place) % 10) - (Math.floor(b / place) % 10));

const expected = {
  "01": [
    () => [`${firstWrong([2, 3])} if you try halving`, `${firstWrong([3, 2])} if you try thirding`],
    () => [`${fewestMoves(dividing([2, 3, 5]))[1000]} moves, down from ${steps[1000]}`],
    () => [`It is ${steps.indexOf(10)}.`],
  ],
  "02": [
    () => [firstIllegalMove()],
    () => [`smallest moves ${movesOf(1)} times`, `largest moves ${movesOf(10)} time`],
    () => [`Only ${discsInADay(1e9)} discs`, `finishes ${discsInADay(1e12)}.`],
  ],
  "03": [
    () => {
      const printout = [1, 4, 2, 3, 0];
      const swaps = range(0, 3).map((i) => printout.toSpliced(i, 2, printout[i + 1], printout[i]));
      const mended = swaps.filter((order) => printouts("pop").includes(order.join("")));
      return [`${mended.length} ways`, ...mended.map((order) => order.join(" "))];
    },
    () => {
      const { wanted, top } = tracePops([..."bca"], [..."cab"]).blocked;
      return [`when ${wanted} is wanted, ${top} lies on`];
    },
    () => {
      const byStack = ordersOf(range(0, 4)).filter((order) => tracePops(order).possible);
      return [`Just ${new Set(printouts("shift")).size}, against ${byStack.length}`];
    },
  ],
  "04": [
    () => {
      const [run] = range(1, 5).flatMap((length) => runsOf(length).filter(goesWrong));
      let pushed = 0;
      const written = run.map((op) => (op === "push" ? `push ${++pushed}` : op)).join(", ");
      return [`${run.length} operations: \`${written}\` returns ${eagerQueue(run).results.at(-1)}`];
    },
    () => {
      const run = [...Array(100).fill("push"), ...Array(100).fill("pop")];
      return [
        `${grouped(eagerQueue(run, true).cost)} stack operations, against ${costs(100, 100).total}`,
      ];
    },
    () => [`costs ${grouped(costs(1e6, 1).popping)} stack`],
  ],
  "05": [
    () => [byDigit(byDigit([52, 17, 31, 12, 57, 4], 10), 1).join(" ")],
    () => {
      const [a, b, c] = [1000, 10, 2].map((base) => range(1, 30).find((d) => base ** d > 999_999));
      return [`${a}, ${b} and ${c} passes`];
    },
    () => {
      const raised = [12, -5, 0, -40].map((value) => value + 40);
      const sorted = byDigit(byDigit(raised, 1), 10).map((value) => value - 40);
      return [raised.join(" "), sorted.join(" ")];
    },
  ],
  "06": [
    () => [
      `takes ${popped(library.knightJumps())} boards`,
      `reverse takes ${popped(library.knightJumps().reverse())}.`,
    ],
    () => [
      `It tries ${popped(library.knightJumps(), byExits(1))} boards`,
      `rule tries ${popped(library.knightJumps(), byExits(-1))}.`,
    ],
    () => {
      const light = range(0, 24).filter((square) => square % 2 === 0).length;
      return [`has ${light} and ${25 - light}`, tourEnds()];
    },
  ],
};

it.each(Object.keys(expected))("notebook %s has a true answer for each thing to try", (number) => {
  const things = cellIn(number, "things-to-try")
    .source.split(/^\*\*\d\.\*\*/m)
    .slice(1);
  expect(things).toHaveLength(expected[number].length);
  things.forEach((thing, i) => {
    const [answer] = /<details>[^]*<\/details>/.exec(thing);
    for (const words of expected[number][i]()) expect(answer).toContain(words);
  });
});
