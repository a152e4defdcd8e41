import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { imageWidths, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";

const folder = join(root, "notebooks");
const files = readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const site = temporaryFolder();
const pageOf = (file) => ({ path: join(site, file.replace(/ipynb$/, "html")) });

function contentsOf(file) {
  const { cells } = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const outputs = cells.flatMap((cell) => cell.outputs ?? []);
  const charts = outputs.filter(({ data }) => data?.["application/vnd.vegalite.v5+json"]);
  return { cells: cells.length, charts: charts.length };
}

const unfold = (page) =>
  page.locator("main details").evaluateAll((all) => all.forEach((part) => (part.open = true)));

describeWith([chromium], "the workbook's own pages, opened from disk", () => {
  const open = useBrowser();
  beforeAll(async () => {
    const result = await workbook(["export", ...files, "--output-dir", site], { cwd: folder });
    expect(result.status).toBe(0);
  });

  it.each(files)("%s is whole with scripts off", async (file) => {
    const { cells, charts } = contentsOf(file);
    const { page, problems } = await open(pageOf(file), { javaScriptEnabled: false });
    expect(await page.locator(".nb-cell").count()).toBe(cells);
    expect(await page.locator(".nb-chart > [role=img] > svg:has(path)").count()).toBe(charts);
    expect(await imageWidths(page)).not.toContain(0);
    expect(await page.locator(".nb-note, .nb-tex, .nb-error").allTextContents()).toEqual([]);
    expect(problems).toEqual([]);
  });

  it.each(files)("%s is interactive, accessible and quiet on a phone", async (file) => {
    const phone = { viewport: { width: 375, height: 800 }, colorScheme: "dark" };
    const { page, problems } = await open(pageOf(file), phone);
    await unfold(page);
    for (let index = 0; index < contentsOf(file).charts; index++) {
      const chart = page.locator(".nb-chart").nth(index);
      await chart.scrollIntoViewIfNeeded();
      await chart.locator(".vega-embed").hover();
      expect(await page.locator("#vg-tooltip-element.visible").innerText()).toMatch(/\d[^]*\d/);
      await page.mouse.move(0, 0);
      expect(await page.locator("#vg-tooltip-element.visible").count()).toBe(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousFindings(page)).toEqual([]);
    expect(problems).toEqual([]);
  });
});
