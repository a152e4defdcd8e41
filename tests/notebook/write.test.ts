import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { replaceFile } from "../../lib/files/replace.js";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { serializeNotebook } from "../../lib/notebook/serialize.js";
import { saveNotebook } from "../kernel/support.js";
import { temporaryFolder, workbookScript } from "../support/workbook.js";
import { anyNotebook } from "./samples.js";

const parse = (text) => parseNotebook(Buffer.from(text), "n.ipynb");
const rewrite = (text) => serializeNotebook(parse(text));

describe("reading then writing", () => {
  it("loses nothing", () => {
    // As text, because the keys include __proto__ and constructor.
    const sorted = (notebook) =>
      JSON.stringify(notebook, (_, value) =>
        value && typeof value === "object" && !Array.isArray(value)
          ? Object.fromEntries(
              Object.keys(value)
                .sort()
                .map((key) => [key, value[key]]),
            )
          : value,
      );
    fc.assert(
      fc.property(anyNotebook, (notebook) => {
        expect(sorted(parse(rewrite(JSON.stringify(notebook))))).toBe(sorted(notebook));
      }),
    );
  });

  it("keeps numbers as they were spelled", () => {
    const numbers = ["1.0", "1e-07", "12345678901234567890", "-0.0", "NaN", "-Infinity"];
    const text = `{"cells": [], "metadata": {"list": [${numbers}], "one": 2.50}}`;
    expect(rewrite(text).replace(/\s/g, "")).toContain(`{"list":[${numbers}],"one":2.50}`);
    expect(parse(text).metadata.one).toBe(2.5);
  });

  it.each([0, 1, 2, 3, 4])("adds no ids to format 4.%d, which forbids them", (nbformat_minor) => {
    const cells = [{ cell_type: "raw", metadata: {}, source: ["a"] }];
    const notebook = { cells, metadata: {}, nbformat: 4, nbformat_minor };
    expect(JSON.parse(rewrite(JSON.stringify(notebook)))).toEqual(notebook);
  });

  it("keeps kinds of cell and output from a later format", () => {
    const outputs = [{ output_type: "sound", pitch: 440 }];
    const code = {
      cell_type: "code",
      id: "b",
      execution_count: 1,
      metadata: {},
      source: [],
      outputs,
    };
    const cells = [{ cell_type: "quiz", id: "a", marks: 2 }, code];
    const notebook = { cells, metadata: {}, nbformat: 4, nbformat_minor: 9 };
    expect(parse(JSON.stringify(notebook)).cells[0].source).toContain('unknown type "quiz"');
    expect(JSON.parse(rewrite(JSON.stringify(notebook)))).toEqual(notebook);
  });
});

describe("replacing a file", () => {
  it("keeps its permissions and writes through a link", async () => {
    const [file, link] = ["file", "link"].map((name) => join(temporaryFolder(), name));
    fs.writeFileSync(file, "old", { mode: 0o600 });
    fs.symlinkSync(file, link);
    await replaceFile(link, "new");
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
    expect([fs.readFileSync(file, "utf8"), fs.statSync(file).mode & 0o777]).toEqual(["new", 0o600]);
  });

  it("leaves the old one whole when there is no room for the new", () => {
    const path = saveNotebook(["'x'.repeat(100_000)"]);
    const before = fs.readFileSync(path, "utf8");
    // A limit on file size makes the write fail part-way, as a full disk does.
    const command = [
      'ulimit -f 20; exec "$@"',
      "sh",
      process.execPath,
      workbookScript,
      "run",
      path,
      "--inplace",
    ];
    const { status, stderr } = spawnSync("sh", ["-c", ...command], { encoding: "utf8" });
    expect([status, stderr]).toEqual([1, `workbook: cannot write ${path}: file too large\n`]);
    expect(fs.readFileSync(path, "utf8")).toBe(before);
    expect(fs.readdirSync(join(path, ".."))).toEqual(["test.ipynb"]);
  });
});
