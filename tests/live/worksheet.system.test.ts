// Worksheets and drafts, in a lesson, a practice paper and the ask page.
import { beforeAll, expect, it } from "vitest";
import { RESULT_TYPE } from "../../lib/marking/result.js";
import { packForm } from "../../lib/trace/worksheet.js";
import { code, display, exported, markdown, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, faults, press } from "./support.js";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const written = (id, question, outputs = []) =>
  code(`checkWritten(${question}, \`\n\`);`, outputs, {
    id,
    metadata: { tags: ["exercise", "written-answer"] },
  });

/** A question that the page knows only by the form in its cell's output. */
function formOnly(id, column, start) {
  const columns = [{ name: "table", labels: ["table"], width: 5, ...column }];
  const form = packForm({ unit: "Step", columns, keys: [7, 12, 9], start: { table: start } });
  const record = { version: 1, id, title: id, verdict: "not-attempted", message: "", form };
  return written(id, `"${id}", "7 12 9"`, [display({ [RESULT_TYPE]: record })]);
}

const textOf = (scope) => scope.getByRole("textbox", { name: /^Your answer/ });
const boxOf = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const paste = (box, text) =>
  box.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

describeWith([chromium], "worksheets", () => {
  const open = useBrowser();
  let lesson;
  beforeAll(async () => {
    lesson = await exported([
      markdown("# Worksheets\n\n## One\n\n## Two"),
      code('import { checkPractice, checkWritten } from "algorithms-workbook";'),
      formOnly("probing", { shape: "row", gap: "_" }, Array(5).fill(null)),
      formOnly("chaining", { shape: "chains" }, [[], [], [], [], []]),
    ]);
  });

  it("is filled in by keyboard from a form alone, each row a copy of the last", async () => {
    const { page, problems } = await open(lesson);
    const cell = cellOf(page, "probing");
    await press(cell, "Add a row");
    await page.keyboard.type("  7\n   12\n");
    for (const key of [
      "ArrowUp",
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
      "ArrowRight",
      "ArrowRight",
      "9",
    ])
      await page.keyboard.press(key);
    const answer = "Step 1: _ _ 7 _ _\nStep 2: _ _ 7 12 _\nStep 3: _ _ 7 12 9";
    expect(await textOf(cell).inputValue()).toBe(answer);
    await page.reload();
    await press(cell, "Remove the last row");
    expect(await textOf(cell).inputValue()).toBe(answer.replace(/\n.*$/, ""));
    expect(await seriousFindings(page)).toEqual([]);
    expect(faults(problems)).toEqual([]);
  });

  it("is filled in by touch, on a phone", async () => {
    const { page } = await open(lesson, phone);
    const cell = cellOf(page, "chaining");
    for (const [name, text] of [
      ["Step 1 2", "7"],
      ["Step 2 2", "7 12"],
    ]) {
      await cell.getByRole("button", { name: "Add a row" }).tap();
      await boxOf(cell, name).tap();
      await boxOf(cell, name).fill(text);
    }
    expect(await textOf(cell).inputValue()).toBe("Step 1: 2: 7\nStep 2: 2: 7 12");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  it("takes pasted rows, keeps notes, and never changes what it cannot read", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "probing");
    await textOf(cell).fill("Note: mod 5\nStep 1: _ _ _ _ _");
    const first = boxOf(cell, "Step 1, slot 0");
    await first.focus();
    await page.keyboard.insertText("_\t\t7");
    await paste(boxOf(cell, "Step 1, slot 0"), "Step 2: _ _ 7 12 _");
    await paste(first, "it goes\nsomewhere");
    const answer = "Step 1: _ _ 7 _ _\nStep 2: _ _ 7 12 _\nNote: mod 5";
    expect(await textOf(cell).inputValue()).toBe(answer);
    expect(await cell.innerText()).toContain("could not be read as rows");

    await textOf(cell).fill("Then 9 goes last, I think");
    expect(await first.isDisabled()).toBe(true);
    await cell.getByRole("button", { name: "Add a row" }).click({ force: true });
    expect(await textOf(cell).inputValue()).toBe("Then 9 goes last, I think");
  });
});
