import { expect, it } from "vitest";
import { lessonPage, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, press } from "./support.js";

describeWith([chromium], "a lesson's page", () => {
  const open = useBrowser();

  it("shows only its own instructions, and no imports", async () => {
    const { page } = await open(await lessonPage("05-radix-sort"));
    const text = await page.locator("main").innerText();
    expect(text).toContain("New questions sets more");
    expect(text).not.toMatch(/backticks|key: true|yoursOr|import \{ chart/);
  });

  it("tells the index what is next by its heading", async () => {
    const { page } = await open(await lessonPage("03-stack-sequences"));
    await cellOf(page, "turn-b").locator("textarea").first().fill("possible");
    const notes = () => page.evaluate(() => JSON.stringify(Object.values(localStorage)));
    await expect.poll(notes).toContain("Sequence A");
  });

  it("shades the edge of a table that is too wide for a phone", async () => {
    const viewport = { width: 320, height: 640 };
    const { page } = await open(await lessonPage("00-start-here"), { viewport });
    const cell = cellOf(page, "step-through");
    await cell.scrollIntoViewIfNeeded();
    await press(cell, "Show as a table");
    const table = cell.locator(".wb-table");
    expect(await table.evaluate((one) => one.scrollWidth > one.clientWidth)).toBe(true);
    expect(await table.evaluate((one) => getComputedStyle(one).backgroundImage)).toMatch(
      /gradient/,
    );
  });
});
