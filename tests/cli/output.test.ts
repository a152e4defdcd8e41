import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeComment } from "../../lib/document/comment.js";
import { radixAnswer } from "../../lib/index.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const cwd = temporaryFolder();
const read = (name) => readFileSync(join(cwd, name), "utf8");

test.each([
  ["new/a.md", [], /^# What do these/],
  ["a.TEX", [], /\\documentclass/],
  ["A.java", [], /^\/\*\n \* What do these/],
  ["a.txt", ["--format", "json"], /^{"printed":\["é"\]/],
])("--output %s %j", async (name, flags, start) => {
  const result = await workbook(["stack", "--run", "é -", "--output", name, ...flags], { cwd });
  expect(result).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(read(name)).toMatch(start);
});

test("--output never replaces the input or a program, and writes nothing for bad input", async () => {
  writeFileSync(join(cwd, "q.txt"), "2 1");
  writeFileSync(join(cwd, "Mine.java"), "/* mine */ class Mine {}");
  for (const [file, output, cause] of [
    ["q.txt", "./q.txt", /this command's input/],
    ["q.txt", "Mine.java", /holds code/],
    ["q.txt", "q.pdf", /\.pdf file cannot be written/],
    ["none.txt", "out.txt", /cannot read/],
  ]) {
    const result = await workbook(["stack", "--file", file, "--output", output], { cwd });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  }
  expect([read("q.txt"), read("Mine.java")]).toEqual(["2 1", "/* mine */ class Mine {}"]);
  expect(existsSync(join(cwd, "out.txt"))).toBe(false);
});

test("no value can close a comment", () => {
  const values = ["*/", "**//", "\\u002a\\u002f", "\\\\\\uu000a", "a*", "/b", "\\user"];
  const comment = [...writeComment(radixAnswer(values))].join("");
  expect(comment.indexOf("*/")).toBe(comment.length - 3);
  expect(comment).not.toContain("\\u");
});
