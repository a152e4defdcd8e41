import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { InputError } from "../../lib/errors.js";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { readNotebook } from "../../lib/notebook/read.js";
import { serializeNotebook } from "../../lib/notebook/serialize.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { anyNotebook, version3 } from "./samples.js";

const parse = (content) => parseNotebook(Buffer.from(content), "n.ipynb");
const cell = { cell_type: "markdown", metadata: {}, source: ["é\n", "b"] };
const file = (fields) =>
  JSON.stringify(
    { cells: [cell], metadata: {}, nbformat: 4, nbformat_minor: 5, ...fields },
    null,
    1,
  );
const clean = file();

describe("reading a notebook", () => {
  it.each([
    ["a byte-order mark", `\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le").swap16()],
    [
      "no metadata",
      file({ metadata: undefined, cells: [{ cell_type: "markdown", source: "é\nb" }] }),
    ],
  ])("gives the same with %s", (_, content) => {
    expect(parse(content)).toEqual(parse(clean));
    expect(parse(content).cells[0].source).toBe("é\nb");
  });

  it("mends missing, doubled and invalid ids, and keeps the good ones", () => {
    const cells = [undefined, "a", "a", "cell-1", "no spaces", 7].map((id) => ({ ...cell, id }));
    const ids = parse(file({ cells })).cells.map(({ id }) => id);
    expect(ids).toEqual(["cell-1-1", "a", "cell-3", "cell-1", "cell-5", "cell-6"]);
  });

  it("upgrades format 3", () => {
    const { cells, ...rest } = parse(JSON.stringify(version3));
    expect(rest).toEqual({
      nbformat: 4,
      nbformat_minor: 5,
      metadata: { name: "old", language_info: { name: "python" } },
    });
    expect(cells[0]).toEqual({
      id: "cell-1",
      cell_type: "markdown",
      metadata: {},
      source: "## Stacks",
    });
    expect(cells[1]).toMatchObject({
      source: "a = 1\na",
      execution_count: 4,
      metadata: { collapsed: false },
    });
    expect(cells[1].outputs).toEqual([
      { output_type: "stream", name: "stderr", text: "x\ny\n" },
      {
        output_type: "execute_result",
        execution_count: 4,
        data: { "text/plain": "1", "image/png": "AAAA", "application/json": { a: 1 } },
        metadata: { "image/png": { width: 5 } },
      },
      { output_type: "error", ename: "E", evalue: "v", traceback: ["t"] },
    ]);
  });
});

describe("refusing a file", () => {
  it.each([
    ["it is empty", " \n"],
    ["it is empty", Buffer.alloc(100)],
    ["merge-conflict markers", clean.replace(' "cells"', '<<<<<<< HEAD\n "cells"')],
    ["a web page", "\n<!DOCTYPE html><html></html>"],
    ["Git LFS pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:0"],
    ["not UTF-8", Buffer.from(clean, "latin1")],
    ["not a notebook", "console.log(1)"],
    ["JSON, but not a notebook", '{ "name": "package" }'],
    ["not valid JSON at line 5", clean.replace('"markdown",', '"markdown"')],
    ["not valid JSON at line 4", clean.replace('"markdown"', '"markdown')],
    ["not valid JSON at line 4", clean.replace('"markdown"', "markdown")],
    ["not valid JSON at line 4", clean.replace('"markdown"', '\x1b[1m"markdown"')],
    ["line 4 (invalid comment token)", clean.replace('"markdown",', '"markdown", // mine')],
    ["line 2 (property name expected)", '{"cells": [],\n}'],
    ["line 2 (end of file expected)", '{"cells": [], "n": NaN}\n}'],
    ['the type "Code ", which should be "code"', clean.replace('"markdown"', '"Code "')],
    ["format 5", file({ nbformat: 5 })],
    ["the source of cell 2 should be text", file({ cells: [cell, { ...cell, source: 1 }] })],
    ["nested deeper than the limit", `{"cells":${"[".repeat(100_000)}`],
  ])("says: %s", async (message, content) => {
    const path = join(temporaryFolder(), "bad.ipynb");
    writeFileSync(path, content);
    const { status, stderr } = await workbook(["run", path]);
    expect(stderr).toContain(`workbook: cannot read ${path}: `);
    expect(stderr).toContain(message);
    expect([status, stderr.split("\n").length]).toEqual([2, 2]);
  });

  it("knows a cut-off file, wherever the cut is", () => {
    const bytes = Buffer.from(clean);
    for (let end = 1; end < bytes.length; end++) {
      expect(() => parse(bytes.subarray(0, end))).toThrow("cut off");
    }
  });

  it("names the size limit", async () => {
    const path = join(temporaryFolder(), "huge.ipynb");
    writeFileSync(path, clean);
    truncateSync(path, 100 * 2 ** 20 + 1);
    await expect(readNotebook(path)).rejects.toThrow("larger than the limit of 100 MB");
  });
});

describe("fuzzing the reader", () => {
  const sound = fc
    .oneof(anyNotebook, fc.constant(version3))
    .map((notebook) => JSON.stringify(notebook));

  let opened;
  beforeEach(() => void (opened = 0));

  function readsOrRefuses(content) {
    let notebook;
    try {
      notebook = parse(content);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return expect(error.message).toMatch(/^cannot read n\.ipynb: \S/);
    }
    const saved = serializeNotebook(notebook);
    expect(serializeNotebook(parse(saved))).toBe(saved);
    opened++;
  }

  it("with damaged bytes", () => {
    const damage = (text, at, removed, added) => {
      const bytes = [...Buffer.from(text)];
      bytes.splice(at % bytes.length, removed, ...added);
      readsOrRefuses(bytes);
    };
    fc.assert(fc.property(sound, fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 }), damage), {
      numRuns: 1000,
    });
    expect(opened).toBeGreaterThan(30);
  });

  it("with a wrong value anywhere", () => {
    const swap = (text, at, wrong) => {
      let values = 0;
      JSON.parse(text, () => values++);
      let left = at % values;
      readsOrRefuses(
        JSON.stringify(JSON.parse(text, (_, value) => (left-- === 0 ? wrong : value))),
      );
    };
    fc.assert(fc.property(sound, fc.nat(), fc.jsonValue({ maxDepth: 1 }), swap), { numRuns: 2000 });
    expect(opened).toBeGreaterThan(400);
  });
});
