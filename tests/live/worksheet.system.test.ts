// Worksheets and drafts, in a lesson, a practice paper and the ask page.
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { RESULT_TYPE } from "../../lib/marking/result.js";
import { packForm } from "../../lib/trace/worksheet.js";
import {
  code,
  display,
  exported,
  markdown,
  seriousFindings,
  useBrowser,
  writeNotebook,
} from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { cellOf, download, faults, idle, outputOf, press, run, sourceOf } from "./support.js";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const written = (id, question, outputs = [], options = "") =>
  code(`checkWritten(${question}, \`\n\`${options});`, outputs, {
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

const QUEUE = "push 1, push 8, pop, push 3, peek, empty";
const PROSE = "I think the pop gives 1.\nThen the peek gives 3.\nAnd so empty gives false.";
const CONFIRM = "Yes, that is my answer";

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
      written("queue", `"queue", "${QUEUE}"`),
      written("radix", '"radix", "245, 163, 207, 109, 243, 9, 26, 33, 3"'),
      written("one-pass", '"radix", "31 12 21"', [], ", { pass: 2 }"),
      written("last-distances", '"dijkstra", "A-B 1, B-C 2"', [], ', { after: "last" }'),
      written("pile", '"minsteps", 10'),
      code('checkPractice({ seed: 7 }, [{ kind: "queue", answer: `` }]);', [], {
        id: "paper",
        metadata: { tags: ["exercise", "practice"] },
      }),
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

  it("starts with the result where one pass is asked for", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "one-pass");
    // The form of a question with options comes with its first result.
    await run(cell);
    await press(cell, "Add a row");
    await page.keyboard.type("12 21 31\n");
    expect(await textOf(cell).inputValue()).toBe("Result: 12 21 31");
    await paste(cell.locator(".nb-sheet-rows input:enabled").first(), "31 21 12\n12 21 31");
    expect(await textOf(cell).inputValue()).toBe("Pass 1 (ones): 31 21 12\nResult: 12 21 31");
    expect(await run(cell)).toMatch(/^Correct\./);
    await textOf(cell).fill("Homework 3 solutions\nResult: 12 21 31");
    expect(await cell.locator(".nb-sheet-rows input:enabled").count()).toBeGreaterThan(0);
  });

  it("takes a click on a vertex for a step, where only the result is asked for", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "last-distances");
    await run(cell);
    for (const name of ["Vertex A", "Vertex B"]) await press(cell, name);
    expect(await textOf(cell).inputValue()).toMatch(
      /^Step 1, settled: A\n[^]*Step 2, settled: B$/m,
    );
  });

  it("writes answers that are marked correct", async () => {
    const { page } = await open(lesson);
    const typed = {
      queue: "1\n8\nfalse\n",
      radix:
        "163, 243, 33, 3, 245, 26, 207, 109, 9\n3 207 109 9 26 33 243 245 163\n3 9 26 33 109 163 207 243 245",
    };
    for (const [id, keys] of Object.entries(typed)) {
      await press(cellOf(page, id), "Add a row");
      await page.keyboard.type(keys);
      expect(await run(cellOf(page, id)), id).toMatch(/^Correct\./);
    }
  });

  it("shows prose as a draft, which is never wrong, and is correct once it is corrected", async () => {
    const { page, problems } = await open(lesson);
    const cell = cellOf(page, "queue");
    await textOf(cell).fill(PROSE);
    expect(await run(cell)).toContain("Is this what you meant?");
    expect(await page.locator('.nb-marks [aria-label$="To confirm"]').count()).toBe(1);
    const { page: handIn } = await open(await download(page, /Hand-in/));
    expect(await handIn.locator(".nb-summary").innerText()).toContain("To confirm");
    for (const one of [page, handIn])
      expect(await one.locator("main").innerText()).not.toMatch(/wrong/i);
    expect(await seriousFindings(page)).toEqual([]);

    await page.reload();
    expect(await textOf(cell).inputValue()).toBe(PROSE);
    await boxOf(cell.locator(".nb-draft"), "Operation 5 (peek)").fill("8");
    await press(cell, CONFIRM);
    await idle(page);
    expect(await outputOf(cell)).toMatch(/^Correct\./);
    expect(await textOf(cell).inputValue()).toContain(PROSE.replace(/^/gm, "Note: "));
    expect(await cell.getByRole("button", { name: CONFIRM }).count()).toBe(0);
    expect(faults(problems)).toEqual([]);
  });

  it("puts a draft in a box where there is no worksheet", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "pile");
    await textOf(cell).fill("I go from 10 to 5, and then to 4, and then to 2, and then to 1.");
    await run(cell);
    await boxOf(cell, "The draft").fill("10 9 3 1");
    await press(cell, CONFIRM);
    await idle(page);
    expect(await outputOf(cell)).toMatch(/^Correct\./);
  });

  it("counts a draft on a paper as a miss only once it is confirmed", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "paper");
    const paper = async () => readPaper(await sourceOf(cell));
    const [{ key }] = questionsOn(await paper());
    await textOf(cell).fill(`I think that the results are ${key.replace(/\d+/, "77")}`);
    await press(cell, "Check");
    expect(await cell.innerText()).toContain("Is this what you meant?");
    expect((await paper()).rows[0].missed).toBeUndefined();
    await press(cell, CONFIRM);
    expect(await cell.locator(".nb-question-mark").innerText()).toMatch(/^Wrong\./);
    expect((await paper()).rows[0].missed).toBeDefined();
  });

  it("corrects a draft on the ask page", async () => {
    const [folder, site] = [temporaryFolder(), temporaryFolder()];
    writeNotebook(join(folder, "lesson.ipynb"), [code(`import "algorithms-workbook";`)]);
    await workbook(["build", folder, "--output-dir", site]);
    const { page, problems } = await open({ path: join(site, "ask.html") }, phone);
    await boxOf(page, "Question").fill(`queue ${QUEUE}`);
    await press(page, "Mark mine first");
    await textOf(page).fill(PROSE);
    await press(page, "Mark it");
    await boxOf(page.locator(".nb-draft"), "Operation 5 (peek)").fill("8");
    await press(page, CONFIRM);
    expect(await page.locator(".nb-marking").innerText()).toMatch(/^Correct\./);
    expect(await boxOf(page, "Operation 5 (peek)").inputValue()).toBe("8");
    expect(faults(problems)).toEqual([]);
  });
});
