// What is published or printed for students holds no answer.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { edited, example, readJson, save, squareRoot } from "./support.js";

const master = readJson(example);

describe("assign", () => {
  const solution = "const exactRoot = (n: number) => Math.floor(Math.sqrt(n));";
  it.each([
    ["already holds a right answer", { "root-turn": squareRoot() }],
    [
      "is in a cell that students get",
      {
        imports: (old) => `${old}\n${solution}`,
        "root-definition": (old) => old.replace(/solution: .*/, "solution: exactRoot,"),
      },
    ],
    ['"rounds-up" passes', { "root-definition": (old) => old.replace("ceil", "floor") }],
    ["copy does not run", { "root-turn": (old) => `lowerBound([], 1);\n${old}` }],
  ])("writes nothing, and says: %s", async (cause, changes) => {
    const cwd = temporaryFolder();
    save(cwd, { "master.ipynb": edited(master, changes) });
    const { status, stderr } = await workbook(["assign", "master.ipynb"], { cwd });
    expect(stderr).toContain(cause);
    expect([status === 0, existsSync(join(cwd, "handout"))]).toEqual([false, false]);
  });

  it("never replaces the master", async () => {
    const cwd = temporaryFolder();
    save(cwd, { "master.ipynb": master });
    const { status } = await workbook(["assign", "master.ipynb", "--output-dir", "."], { cwd });
    expect([status, readJson(join(cwd, "master.ipynb"))]).toEqual([2, master]);
  });
});

it("build --no-solutions replaces a site that had them", async () => {
  const cwd = temporaryFolder();
  save(cwd, { "notebooks/homework.ipynb": master });
  async function held(...flags) {
    expect(await workbook(["build", ...flags], { cwd })).toMatchObject({ status: 0 });
    const page = readFileSync(join(cwd, "site", "homework.html"), "utf8");
    const texts = ["firstAtLeast", "lowerBound", "999998000001", "Each look halves"];
    return texts.map((text) => page.includes(text));
  }
  expect(await held()).toEqual([true, true, true, true]);
  expect(await held("--no-solutions")).toEqual([true, false, false, false]);
});

it("answers --no-key gives the questions, a name line and room to write", async () => {
  const questions = [
    { topic: "radix", input: [170, 45, 75, 90] },
    { topic: "stack", choices: ["2 1 3", "3 1 2"] },
  ];
  const input = JSON.stringify({ version: 1, title: "Week 4", questions });
  const { stdout } = await workbook(["answers", "-", "--no-key"], { input });
  expect(stdout).toMatch(/Name: _+\n[^]*170, 45, 75, 90\.\n{8}[^]*B\) 3 1 2\n{8}/);
  expect(stdout).not.toMatch(/45,? 75,? 90,? 170|is impossible|lies on/);
});

it("a practice sheet without its key has no seed, and keeps a sequence on one line", async () => {
  const args = ["practice", "radix", "--seed", "walrus", "--no-key", "--format"];
  for (const format of ["text", "markdown", "html", "latex"]) {
    expect((await workbook([...args, format])).stdout).not.toContain("walrus");
  }
  const [{ input }] = JSON.parse((await workbook([...args, "json"])).stdout).questions;
  const list = String(input).match(/\d+/g).join(", ");
  expect((await workbook([...args, "latex"])).stdout).toContain(`\\mbox{${list}`);
  expect((await workbook([...args, "html"])).stdout).toContain(`inline-block">${list}`);
});
