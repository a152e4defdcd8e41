import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { runNotebook } from "../../lib/kernel/run-notebook.js";
import { temporaryFolder } from "../support/workbook.js";
import { notebookOf, textOf } from "./support.js";

const home = temporaryFolder();
const checks = join(home, "algorithms-workbook", "checks");
let folder;

beforeEach(() => {
  folder = temporaryFolder();
  rmSync(checks, { recursive: true, force: true });
  vi.stubEnv("XDG_CACHE_HOME", home);
});
afterEach(() => vi.unstubAllEnvs());

/** Each cell's text, from a fresh kernel. */
async function run(cells, language = "typescript") {
  const notebook = notebookOf(cells, { language });
  const done = await runNotebook(notebook, { name: "n", cwd: folder, allowErrors: true });
  return done.cells.map((cell) => textOf(cell.outputs));
}

/** The same, on a kernel where TypeScript cannot start, so that only the cache can answer. */
async function runWithoutTypeScript(cells) {
  const stopper = join(temporaryFolder(), "stop.cjs");
  writeFileSync(stopper, 'if (process.argv[1]?.endsWith("type-checker.js")) process.exit(9);');
  vi.stubEnv("NODE_OPTIONS", `--require ${JSON.stringify(stopper)}`);
  return run(cells).finally(() => vi.stubEnv("NODE_OPTIONS", ""));
}

const refused = expect.stringMatching(/^TypeError: [^]*\n {2}at line \d/);
const unchecked = expect.stringMatching(/^Error: The type checker failed/);

it("gives seen cells the same results without TypeScript, and runs no unchecked cell", async () => {
  const cells = [
    'import { Stack } from "algorithms-workbook"; import { gcd } from "mathjs"; gcd(4, 6)',
    'import { extname } from "node:path"; extname("a.ts")',
    "namespace N { export const k = 5; } for (var i = 0; i < 2; i++);",
    'console.log("ran"); const wrong: string = N.k;',
    "N.k + i",
  ];
  const first = await run(cells);
  expect(first).toEqual(["2", ".ts", "", refused, "7"]);
  expect(await runWithoutTypeScript([...cells, "N.k"])).toEqual([...first, unchecked]);
});

it("fails a cell that passed, once an earlier cell's type has changed", async () => {
  const later = ["const between = 0;", 'console.log("ran"); size.toFixed(1)'];
  expect(await run(["let size = 2;", ...later])).toEqual(["", "", "ran\n2.0"]);
  expect(await run(['let size = "2";', ...later])).toEqual(["", "", refused]);
  expect(await run(["let size = 3;", ...later])).toEqual(["", "", "ran\n3.0"]);
});

it("checks a new cell against all that seen cells declared, Node's types included", async () => {
  const seen = ['const bytes = Buffer.from("a");', "const pair = [1, 2];"];
  await run(seen);
  const results = await run([...seen, "bytes.nonsense", "pair.nonsense", "bytes.length"]);
  expect(results).toEqual(["", "", refused, refused, "1"]);
});

it("keeps the two languages apart", async () => {
  const cells = ["const n: number = 1; n"];
  expect(await run(cells)).toEqual(["1"]);
  expect(await run(cells, "javascript")).toEqual([refused]);
});

it.each([
  ["./mine", "mine.ts"],
  ["near", "node_modules/near/index.d.ts"],
])("sees %s appear and change, even from a later cell", async (name, file) => {
  const cells = [`import type { Size } from "${name}";`, "const size: Size = 1; size"];
  expect(await run(cells)).toEqual([refused, refused]);
  mkdirSync(join(folder, file, ".."), { recursive: true });
  writeFileSync(join(folder, file), "export type Size = number;");
  expect(await run(cells)).toEqual(["", "1"]);
  writeFileSync(join(folder, file), "export type Size = string;");
  expect(await run(cells)).toEqual(["", refused]);
});

it("defines a module cell on every run", async () => {
  const use = 'import { m } from "./inline"; m.toFixed(1)';
  const cells = ["/** @module inline */ export const m = 3;", use];
  for (let i = 0; i < 2; i++) expect(await run(cells)).toEqual(["", "3.0"]);
  expect(await run(['/** @module inline */ export const m = "3";', use])).toEqual(["", refused]);
});

it.each([
  ["cut short", (saved) => saved.subarray(0, 40)],
  ["altered", (saved) => Buffer.from(saved.toString("latin1").replace("number", "any"), "latin1")],
  ["swapped", (_, next) => next],
])("checks again when its files are %s, and mends them", async (_, damage) => {
  const cells = ["let n = 1;", 'console.log("ran"); n = "a";', "n"];
  const first = await run(cells);
  expect(first).toEqual(["", refused, "1"]);
  const paths = readdirSync(checks).map((name) => join(checks, name));
  const saved = paths.map((path) => readFileSync(path));
  paths.forEach((path, i) => writeFileSync(path, damage(saved[i], saved.at(i - 1))));
  expect(await run(cells)).toEqual(first);
  expect(await runWithoutTypeScript(cells)).toEqual(first);
});

it("deletes the oldest checks when there are too many", async () => {
  mkdirSync(checks, { recursive: true });
  for (let i = 0; i < 4000; i++) {
    writeFileSync(join(checks, `old${i}`), "");
    utimesSync(join(checks, `old${i}`), i, i);
  }
  await run(["1"]);
  expect(readdirSync(checks)).toHaveLength(2001);
  expect(await runWithoutTypeScript(["1"])).toEqual(["1"]);
});

it.runIf(process.platform === "linux")("starts TypeScript again if it has ended", async () => {
  const end = `const children = \`/proc/\${process.pid}/task/\${process.pid}/children\`;
    const pid = Number(require("node:fs").readFileSync(children, "utf8"));
    if (pid) process.kill(pid, "SIGKILL");
    while (require("node:fs").existsSync(\`/proc/\${pid}\`)) await new Promise((done) => setTimeout(done, 10));
    pid > 0`;
  expect(await run(["let n = 1;", end, "n.nonsense", "n"])).toEqual(["", "true", refused, "1"]);
});
