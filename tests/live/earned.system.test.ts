import { beforeAll, expect, it } from "vitest";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { readHandIn } from "../../lib/page/hand-in.js";
import { code, exported, markdown, tagged, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import {
  agreeing,
  cellOf,
  download,
  idle,
  openFile,
  outputOf,
  patiently,
  press,
  run,
  scoreOf,
  sourceOf,
  write,
} from "./support.js";

const paper =
  'checkPractice({ seed: 1 }, [\n  { kind: "minsteps", answer: `` },\n  { kind: "radix", answer: `` },\n]);';
const lesson = [
  markdown("# Lesson"),
  code('import { chart, check, checkPractice, show, todo, yoursOr } from "algorithms-workbook";'),
  { ...tagged("exercise", code('check("warm-up", () => todo());')), id: "sum" },
  { ...code('const table = "ours";\nyoursOr("warm-up", () => 0);'), id: "later" },
  code(paper, [], { id: "paper", metadata: { tags: ["exercise", "practice"] } }),
];
const right = 'check("warm-up", (n) => (n * (n + 1)) / 2);';
const slow = `await new Promise((resolve) => setTimeout(resolve, 2000));\n${right}`;

describeWith([chromium], "what a learner has earned", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await exported(lesson, { flags: ["--execute"] })));

  async function passed(source) {
    const { page } = await open(file);
    expect(await run(cellOf(page, "sum"), source)).toMatch(/^Correct/);
    await page.reload();
    return page;
  }
  const running = (page) =>
    page.locator('[data-cell-id="sum"][data-state="running"]').waitFor(patiently);

  it("outlasts the page's patience, for a hand-in and for a later cell", async () => {
    const page = await passed(slow);
    await page.clock.install();
    const hurry = () => running(page).then(() => page.clock.fastForward(60_000));
    await Promise.all([hurry(), run(cellOf(page, "later"))]);
    expect(await outputOf(cellOf(page, "later"))).toContain("Using your");
    const [{ text }] = await Promise.all([download(page, "Hand-in"), hurry()]);
    expect(readHandIn(text, "it").results[0].verdict).toBe("correct");
  });

  it("stands during Run all, and after Stop", async () => {
    const page = await passed(slow);
    await press(page, "Run all");
    await running(page);
    await page.locator(".nb-stop").dispatchEvent("click");
    expect(await outputOf(cellOf(page, "sum"))).toMatch(/^Correct/);
    await press(page, "Run all");
    await running(page);
    const during = await download(page, "Notebook");
    await page.reload();
    expect(await outputOf(cellOf(page, "sum"))).toMatch(/^Correct/);
    const { page: fresh } = await open(file);
    await openFile(fresh, during);
    expect(await scoreOf(fresh)).toMatch(/^1 of/);
  });

  it("is not told, after a reload, that it has yet to pass", async () => {
    const { page } = await open(file);
    expect(await outputOf(cellOf(page, "later"))).toContain("until you pass");
    expect(await outputOf(cellOf(await passed(right), "later"))).toMatch(
      /^This ran with the library's code/,
    );
  });

  it("keeps the other marks of a paper while one answer is typed", async () => {
    const { page } = await open(file);
    const cell = cellOf(page, "paper");
    const box = (i) => cell.getByLabel(`Your answer to question ${i + 1}`);
    await cell.scrollIntoViewIfNeeded();
    for (const [i, { key }] of questionsOn(readPaper(paper)).entries()) await box(i).fill(key);
    await press(cell, "Check all");
    await idle(page);
    expect(await scoreOf(page)).toMatch(/^2 of 3/);
    await box(0).fill("1");
    expect(await scoreOf(page)).toMatch(/^1 of 3/);
    await page.reload();
    expect(await scoreOf(page)).toMatch(/^1 of 3/);
    const { page: fresh } = await open(file);
    await openFile(fresh, await download(page, "Notebook"));
    expect(await scoreOf(fresh)).toMatch(/^1 of 3/);
  });

  it("includes an added cell's outputs, over a reload, Open and an undone Delete", async () => {
    const { page } = await open(file);
    await press(cellOf(page, "later"), "Add cell");
    const source = `console.log(6 * 7);
show(chart({ title: "Two", x: "x", y: "y", lines: { a: [{ x: 1, y: 1 }, { x: 2, y: 4 }] } }));`;
    async function expectOutputs(page) {
      const own = page.locator(".nb-own");
      await own.scrollIntoViewIfNeeded();
      await own.locator(".nb-chart svg").waitFor(patiently);
      expect([await sourceOf(own), await outputOf(own)]).toEqual([
        source,
        expect.stringMatching(/^42/),
      ]);
      expect(await own.locator(".nb-state").textContent()).toBe("Ran");
    }
    expect(await run(page.locator(".nb-own"), source)).not.toContain("Error");
    await page.reload();
    await expectOutputs(page);
    await press(agreeing(page).locator(".nb-own"), "Delete");
    expect(await page.locator(".nb-own").count()).toBe(0);
    await press(page, "Undo");
    await page.reload();
    await expectOutputs(page);
    for (const kind of ["Notebook", "Hand-in"]) {
      const { page: fresh } = await open(file);
      await openFile(fresh, await download(page, kind));
      await expectOutputs(fresh);
    }
  });

  it("is what an added cell sees, where the lesson has the same name", async () => {
    const { page } = await open(file);
    await press(cellOf(page, "later"), "Add cell");
    expect(await run(page.locator(".nb-own"), "table")).toBe("ours");
    await write(cellOf(page, "sum"), `const table = "mine";\n${right}`);
    expect(await run(page.locator(".nb-own"))).toBe("mine");
  });
});
