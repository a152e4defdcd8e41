import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { MinSteps, MyQueue, radixSort, seededRandom, tour } from "algorithms-workbook";
import Denque from "denque";
import { checkTour } from "./check-tour.js";
import { compare, faster, within } from "./compare.js";
import { withPeakMemory } from "./programs.js";

const COUNT = 1e7;
const [PUSH, POP, PEEK] = [0, 1, 2];

export const rows = {
  "`radixSort`, 10⁷ values, beside the built-in": () => sorting((values) => values.sort(), 3),

  "`radixSort`, beside `hpc-algorithms`"() {
    // The package is a script for browsers, and exports nothing.
    const source = readFileSync(createRequire(import.meta.url).resolve("hpc-algorithms"), "utf8");
    return sorting(new Function(`${source}; return HpcAlgorithms.Sorting.RadixSortLsdUInt32`)(), 1);
  },

  "`MyQueue`, 10⁷ operations, beside `denque`": () => queueing(5),

  "`MyQueue` while it grows, 3 pushes to 2 pops, beside `denque`": () => queueing(6),

  async "`dpSolution()`, n = 10⁷, beside a plain array"() {
    const check = (steps) => assert.equal(steps, 22);
    const ours = { run: () => new MinSteps(COUNT).dpSolution(), check };
    return faster(await compare(ours, { run: () => plainArraySteps(COUNT), check }, 9), 1);
  },

  async "`tour(2000)`, beside 100 of `tour(200)`"() {
    const touring = (n, times) => ({
      run: () => Array.from({ length: times }, () => tour(n)),
      check: (boards) => boards.forEach((board) => checkTour(board.toArray())),
    });
    const row = within(await compare(touring(2000, 1), touring(200, 100), 5), 2);
    const program = 'import { tour } from "algorithms-workbook"; tour(2000);';
    const { megabytes } = await withPeakMemory(["--input-type=module", "-e", program]);
    return {
      ...row,
      ours: `${row.ours}, ${megabytes} MB`,
      goal: `${row.goal}, under 300 MB`,
      isMet: row.isMet && megabytes < 300,
    };
  },
};

async function sorting(peer, goal) {
  const random = seededRandom("radix");
  const values = Uint32Array.from({ length: COUNT }, () => random.integer(0, 2 ** 32 - 1));
  const expected = values.toSorted();
  const contender = (run) => ({
    prepare: () => values.slice(),
    run,
    check: (sorted) => assert.ok(expected.every((value, i) => value === sorted[i])),
  });
  return faster(await compare(contender(radixSort), contender(peer), 7), goal);
}

/** So many in ten of the operations are pushes, four are pops and the rest are peeks. */
async function queueing(pushes) {
  const random = seededRandom("queue");
  const kindOf = (tenth) => (tenth < pushes ? PUSH : tenth < pushes + 4 ? POP : PEEK);
  const kinds = Uint8Array.from({ length: COUNT }, () => kindOf(random.integer(0, 9)));
  const expected = useDenque(kinds);
  const contender = (use) => ({
    run: () => use(kinds),
    check: (sum) => assert.equal(sum, expected),
  });
  return within(await compare(contender(useMyQueue), contender(useDenque), 9), 1.5);
}

// Each queue has a loop of its own, so that neither slows the engine's calls to the other.
function useMyQueue(kinds) {
  const queue = new MyQueue();
  let sum = 0;
  for (let i = 0; i < kinds.length; i++) {
    if (kinds[i] === PUSH || queue.empty()) queue.push(i);
    else sum += kinds[i] === POP ? queue.pop() : queue.peek();
  }
  return sum;
}

function useDenque(kinds) {
  const queue = new Denque();
  let sum = 0;
  for (let i = 0; i < kinds.length; i++) {
    if (kinds[i] === PUSH || queue.isEmpty()) queue.push(i);
    else sum += kinds[i] === POP ? queue.shift() : queue.peekFront();
  }
  return sum;
}

function plainArraySteps(n) {
  const steps = new Array(n + 1).fill(0);
  for (let k = 2; k <= n; k++) {
    let best = steps[k - 1];
    if (k % 2 === 0) best = Math.min(best, steps[k >> 1]);
    if (k % 3 === 0) best = Math.min(best, steps[(k / 3) | 0]);
    steps[k] = 1 + best;
  }
  return steps[n];
}
