import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { workbook } from "../support/workbook.js";
import { folderWith } from "./support.js";

it("says how to get a JDK, and writes starters without one, but over no file", async () => {
  const options = { cwd: folderWith({ "MyQueue.java": "mine" }), env: { PATH: "", JAVA_HOME: "" } };
  const made = await workbook(["java", "init", "."], options);
  expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining("Kept your MyQueue") });
  expect(readFileSync(join(options.cwd, "MyQueue.java"), "utf8")).toBe("mine");
  const { status, stderr } = await workbook(["java", "check", "MinSteps.java"], options);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/needs a JDK.*adoptium/)]);
});
