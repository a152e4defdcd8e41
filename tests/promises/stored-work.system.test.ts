// Work that people have saved. The files in released/ came from version 0.1.0: never make them again.
import { join } from "node:path";
import { expect, it } from "vitest";
import { cellOf, run, sourceOf } from "../live/support.js";
import { useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import edits from "./released/saved-edits.json";

describeWith([chromium], "edits saved in a browser", () => {
  const open = useBrowser();

  it("open in today's page, with their pass, and run", async () => {
    const folder = temporaryFolder();
    await workbook(["export", "notebooks/00-start-here.ipynb", "--output-dir", folder]);
    const { page } = await open({ path: join(folder, "00-start-here.html") });
    await page.evaluate((saved) => void Object.assign(localStorage, saved), edits);
    await page.reload();
    for (const [key, saved] of Object.entries(edits)) {
      const id = JSON.parse(key.slice(key.indexOf("["))).at(-1);
      expect(await sourceOf(cellOf(page, id))).toBe(JSON.parse(saved).source);
    }
    expect(await page.getByText("1 of 1 exercise passed").count()).toBe(1);
    expect(await run(cellOf(page, "sum-turn"))).toContain("Correct.");
  });
});
