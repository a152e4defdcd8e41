// A heap and a search tree, worked by hand in a page.
import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, faults, press, run } from "./support.js";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const written = (id, input) =>
  code(`checkWritten("${id}", "${input}", \`\n\`);`, [], {
    id,
    metadata: { tags: ["exercise", "written-answer"] },
  });
const answerIn = (cell) => cell.getByRole("textbox", { name: /^Your answer/ }).inputValue();
const boxOf = (cell, name) => cell.getByRole("textbox", { name, exact: true });

describeWith([chromium], "trees by hand", () => {
  const open = useBrowser();
  let lesson;
  beforeAll(async () => {
    lesson = await exported([
      markdown("# Trees"),
      code('import { checkWritten } from "algorithms-workbook";'),
      written("heapify", "9 4 7 1"),
      written("avl", "30 10 20"),
      written("bst", "5 8 9, delete 8"),
    ]);
  });
  async function begin(id, options) {
    const { page, problems } = await open(lesson, options);
    const cell = cellOf(page, id);
    await run(cell);
    return { page, problems, cell };
  }

  it("builds a heap by touching the nodes to swap", async () => {
    const { page, cell } = await begin("heapify", phone);
    for (const [i, pair] of ["41", "91", "94"].entries()) {
      await cell.getByRole("button", { name: "Add a row" }).tap();
      for (const key of pair)
        await cell.getByRole("button", { name: `Step ${i + 1}, swap ${key}` }).tap();
    }
    expect(await answerIn(cell)).toBe("Step 1: 9 1 7 4\nStep 2: 1 9 7 4\nStep 3: 1 4 7 9");
    expect(await boxOf(cell, "Step 3, value 4").inputValue()).toBe("9");
    expect(await run(cell)).toContain("All 3 steps are right");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(await seriousFindings(page)).toEqual([]);
  });

  it("grows an AVL tree by keys, and rotates it by clicks", async () => {
    const { page, problems, cell } = await begin("avl");
    await press(cell, "Add a row");
    await page.keyboard.type("30\n 10\n    20");
    expect(await answerIn(cell)).toMatch(/: 30\n.*: 30 10\n.*: 30 10 20$/);
    expect(await run(cell)).toContain("you did not rotate");
    await boxOf(cell, "Insertion 3 (insert 20), root left right").click();
    const lift = cell.getByRole("button", { name: "Rotate up" }).last();
    await lift.click();
    await lift.click();
    expect(await answerIn(cell)).toMatch(/: 20 10 30$/);
    expect(await run(cell)).toContain("All 3 insertions are right");
    expect(await seriousFindings(page)).toEqual([]);
    expect(faults(problems)).toEqual([]);
  });

  it("keeps a key on the wrong side where it was put, and takes a node out", async () => {
    const { page, cell } = await begin("bst");
    await press(cell, "Add a row");
    await page.keyboard.type("5\n 8");
    expect(await run(cell)).toContain("on the left of 5: you have 8");
    await page.reload();
    await boxOf(cell, "Operation 2 (insert 8), root left").fill("");
    await boxOf(cell, "Operation 2 (insert 8), root right").fill("8");
    await page.keyboard.type("\n    9\n");
    await boxOf(cell, "Operation 4 (delete 8), root right").click();
    await cell.getByRole("button", { name: "Take out" }).last().click();
    expect(await run(cell)).toContain("All 4 operations are right");
  });
});
