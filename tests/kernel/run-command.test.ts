import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { temporaryFolder, workbook, workbookScript } from "../support/workbook.js";
import { cellsIn, isRunning, patiently, saveNotebook, textOf } from "./support.js";

const tagged = (tag, source, rest) => ({ source, metadata: { tags: [tag] }, ...rest });
const stale = {
  outputs: [{ output_type: "stream", name: "stdout", text: "stale" }],
  execution_count: 9,
};

describe("workbook run", () => {
  it("saves nothing unless asked, and ends although a timer is left running", async () => {
    const path = saveNotebook(["setInterval(() => {}, 5); 1"]);
    const before = readFileSync(path, "utf8");
    expect(await workbook(["run", path])).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(path, "utf8")).toBe(before);
  });

  it("honours the tags, and leaves no stale output", async () => {
    const path = saveNotebook([
      tagged("raises-exception", "throw new Error('meant')", stale),
      tagged("skip-execution", "process.exit(1)", stale),
      { source: " \n", ...stale },
      { source: "const quiet = 1;", ...stale, metadata: { execution: { old: "time" }, mine: 1 } },
      "quiet + 1",
    ]);
    expect((await workbook(["run", path, "--inplace"])).status).toBe(0);
    const cells = cellsIn(path);
    expect(
      cells.map((cell) => [cell.execution_count, textOf(cell.outputs).split("\n")[0]]),
    ).toEqual([
      [1, "Error: meant"],
      [null, ""],
      [null, ""],
      [2, ""],
      [3, "2"],
    ]);
    expect(cells[3].metadata).toEqual({ mine: 1 });
  });

  it("with --allow-errors, really runs the cells after an error", async () => {
    const path = saveNotebook(["throw new Error('a')", "1", "const n: string = 1;", "2"]);
    const output = join(dirname(path), "new folder", "out.ipynb");
    expect((await workbook(["run", path, "--allow-errors", "--output", output])).status).toBe(0);
    expect(cellsIn(output).map(({ outputs }) => outputs[0].ename ?? textOf(outputs))).toEqual([
      "Error",
      "1",
      "TypeError",
      "2",
    ]);
  });

  it("runs stock tslab notebooks in either language, several commands at once", async () => {
    const specs = [
      { name: "tslab", language: "typescript" },
      { name: "jslab", language: "javascript" },
      undefined,
    ];
    const paths = specs.map((kernelspec, i) => saveNotebook([`${i} * 2`], { kernelspec }));
    await Promise.all(paths.map((path) => workbook(["run", path, "--inplace"])));
    expect(paths.map((path) => textOf(cellsIn(path)[0].outputs))).toEqual(["0", "2", "4"]);
  });

  it("keeps the user's version of a notebook that changed during the run", async () => {
    const path = saveNotebook(['require("fs").appendFileSync("test.ipynb", "\\n\\n")']);
    const before = readFileSync(path, "utf8");
    const { status, stderr } = await workbook(["run", path, "--inplace"]);
    expect([status, readFileSync(path, "utf8")]).toEqual([1, `${before}\n\n`]);
    expect(stderr).toContain("changed on disk during the run. Your version is kept");
  });
});

describe("a failing run", () => {
  const smallHeap = { NODE_OPTIONS: "--max-old-space-size=200" };
  const limit = (seconds) => ["--timeout", seconds, "--allow-errors"];

  it.concurrent.each([
    ["a throw", "throw new RangeError('too big')", "RangeError: too big"],
    ["a type error", "const n: number = 'a';", "not assignable to type 'number'"],
    ["an awaited rejection", "await Promise.reject(new Error('refused'))", "Error: refused"],
    ["a forgotten rejection", "void Promise.reject(new Error('forgotten'));", "Error: forgotten"],
    [
      "a throw in a timer",
      "await new Promise(() => setTimeout(() => { throw new Error('timer'); }));",
      "Error: timer",
    ],
    [
      "process.exit",
      "process.exit(0)",
      "The kernel died: it exited with status 0",
      ["--allow-errors"],
    ],
    [
      "running out of memory",
      "const all = []; for (;;) all.push(Array(1e6).fill(1));",
      "ran out of memory",
      [],
      smallHeap,
    ],
    ["an endless loop", "for (;;) {}", "timed out after 3 s", limit("3")],
    ["a loop after an await", "await null; for (;;) {}", "timed out after 3 s", limit("3")],
    [
      "endless printing, in a small heap",
      "for (let i = 0; ; i++) console.log(`${i}`.repeat(300));",
      "timed out after 5 s",
      limit("5"),
      smallHeap,
    ],
  ])(
    "names the notebook, the cell and the cause of %s",
    async (_, code, cause, flags = [], env) => {
      const path = saveNotebook([{ cell_type: "markdown", source: "Title" }, code, "1"]);
      const before = readFileSync(path, "utf8");
      const { status, stderr } = await workbook(["run", path, "--inplace", ...flags], { env });
      expect(stderr).toContain(`workbook: ${path}: cell 2 `);
      expect(stderr).toContain(`| ${code}`);
      expect(stderr).toContain(cause);
      expect([status, readFileSync(path, "utf8")]).toEqual([1, before]);
    },
  );

  it.each(["SIGINT", "SIGTERM", "SIGKILL"])(
    "leaves no process or file behind after %s",
    async (signal) => {
      const path = saveNotebook([
        `const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 1e5)"]);
       require("fs").writeFileSync("pids", JSON.stringify([process.pid, child.pid]));
       for (;;) {}`,
      ]);
      const [folder, temporary, before] = [
        dirname(path),
        temporaryFolder(),
        readFileSync(path, "utf8"),
      ];
      const env = { ...process.env, TMPDIR: temporary };
      const command = spawn(process.execPath, [workbookScript, "run", path, "--inplace"], { env });
      const pids = await vi.waitFor(
        () => JSON.parse(readFileSync(join(folder, "pids"), "utf8")),
        patiently,
      );
      expect(pids.map(isRunning)).toEqual([true, true]);
      command.kill(signal);
      await expect.poll(() => [command.pid, ...pids].filter(isRunning), patiently).toEqual([]);
      expect(readFileSync(path, "utf8")).toBe(before);
      expect([...readdirSync(folder), ...readdirSync(temporary)]).toEqual(["pids", "test.ipynb"]);
    },
  );
});

describe("bad input to workbook run", () => {
  const marker = join(temporaryFolder(), "ran");
  const good = saveNotebook([`require("fs").writeFileSync(${JSON.stringify(marker)}, "")`]);
  const python = saveNotebook(["print(1)"], {
    kernelspec: { name: "python3", language: "python" },
  });

  it.each([
    [[good, python], "its language is python"],
    [[good, "missing.ipynb"], "cannot read missing.ipynb: no such file or directory"],
    [[dirname(good)], "it is a folder"],
    [[good, good, "--output", "out.ipynb"], "--output names one file"],
    [[good, "--output", dirname(good)], "is a folder"],
    [[good, "--inplace", "--output", "out.ipynb"], "cannot be used with"],
    [[good, "--timeout", "soon"], "Give a number of seconds"],
  ])("is refused before any code runs (%#)", async (args, message) => {
    const { status, stderr } = await workbook(["run", ...args]);
    expect(stderr).toContain(message);
    expect([status, existsSync(marker)]).toEqual([2, false]);
  });
});
