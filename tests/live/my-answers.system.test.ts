import { expect, it } from "vitest";
import { lessonPage, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, download, sourceOf } from "./support.js";

describeWith([chromium], "My answers", () => {
  const open = useBrowser();

  it("is a short page, which Open takes back", async () => {
    const lesson = await lessonPage("03-stack-sequences");
    const { page } = await open(lesson);
    await cellOf(page, "turn-c").locator("textarea").first().fill("Impossible: 1 lies on 0");
    const { path } = await download(page, "My answers");

    const { page: sheet } = await open({ path });
    const shown = await sheet.locator("body").innerText();
    expect(shown).toMatch(/4 6 8 7 5 3 2 9 0 1.*Impossible: 1 lies on 0/s);
    expect(shown.length).toBeLessThan(400);

    const { page: other } = await open(lesson);
    await other.locator('input[type="file"]').setInputFiles(path);
    await expect.poll(() => sourceOf(cellOf(other, "turn-c"))).toContain("1 lies on 0");
  });
});
