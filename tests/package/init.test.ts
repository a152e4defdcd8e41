import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { everyNotebook } from "../support/notebooks.js";
import { root, temporaryFolder, workbook, workbookScript } from "../support/workbook.js";

const names = everyNotebook.map((name) => `${name}.ipynb`);
const read = (...path) => fs.readFileSync(join(...path), "utf8");

describe("workbook init", () => {
  it("copies the notebooks into a new folder, and says what to do next", async () => {
    const cwd = temporaryFolder();
    const { status, stdout, stderr } = await workbook(["init", "term 1/Ada's"], { cwd });
    expect([status, stdout]).toEqual([0, ""]);
    expect(stderr).toContain(`Copied ${names.length} notebooks to term 1/Ada's.`);
    expect(stderr).toContain("workbook lab 'term 1/Ada'\\''s'");
    const folder = join(cwd, "term 1/Ada's");
    expect(fs.readdirSync(folder)).toEqual(names);
    const idsIn = (...path) => JSON.parse(read(...path)).cells.map(({ id }) => id);
    for (const name of names) expect(idsIn(folder, name)).toEqual(idsIn(root, "notebooks", name));
  });

  it("adds only what is missing, and never writes over or through anything", async () => {
    const folder = temporaryFolder();
    fs.writeFileSync(join(folder, names[0]), "my work");
    fs.symlinkSync(join(folder, "elsewhere"), join(folder, names[1]));
    const { status, stderr } = await workbook(["init", folder]);
    expect(stderr).toContain(`Kept your ${names[0]}`);
    expect(stderr).toContain(`Copied ${names.length - 2} notebooks`);
    expect([status, read(folder, names[0])]).toEqual([0, "my work"]);
    expect(fs.readdirSync(folder)).toEqual(names);
  });

  it("leaves no half-written notebook when the disk is full", () => {
    const folder = temporaryFolder();
    const command = [process.execPath, workbookScript, "init", folder];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...command]);
    expect(String(stderr)).toMatch(/^workbook: cannot write .*: file too large\n$/);
    expect([status, fs.readdirSync(folder)]).toEqual([1, []]);
  });

  it.each([
    [[], "missing required argument"],
    [[""], "give the folder a name"],
    [["package.json"], "cannot make the folder package.json: part of its path is a file"],
  ])("refuses %j", async (args, message) => {
    const { status, stderr } = await workbook(["init", ...args]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
