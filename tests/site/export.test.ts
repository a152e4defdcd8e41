import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { textOf } from "../../lib/document/escape.js";
import { code, exported, markdown, stream, tagged, writeNotebook } from "../page/support.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const mainText = (html) => textOf(html.slice(html.indexOf("<main"), html.indexOf("</main>")));

function folderWith(notebooks) {
  const cwd = temporaryFolder();
  for (const [name, cells] of Object.entries(notebooks)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeNotebook(join(cwd, name), cells);
  }
  return { cwd, read: (path) => readFileSync(join(cwd, path), "utf8") };
}

describe("workbook export", () => {
  const marking = code('require("fs").writeFileSync("ran", ""); console.log(6 * 7)', [
    stream("saved output"),
  ]);

  it("runs no code unless asked", async () => {
    const folder = temporaryFolder();
    expect(mainText((await exported([marking], { folder })).html)).toContain("saved output");
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  it("with --execute, runs in the notebook's folder and leaves the notebook alone", async () => {
    const { cwd, read } = folderWith({ "in/a.ipynb": [marking] });
    const before = read("in/a.ipynb");
    const result = await workbook(
      ["export", "--execute", "in/a.ipynb", "--output-dir", "out/new"],
      { cwd },
    );
    expect(result).toMatchObject({ status: 0, stdout: "" });
    expect(mainText(read("out/new/a.html"))).toContain("42");
    expect(read("out/new/a.html")).not.toContain("saved output");
    expect(existsSync(join(cwd, "in/ran"))).toBe(true);
    expect(read("in/a.ipynb")).toBe(before);
  });

  it("keeps the old page when a cell fails, unless errors are allowed", async () => {
    const { cwd, read } = folderWith({ "a.ipynb": [code("throw new Error(`bo${'om'}`)")] });
    writeFileSync(join(cwd, "a.html"), "old");
    const { status, stderr } = await workbook(["export", "--execute", "a.ipynb"], { cwd });
    expect([status, read("a.html")]).toEqual([1, "old"]);
    expect(stderr).toMatch(/a\.ipynb: cell 1 failed[^]*boom/);
    expect(
      (await workbook(["export", "--execute", "--allow-errors", "a.ipynb"], { cwd })).status,
    ).toBe(0);
    expect(mainText(read("a.html"))).toContain("Error: boom");
  });

  it("leaves inputs or solutions out of the file", async () => {
    const cells = [
      code("// the input", [stream("the output")]),
      tagged("solution", markdown("## Spoiler")),
    ];
    const left = async (flag) =>
      (await exported(cells, { flags: [flag] })).html.match(/the input|the output|Spoiler/g);
    expect(new Set(await left("--no-input"))).toEqual(new Set(["the output", "Spoiler"]));
    expect(new Set(await left("--no-solutions"))).toEqual(new Set(["the input", "the output"]));
  });

  it("exports a notebook in another language, but will not run it", async () => {
    const folder = temporaryFolder();
    const metadata = { kernelspec: { name: "python3", language: "python" } };
    const { html } = await exported([code("def f(): pass")], { folder, metadata });
    expect(html).toContain('<span class="hljs-keyword">def</span>');
    const { status, stderr } = await workbook([
      "export",
      "--execute",
      join(folder, "lesson.ipynb"),
    ]);
    expect(status).toBe(2);
    expect(stderr).toContain("python");
  });

  it("refuses to write two notebooks to one page", async () => {
    const { cwd } = folderWith({ "x/a.ipynb": [], "y/A.ipynb": [] });
    const { status, stderr } = await workbook(
      ["export", "x/a.ipynb", "y/A.ipynb", "--output-dir", "out"],
      { cwd },
    );
    expect(status).toBe(2);
    expect(stderr).toContain("x/a.ipynb and y/A.ipynb would both be written");
    expect(existsSync(join(cwd, "out"))).toBe(false);
    expect(
      (await workbook(["export", "x/a.ipynb", "./x/a.ipynb", "y/A.ipynb"], { cwd })).status,
    ).toBe(0);
  });

  it("links the notebooks that are exported together", async () => {
    const { cwd, read } = folderWith({
      "x/a.ipynb": [markdown("[b](../y/b.ipynb#End) [c](c.ipynb)")],
      "y/b.ipynb": [],
    });
    await workbook(["export", "x/a.ipynb", "y/b.ipynb"], { cwd });
    expect(read("x/a.html")).toMatch(/href="\.\.\/y\/b\.html#End".*href="c\.ipynb"/);
  });

  it("exports the good notebooks and names each bad one", async () => {
    const { cwd } = folderWith({ "good.ipynb": [] });
    writeFileSync(join(cwd, "cut.ipynb"), '{"cells": [');
    const { status, stderr } = await workbook(["export", "cut.ipynb", "good.ipynb", "gone.ipynb"], {
      cwd,
    });
    expect(status).toBe(2);
    expect(stderr).toMatch(/workbook: .*cut\.ipynb[^]*workbook: .*gone\.ipynb/);
    expect(readdirSync(cwd).filter((name) => name.endsWith(".html"))).toEqual(["good.html"]);
  });
});
