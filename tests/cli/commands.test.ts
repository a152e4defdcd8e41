import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import cases from "../support/typed-cases.json" with { type: "json" };
import { temporaryFolder, workbook, workbookScript } from "../support/workbook.js";

const json = async (...args) => JSON.parse((await workbook([...args, "--format", "json"])).stdout);

function saved(contents) {
  const path = join(temporaryFolder(), "input.txt");
  writeFileSync(path, contents);
  return path;
}

async function expectRefusal(args, naming) {
  const { status, stdout, stderr } = await workbook(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(naming);
  expect(stderr).not.toMatch(/^\s+at /m);
}

it.concurrent.each(cases.inputs)("$args", async ({ args, file, gives, refusedNaming }) => {
  const all = file ? [...args, "--file", saved(file)] : args;
  if (gives) expect(await json(...all)).toMatchObject(gives);
  else await expectRefusal(all, refusedNaming);
});

it("explains why C is impossible, with the working", async () => {
  const { status, stdout } = await workbook(["stack", "4 6 8 7 5 3 2 9 0 1"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Impossible: when 0 is wanted, 1 lies on 0.*pop 9 +0 1 +4 6 8 7 5 3 2 9.*Why no other/s,
  );
});

it("prints three radix passes with their buckets", async () => {
  const { stdout } = await workbook(["radix", "245, 163, 207, 109, 243, 9, 26, 33, 3"]);
  expect(stdout).toMatch(
    /Pass 1: ones.*16\[3\] 24\[3\] 03\[3\] 00\[3\].*Pass 2: tens.*Pass 3: hundreds.*must be stable/s,
  );
});

it("is exact for huge inputs", async () => {
  expect(await json("hanoi", "64")).toEqual({
    discs: 64,
    from: 0,
    to: 1,
    count: "18446744073709551615",
  });
  expect((await json("hanoi", "64", "--move", "2^63")).moves).toEqual([
    { disc: 64, from: 0, to: 1 },
  ]);
  const { n, steps, path } = await json("minsteps", "1000000000000000000");
  expect([n, steps, path.length, path.at(-1)]).toEqual(["1000000000000000000", 58, 59, 1]);
});

it("streams whole JSON past the point where text is shortened", async () => {
  const values = Array.from({ length: 20_000 }, (_, i) => (i * 7919) % 20_000);
  const file = saved(values.join("\n"));
  const { passes, sorted } = await json("radix", "--file", file);
  expect([passes.length, sorted]).toEqual([5, values.toSorted((a, b) => a - b)]);
  expect((await workbook(["radix", "--file", file])).stdout).toContain("shortened");
  expect((await json("hanoi", "13")).moves).toHaveLength(8191);
});

it("takes negative numbers, standard input and a default board", async () => {
  expect((await json("radix", "-5,", "3", "-40", "--base", "2")).sorted).toEqual([-40, -5, 3]);
  const piped = await workbook(["stack", "--file", "-", "--format", "json"], {
    input: "2\r\n1\r\n",
  });
  expect(JSON.parse(piped.stdout).pops).toEqual([2, 1]);
  expect((await json("knight")).board).toEqual([
    [1, 6, 3],
    [4, 0, 8],
    [7, 2, 5],
  ]);
});

describe("bad input", () => {
  it.concurrent.each([
    [["radix"], "Give the whole numbers"],
    [["radix", " , "], "nothing to sort"],
    [["radix", "1 2", "--base", "37"], "37"],
    [["radix", "1", "--file", "x"], "not both"],
    [["radix", "--file", "no-such-file"], "no-such-file"],
    [["radix", "1", "--format", "pdf"], "pdf"],
    [["minsteps", "0"], "at least 1"],
    [["minsteps", "-3"], "at least 1"],
    [["minsteps", "5", "100"], "one whole number"],
    [["minsteps", "1e101"], "10^100"],
    [["hanoi", "10001"], "10,000"],
    [["hanoi", "3", "--to", "3"], "no tower"],
    [["hanoi", "3", "--from", "1"], "--to"],
    [["hanoi", "3", "--move", "8"], "no move 8"],
    [["queue", "pop"], "empty"],
    [["queue", "push 1, pull"], "pull"],
    [["knight", "4x5"], "square"],
  ])("%j", expectRefusal);
});

it("ends quietly when piped into head", () => {
  const pipeline = 'set -o pipefail; "$0" "$1" hanoi 25 | head -n 1';
  const result = spawnSync("bash", ["-c", pipeline, process.execPath, workbookScript], {
    encoding: "utf8",
  });
  expect(result).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/^Towers/) });
});

it.each([["stack", "2 1"], ["radix", "2 1", "--format", "html"], ["answers"]])(
  "%s loads no package and no kernel",
  (...args) => {
    const hook = `export function load(url, context, next) { process.getBuiltinModule("fs").writeSync(2, url + "\\n"); return next(url, context); }`;
    const register = `import { register } from "node:module"; register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});`;
    const flags = ["--import", `data:text/javascript,${encodeURIComponent(register)}`];
    const { stderr } = spawnSync(process.execPath, [...flags, workbookScript, ...args], {
      encoding: "utf8",
    });
    expect(stderr).toContain("workbook.js");
    expect(stderr.match(/[^/]*$/gm).join() + stderr.match(/node_modules\/[^/]+/g)).not.toMatch(
      /kernel|run-|vega|mathjs|tslab|zeromq/,
    );
  },
);
