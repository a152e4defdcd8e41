import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";

describeWith([chromium], "a page", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await exported([markdown("# Lesson"), code("6 * 7")])));

  it("tells a browser that is too old so, and stays readable", async () => {
    const { page } = await open(file);
    const text = () => page.locator("main").innerText();
    expect(await text()).not.toContain("too old");
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.reload();
    expect(await text()).toMatch(/^This browser is too old[^]*Lesson\s+6 \* 7/);
    expect(await page.locator("button").count()).toBe(0);
  });

  it.each([240, 280, 320, 390, 600])("opens Download on a screen %i wide", async (width) => {
    const { page } = await open(file, { viewport: { width, height: 600 }, hasTouch: true });
    await page.getByText("Download", { exact: true }).click();
    const list = await page.locator(".nb-toolbar .nb-menu > div").boundingBox();
    expect(list.x).toBeGreaterThanOrEqual(0);
    expect(list.x + list.width).toBeLessThanOrEqual(width);
  });
});
