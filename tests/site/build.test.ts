import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { code, markdown, tagged, writeNotebook } from "../page/support.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { project } from "./support.js";

describe("workbook build", () => {
  it("takes any folder, and names the site after it", async () => {
    const cwd = temporaryFolder();
    writeNotebook(join(cwd, "a.ipynb"), []);
    expect((await workbook(["build", ".", "--output-dir", "x/y"], { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "x/y/index.html"), "utf8")).toContain(
      `<h1>${basename(cwd)}</h1>`,
    );
  });

  it("stops every notebook at the first failing cell, and names it", async () => {
    const { cwd } = project({
      a: [markdown("# A"), code('throw new Error("boom")')],
      b: [code("await new Promise(() => {})")],
    });
    const { status, stdout, stderr } = await workbook(["build", "--timeout", "0"], { cwd });
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/a\.ipynb: cell 2 failed[^]*boom/);
    expect(existsSync(join(cwd, "site"))).toBe(false);
  });

  it("refuses a bad notebook before any code runs", async () => {
    const { cwd } = project({ a: [code('require("fs").writeFileSync("ran", "")')] });
    writeFileSync(join(cwd, "notebooks", "z.ipynb"), "{");
    const { status, stderr } = await workbook(["build"], { cwd });
    expect(status).toBe(2);
    expect(stderr).toContain("z.ipynb");
    expect(existsSync(join(cwd, "notebooks", "ran"))).toBe(false);
  });

  it.each([
    ["missing", "cannot read the folder missing"],
    [".", "there is no .ipynb file in ."],
    ["notebooks/a.ipynb", "is a file"],
  ])("refuses %s as a folder", async (folder, message) => {
    const { status, stderr } = await workbook(["build", folder], project({ a: [] }));
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });

  it("runs notebooks side by side, but a timing cell alone", async () => {
    const cellsOf = (me, other) => {
      const step = (kind) => code(`log("${kind}("); await pause(150); log(")");`);
      return [
        code(`import { appendFileSync, existsSync } from "fs";
          const log = (text: string) => appendFileSync("../log", text);
          const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));
          appendFileSync("../${me}", "");
          while (!existsSync("../${other}")) await pause(10);`),
        ...["plain", "timing", "plain", "timing"].map((kind) => tagged(kind, step(kind))),
      ];
    };
    const { cwd, read } = project({ a: cellsOf("a", "b"), b: cellsOf("b", "a") });
    expect((await workbook(["build"], { cwd })).status).toBe(0);
    const log = read("log");
    const alone = [...log.matchAll(/timing\(\)/g)].filter(({ index }) => {
      const before = log.slice(0, index);
      return before.split("(").length === before.split(")").length;
    });
    expect(alone).toHaveLength(4);
  });

  it("goes on with other notebooks while a timing cell waits for a long cell", async () => {
    const [load, pause] = [
      'import * as fs from "fs";',
      "await new Promise((done) => setTimeout(done, 10));",
    ];
    const mark = (name) => `fs.writeFileSync("../${name}", "");`;
    const until = (name) => `while (!fs.existsSync("../${name}")) ${pause}`;
    const { cwd } = project({
      long: [code(load + mark("began") + until("short"))],
      timed: [code(load + until("began")), tagged("timing", code("1"))],
      short: [code(load + mark("short"))],
    });
    expect(await workbook(["build"], { cwd })).toMatchObject({ status: 0 });
  });
});
