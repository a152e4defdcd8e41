import { expect, it } from "vitest";
import { cellOf, faults, outputOf, press } from "../live/support.js";
import { lessonPage, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";

describeWith([chromium], "a hash table worked by hand", () => {
  const open = useBrowser();

  it("names a slip in the slots, and passes once it is put right", async () => {
    const { page, problems } = await open(await lessonPage("12-hashing"));
    const cell = cellOf(page, "double-turn");
    await cell.scrollIntoViewIfNeeded();
    const keys = [9, 20, 31, 42];
    const put = (step, slot, text) => {
      const name = `Insertion ${step + 1} (insert ${keys[step]}), slot ${slot}`;
      return cell.getByRole("textbox", { name, exact: true }).fill(String(text));
    };
    const checked = async (said) => {
      await press(cell, "Run");
      await expect.poll(() => outputOf(cell), { timeout: 60_000 }).toMatch(said);
    };
    // Each row starts as a copy of the last. The last key is put on top of the first.
    for (const [step, slot] of [9, 5, 2, 9].entries()) {
      await press(cell, "Add a row");
      await put(step, slot, keys[step]);
    }
    await checked(/Insertion 4 \(insert 42\) differs at slot 9: you have 42, but it should be 9/);
    await put(3, 9, 9);
    await put(3, 10, 42);
    await checked(/Correct/);
    expect(faults(problems)).toEqual([]);
  });
});
