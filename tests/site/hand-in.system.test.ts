import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  code,
  markdown,
  seriousFindings,
  tagged,
  useBrowser,
  writeNotebook,
} from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { result, saved, type } from "./support.js";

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
