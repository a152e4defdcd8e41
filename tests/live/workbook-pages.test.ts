import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import { download, faults, patiently, runAll, textOutputs } from "./support.js";

const names = readdirSync(join(root, "notebooks"))
  .filter((file) => file.endsWith(".ipynb"))
  .map((file) => file.replace(".ipynb", ""));
const notebookOf = (name) => join(root, "notebooks", `${name}.ipynb`);

describeWith([chromium], "the workbook's pages", () => {
  const open = useBrowser();
  const folder = temporaryFolder();
  beforeAll(async () => {
    const exporting = await workbook(["export", ...names.map(notebookOf), "--output-dir", folder]);
    expect(exporting).toMatchObject({ status: 0 });
  });

  it.each(names)("%s runs as on the kernel, and stays accessible", async (name) => {
    const path = join(folder, `${name}.html`);
    expect(statSync(path).size).toBeLessThan(3_000_000);
    const { page, problems } = await open({ path }, { viewport: { width: 375, height: 700 } });
    await runAll(page);
    expect(await page.locator('.nb-code:not([data-state="ran"])').count()).toBe(0);
    const saved = textOutputs(readFileSync(notebookOf(name), "utf8"));
    expect(textOutputs((await download(page, "Notebook")).text)).toEqual(saved);
    await expect.poll(() => page.locator(".nb-chart .nb-note").count(), patiently).toBe(0);

    for (const box of await page.getByLabel("Show all solutions").all()) await box.check();
    await page.locator(".nb-source").first().click();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await seriousFindings(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(faults(problems)).toEqual([]);
  });
});
