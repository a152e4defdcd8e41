// Work that people have saved in a browser, or downloaded from a page.
import { beforeAll, describe, expect, it } from "vitest";
import { cellOf, patiently, run, sourceOf } from "../live/support.js";
import { lessonPage, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { released, releasedJson } from "./support.js";

async function restore(page, saved) {
  await page.evaluate((entries) => void Object.assign(localStorage, entries), saved);
  await page.reload();
}

async function expectSources(page, saved) {
  const edits = Object.entries(saved).filter(([key]) => key.includes(".edit:"));
  expect(edits).not.toEqual([]);
  for (const [key, value] of edits) {
    const id = JSON.parse(key.slice(key.indexOf("["))).at(-1);
    expect(await sourceOf(cellOf(page, id))).toBe(JSON.parse(value).source);
  }
}

describeWith([chromium], "in today's page", () => {
  const open = useBrowser();

  it("edits saved by fa054bf open, with their pass, and run", async () => {
    const saved = releasedJson("fa054bf", "saved-edits.json");
    const { page } = await open(await lessonPage("00-start-here"));
    await restore(page, saved);
    await expectSources(page, saved);
    expect(await page.getByText("1 of 1 exercise passed").count()).toBe(1);
    expect(await run(cellOf(page, "sum-turn"))).toContain("Correct.");
  });

  // A written answer, code with a helper in an added cell, and a paper with one right and one wrong.
  describe("work from 06a7034", () => {
    const saved = releasedJson("06a7034", "saved-edits.json");
    let lesson;
    beforeAll(async () => void (lesson = await lessonPage("01-minimum-steps")));

    async function expectWork(page) {
      await expectSources(page, saved);
      expect(await page.locator(".nb-score").textContent()).toMatch(/^3 of \d+ exercises passed/);
      for (const id of ["ten-turn", "recursive-turn"]) {
        expect(await run(cellOf(page, id)), id).toContain("Correct.");
      }
    }

    it("opens from the browser's storage, with the learner's name", async () => {
      const { page } = await open(lesson);
      await restore(page, saved);
      await expectWork(page);
      expect(await page.getByLabel("Your name").inputValue()).toBe("Student A");
    });

    it.each(["download.ipynb", "hand-in.html"])("opens from %s", async (file) => {
      const { page } = await open(lesson);
      await page.locator("[type=file]").setInputFiles(released("06a7034", file));
      const notice = () => page.locator(".nb-notice").textContent();
      await expect.poll(notice, patiently).toContain("work in 4 cells");
      await page.reload();
      await expectWork(page);
    });
  });
});
