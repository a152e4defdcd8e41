import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { resultsOf } from "../../lib/page/results.js";
import {
  code,
  display,
  markdown,
  seriousFindings,
  tagged,
  useBrowser,
  writeNotebook,
} from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const type = "application/vnd.algorithms-workbook.result+json";
const result = (id, verdict, more = {}) => ({
  version: 1,
  id,
  title: `Part ${id}`,
  verdict,
  message: "<why>",
  ...more,
});
const saved = (...args) => display({ [type]: result(...args) });

describe("a hand-in's results", () => {
  const verdicts = (cells) => resultsOf(cells).map(({ title, verdict }) => `${title}: ${verdict}`);

  it("count an exercise's last result, and none from a solution or of another version", () => {
    const cells = [
      code("", [saved("A", "wrong"), saved("B", "not-attempted")]),
      code("", [
        saved("A", "correct"),
        saved("C", "correct", { version: 2 }),
        saved("D", "toString"),
      ]),
      tagged("solution", code("", [saved("B", "correct")])),
    ];
    expect(verdicts(cells)).toEqual(["Part A: correct", "Part B: not-attempted"]);
  });

  it("still count an exercise whose check was deleted", () => {
    const cells = [markdown("## Part A"), tagged("exercise", code("// gone"))];
    expect(verdicts(cells)).toEqual(["Part A: unchecked"]);
  });

  it("do not pass an exercise whose cell ended in an error", () => {
    const error = { output_type: "error", ename: "E", evalue: "v", traceback: [] };
    const cells = [
      tagged("exercise", code("", [saved("A", "correct"), error])),
      markdown("## Part B\r\n\r\n```python\r\n# a comment\r\n```"),
      tagged("exercise", code("", [error])),
      code("", [error]),
    ];
    expect(verdicts(cells)).toEqual(["Part A: error", "Part B: error"]);
  });
});

describeWith([chromium], "export --execute --no-solutions", () => {
  const open = useBrowser();
  const reporting = (...args) =>
    code(`require("tslab").display.raw("${type}", ${JSON.stringify(result(...args))});`, [
      saved(args[0], "correct"),
    ]);

  async function handIn(cells, ...flags) {
    const folder = temporaryFolder();
    const notebook = writeNotebook(join(folder, "work.ipynb"), cells);
    const outcome = await workbook(["export", "--execute", "--no-solutions", notebook, ...flags]);
    const path = join(folder, "work.html");
    const { page } = await open({ path });
    const summary = await page.locator(".nb-summary :is(caption, tr)").allInnerTexts();
    return {
      ...outcome,
      page,
      html: readFileSync(path, "utf8"),
      summary: summary.map((row) => row.replace(/\s+/g, " ")),
    };
  }

  it("sums up fresh results, and holds nothing of the solutions", async () => {
    const { status, html, summary, page } = await handIn([
      markdown("# My work"),
      tagged("exercise", reporting("A", "correct")),
      tagged("exercise", reporting("B", "wrong")),
      tagged("solution", code('const shared = "later"; console.log("Spoiler");')),
      tagged("solution", markdown("Spoiler")),
      code("console.log(shared + shared)"),
    ]);
    expect(status).toBe(0);
    expect(summary).toEqual(["1 of 2 exercises passed", "Part A ✓ Passed", "Part B <why> ✗ Wrong"]);
    expect(html).not.toContain("Spoiler");
    expect(html).toContain("laterlater");
    expect(await page.getByRole("button").count()).toBe(0);
    expect(await seriousFindings(page)).toEqual([]);
  });

  it("is still written, with status 1, when cells throw, hang or end the kernel", async () => {
    const broken = {
      Throws: 'throw new Error("boom")',
      Hangs: "for (;;) {}",
      Exits: "process.exit(3)",
    };
    const cells = Object.entries(broken).flatMap(([title, source]) => [
      markdown(`## ${title}`),
      tagged("exercise", code(source)),
    ]);
    const { status, stderr, summary } = await handIn(
      [...cells, reporting("Z", "correct")],
      "--timeout",
      "8",
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/cell 2 failed[^]*cell 4 timed out[^]*cell 6 did not finish/);
    expect(summary).toEqual([
      "1 of 4 exercises passed",
      "Throws Error: boom ✗ Error",
      "Hangs Timeout: This cell did not finish within the time limit. ✗ Error",
      "Exits Crash: This cell ended the kernel. ✗ Error",
      "Part Z ✓ Passed",
    ]);
  });
});
