import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "algorithms-workbook";
import { compare, within } from "./compare.js";
import { execute, scratch, withPeakMemory, workbook, workbookScript } from "./programs.js";

export const rows = {
  "`stack`, beside `node -e 0`": () => startUp(["stack", "4 6 8 7 5 3 2 9 0 1"], /1 lies on 0/),
  "`hash` with a formula, beside `node -e 0`": () =>
    startUp(["hash", "1 3 8 10", "--size", "7", "--hash", "3k + 4"], /1 8 10 _ _ _ 3/),
  "`dijkstra`, beside `node -e 0`": () => startUp(["dijkstra", "A-B 7, A-C 2, B-C 3"], /5/),
  "`radix`, beside `node -e 0`": () =>
    startUp(["radix", "245 163 207 109 243 9 26 33 3"], /3 9 26 33 109/),

  async "`hanoi 25` to a pipe, beside 15: peak memory"() {
    const [large, small] = [await hanoiMemory(25), await hanoiMemory(15)];
    return {
      ours: `${large} MB`,
      peer: `${small} MB`,
      ratio: `${(large / small).toFixed(2)}× as much`,
      goal: "under 150 MB",
      isMet: Math.max(large, small) < 150,
    };
  },

  "`stack` JSON, 10⁶ values, beside 10⁵": () =>
    scaling("stack", possibleOrder, ({ operations }, values) =>
      assert.deepEqual(
        operations.flatMap(({ op, value }) => (op === "pop" ? value : [])),
        values,
      ),
    ),

  "`radix` JSON, 10⁶ values, beside 10⁵": () =>
    scaling(
      "radix",
      (count, random) => Array.from({ length: count }, () => random.integer(0, 999_999)),
      ({ sorted }, values) =>
        assert.deepEqual(
          sorted,
          values.toSorted((a, b) => a - b),
        ),
    ),
};

async function startUp(args, expected) {
  const ours = {
    run: () => workbook(...args),
    check: ({ stdout }) => assert.match(stdout(), expected),
  };
  const peer = {
    run: () => execute(process.execPath, ["-e", "0"]),
    check: ({ stdout }) => assert.equal(stdout(), ""),
  };
  return within(await compare(ours, peer, 21), 2.5);
}

async function hanoiMemory(discs) {
  let tail = Buffer.alloc(0);
  const onData = (chunk) => (tail = Buffer.concat([tail, chunk.subarray(-100)]).subarray(-100));
  const { megabytes } = await withPeakMemory([workbookScript, "hanoi", String(discs)], { onData });
  assert.ok(String(tail).endsWith(`${2 ** discs - 1}. disc 1 from tower 0 to tower 1\n`));
  return megabytes;
}

async function scaling(command, makeValues, check) {
  const [large, small] = [1e6, 1e5].map((count) => {
    const values = makeValues(count, seededRandom(count));
    const file = join(scratch, `${count}.txt`);
    writeFileSync(file, values.join("\n"));
    return {
      run: () => workbook(command, "--file", file, "--format", "json"),
      check: ({ stdout }) => check(JSON.parse(stdout()), values),
    };
  });
  return within(await compare(large, small, 3), 15);
}

function possibleOrder(count, random) {
  const [stack, pops] = [[], []];
  for (let next = 0; pops.length < count;) {
    if (next < count && (stack.length === 0 || random.integer(0, 1))) stack.push(next++);
    else pops.push(stack.pop());
  }
  return pops;
}
