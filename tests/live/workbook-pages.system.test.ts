import { readFileSync, statSync } from "node:fs";
import { expect, it } from "vitest";
import { imageWidths, seriousFindings, useBrowser } from "../page/support.js";
import { chosenNotebooks, notebookPath, savedNotebook } from "../support/notebooks.js";
import { chromium, describeWith } from "../support/programs.js";
import { builtPage } from "../support/site.js";
import { download, faults, patiently, runAll, textOutputs } from "./support.js";

function contentsOf(name) {
  const { cells } = savedNotebook(name);
  const outputs = cells.flatMap((cell) => cell.outputs ?? []);
  const charts = outputs.filter(({ data }) => data?.["application/vnd.vegalite.v5+json"]);
  return { cells: cells.length, charts: charts.length };
}

describeWith([chromium], "the workbook's pages", () => {
  const open = useBrowser();

  it.each(chosenNotebooks)("%s is whole with scripts off", async (name) => {
    const { cells, charts } = contentsOf(name);
    const { page, problems } = await open(builtPage(name), { javaScriptEnabled: false });
    expect(await page.locator(".nb-cell").count()).toBe(cells);
    expect(await page.locator(".nb-chart > [role=img] > svg:has(path)").count()).toBe(charts);
    expect(await imageWidths(page)).not.toContain(0);
    expect(await page.locator(".nb-note, .nb-tex, .nb-error").allTextContents()).toEqual([]);
    expect(problems).toEqual([]);
  });

  it.each(chosenNotebooks)(
    "%s runs as on the kernel, and stays accessible on a phone",
    async (name) => {
      const { path } = builtPage(name);
      expect(statSync(path).size).toBeLessThan(3_000_000);
      const { page, problems } = await open({ path }, { viewport: { width: 375, height: 700 } });
      await runAll(page);
      expect(await page.locator('.nb-code:not([data-state="ran"])').count()).toBe(0);
      const saved = textOutputs(readFileSync(notebookPath(name), "utf8"));
      expect(textOutputs((await download(page, "Notebook")).text)).toEqual(saved);
      await expect.poll(() => page.locator(".nb-chart .nb-note").count(), patiently).toBe(0);

      await page
        .locator("main details:not(.nb-toolbar *)")
        .evaluateAll((all) => all.forEach((one) => (one.open = true)));
      for (let index = 0; index < contentsOf(name).charts; index++) {
        const chart = page.locator(".nb-chart").nth(index);
        await chart.scrollIntoViewIfNeeded();
        await chart.locator(".vega-embed").hover();
        expect(await page.locator("#vg-tooltip-element.visible").innerText()).toMatch(/\d[^]*\d/);
        await page.mouse.move(0, 0);
        expect(await page.locator("#vg-tooltip-element.visible").count()).toBe(0);
      }
      // The revision paper shows no code. A first cell may lie under the open Download menu.
      const code = (await page.locator(".nb-source:visible").all()).at(-1);
      await code?.click();
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect(await seriousFindings(page)).toEqual([]);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      expect(faults(problems)).toEqual([]);
    },
  );
});
