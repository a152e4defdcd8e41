import { beforeAll, expect, it } from "vitest";
import { bundleOf } from "../../lib/document/show.js";
import { chart } from "../../lib/index.js";
import { withChartSvg } from "../../lib/kernel/chart-svg.js";
import { chromium, describeWith } from "../support/programs.js";
import { barChart, exported, markdown, showing, useBrowser } from "./support.js";

const longText = markdown("A line.\n\n".repeat(200));

describeWith([chromium], "a chart in a page", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => {
    const line = (times, xs) => xs.map((x) => ({ x, y: times * x }));
    const lines = { 'the "slow" one': line(1000, [1, 2, 3]), third: line(1 / 3, [1, 2, 3]) };
    const made = chart({
      title: "T",
      x: "Size of the input",
      y: "t",
      lines,
      bars: { few: line(1, [1, 3]) },
    });
    file = await exported([longText, showing(await withChartSvg(bundleOf(made)))]);
  });

  it("leaves Vega packed until it comes into view, and prints without it", async () => {
    const { page } = await open(file);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".nb-chart svg:has(path)").isVisible()).toBe(true);
    await page.emulateMedia({ media: "screen" });
    const isUnpacked = () => page.evaluate(() => Symbol.for("algorithms-workbook.pack") in window);
    expect(await isUnpacked()).toBe(false);
    await page.locator(".nb-chart").scrollIntoViewIfNeeded();
    await page.locator(".vega-embed").waitFor();
    expect(await isUnpacked()).toBe(true);
  });

  it("is drawn out of view if it has no picture to print", async () => {
    const bare = showing({ "application/vnd.vegalite.v5+json": barChart() });
    const { page } = await open(await exported([longText, bare]));
    await page.locator(".vega-embed").waitFor();
    expect(await page.evaluate("scrollY")).toBe(0);
  });

  it("answers a tap with every series, on the screen and in its colours", async () => {
    const phone = { viewport: { width: 375, height: 700 }, hasTouch: true, colorScheme: "dark" };
    const { page, problems } = await open(file, phone);
    await page.locator(".nb-chart").scrollIntoViewIfNeeded();
    await page.locator(".vega-embed .mark-symbol path").nth(1).tap({ force: true });
    const tooltip = page.locator("#vg-tooltip-element.visible");
    expect(await tooltip.locator("td").allTextContents()).toEqual(
      ["Size of the input", "2", "the ″slow″ one", "2,000", "third", "0.6667", "few", "–"], // prettier-ignore
    );
    const { x, width } = await tooltip.boundingBox();
    expect([x >= 0, x + width <= 375]).toEqual([true, true]);
    expect(await tooltip.evaluate((box) => getComputedStyle(box).backgroundColor)).toBe(
      "rgb(33, 34, 37)",
    );
    await page.getByText("A line.").last().tap();
    expect(await tooltip.count()).toBe(0);
    expect(problems).toEqual([]);
  });
});
