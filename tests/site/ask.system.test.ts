import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { topics } from "../../lib/course/topics.js";
import { plainText } from "../../lib/document/model.js";
import { seededRandom } from "../../lib/measure/random.js";
import { answerTo } from "../../lib/topics/topic.js";
import { cellOf, download, faults, press, run, savedBy } from "../live/support.js";
import { code, markdown, seriousFindings, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const phone = { viewport: { width: 375, height: 700 }, hasTouch: true };
const HOLDS_THREE =
  "A stack can hold 3 items. The values 1 to 5 are pushed in order. Which outputs are possible?\n(a) 4 3 2 1 5\n(b) 3 2 1 5 4\n(c) 5 4 3 2 1";
const HANDOUT = [
  [
    "The digits 0 to 9 are pushed in order, with pops mixed in anywhere. Which printout is impossible?\n" +
      "A: 2 1 4 3 6 5 8 7 9 0\nB: 4 3 2 1 0 9 8 7 6 5\nC: 4 6 8 7 5 3 2 9 0 1",
    "C is impossible: when 0 is wanted, 1 lies on 0.\nNote: 0 and 1 are both still in the stack once 9 is out, and 1 went in later, so it has to come out first.",
  ],
  [
    "Write the trace of sorting 245, 163, 207, 109, 243, 9, 26, 33, 3 by least significant digit first.",
    "Pass 1: 163 243 33 3 245 26 207 109 9\nPass 2: 3 207 109 9 26 33 243 245 163\nPass 3: 3 9 26 33 109 163 207 243 245",
  ],
];
const printed = async (...args) => (await workbook(args)).stdout;

describeWith([chromium], "asking in a page", () => {
  const open = useBrowser();
  const [folder, site] = [temporaryFolder(), temporaryFolder()];
  const [ask, lesson] = ["ask", "lesson"].map((name) => ({ path: join(site, `${name}.html`) }));
  const build = () => workbook(["build", folder, "--output-dir", site]);
  beforeAll(async () => {
    writeNotebook(join(folder, "lesson.ipynb"), [
      markdown("# Lesson\n\nSome prose."),
      code('import { radixAnswer } from "algorithms-workbook";\nradixAnswer("31 12 21")'),
    ]);
    expect(await build()).toMatchObject({ status: 0 });
  });

  async function asking(question, options) {
    const opened = await open(ask, options);
    await opened.page.getByRole("textbox", { name: "Question" }).fill(question);
    await press(opened.page, "Show the answer");
    return opened;
  }
  const verdictIn = (scope) => scope.locator(".wb-verdict").first().textContent();

  it("is linked from the index and from a notebook", async () => {
    for (const path of [join(site, "index.html"), lesson.path]) {
      const { page } = await open({ path });
      await page.getByRole("link", { name: /^Ask/ }).click();
      expect(await page.title()).toBe("Ask a question");
    }
  });

  it("answers on a phone, and downloads what the command writes", async () => {
    const question = "4 6 8 7 5 3 2 9 0 1";
    const { page, problems } = await asking(question, phone);
    expect(await page.locator(".nb-reading").textContent()).toContain("Stack sequences");
    expect(await verdictIn(page)).toContain("1 lies on 0");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousFindings(page)).toEqual([]);
    for (const format of ["markdown", "latex", "text", "comment"]) {
      const { text } = await download(page, RegExp(`^(Java )?${format}`, "i"));
      expect(text).toBe(await printed("stack", question, "--format", format));
    }
    const { page: saved } = await open(await download(page, /^HTML/));
    expect(await verdictIn(saved)).toContain("1 lies on 0");
    expect(faults(problems)).toEqual([]);
  });

  it("keeps the question and its options in the address, as text", async () => {
    const { page } = await asking("radix <b>x</b> &c é#1 --msd");
    const { page: shared } = await open(ask);
    await shared.goto(page.url());
    expect(await verdictIn(shared)).toContain("&c <b>x</b> é#1");
  });

  it("asks for the topic when it is not plain, and names the cause of a refusal", async () => {
    const { page } = await asking("5");
    await press(page.locator(".nb-reading"), "Towers of Hanoi");
    expect(await verdictIn(page)).toContain("31 moves");
    await page.getByRole("textbox", { name: "Values" }).fill("2.5");
    expect(await page.locator(".wb-verdict").count()).toBe(0);
    await press(page, "Show the answer");
    expect(await page.locator(".nb-refused").textContent()).toContain("2.5");
  });

  it("marks an answer without showing ours, and withdraws the mark when it is edited", async () => {
    const { page } = await open(ask);
    await page.getByRole("textbox", { name: "Question" }).fill("push 1, push 2, pop, dequeue");
    await press(page, "Mark mine first");
    for (const [answer, verdict] of [
      ["2, 1", /^Wrong/],
      ["1, 2", /^Correct/],
    ]) {
      await page.getByRole("textbox", { name: "Your answer" }).fill(answer);
      expect(await page.locator(".wb-verdict").count()).toBe(0);
      await press(page, "Mark it");
      expect(await verdictIn(page)).toMatch(verdict);
    }
    expect(await page.locator(".nb-shown").isVisible()).toBe(false);
  });

  it("says how to write the answer to the question that was asked", async () => {
    const { page } = await open(ask);
    for (const [question, hint] of [
      ["3 1 2", 'Write "possible" and the operations'],
      ["A) 1 3 2  B) 3 1 2", "Name the impossible ones"],
    ]) {
      await page.getByRole("textbox", { name: "Question" }).fill(question);
      await press(page, "Mark mine first");
      expect(await page.locator("#nb-own + .nb-hint").textContent()).toContain(hint);
    }
  });

  const box = (page, name) => page.getByRole("textbox", { name, exact: true });
  const YES = "Yes, this is my question";

  it("answers and marks wording only once it is confirmed, and starts the next from the defaults", async () => {
    const { page, problems } = await asking(HOLDS_THREE, phone);
    await press(page, "Mark mine first");
    expect(await page.locator(".wb-verdict, #nb-own:visible").count()).toBe(0);
    expect(await page.locator(".nb-pasted mark").allTextContents()).toContain(
      "can hold 3 items. The values",
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    expect(await seriousFindings(page)).toEqual([]);
    await box(page, "Capacity").fill("3");
    await press(page, "Show the answer");
    expect(await page.locator(".nb-reading").textContent()).toContain("holds at most 3");
    await press(page, YES);
    expect(await verdictIn(page)).toMatch(/^B is possible/);
    await page.reload();
    expect(await verdictIn(page)).toMatch(/^B is possible/);

    await box(page, "Question").fill("4 3 2 1");
    expect(await box(page, "Capacity").inputValue()).toBe("");
    await press(page, "Show the answer");
    expect(await verdictIn(page)).toMatch(/^Possible/);
    expect(faults(problems)).toEqual([]);
  });

  it("says that a question is not covered, beside what is", async () => {
    const { page } = await asking("Sort 170, 45, 802, 2 by radix sort, from highest to lowest.");
    expect(await page.locator(".nb-refused").textContent()).toMatch(/not covered[^]*Knight's tour/);
    expect(await page.locator(".wb-verdict").count()).toBe(0);
  });

  it("makes a form for every topic, which needs no paste", async () => {
    const { page } = await open(ask);
    for (const topic of topics) {
      const [{ input, options = {} }] = topic.practice(seededRandom(topic.name));
      await page.getByLabel("Topic").selectOption(topic.name);
      await box(page, "Values").fill(input);
      for (const [name, value] of Object.entries(options)) {
        const field = page.locator(`.nb-options [name="${name}"]`);
        const choices = await field
          .locator("option")
          .evaluateAll((all) => all.map((one) => one.value));
        if (choices.length === 0) await field.fill(value);
        else await field.selectOption(choices.includes(value) ? value : "");
      }
      await press(page, "Show the answer");
      const right = answerTo(topic, input, options).blocks.find(({ tone }) => tone);
      expect(await verdictIn(page), topic.name).toBe(plainText(right.text));
    }
  });

  it("opens the addresses that the last release wrote", async () => {
    const { page } = await open(ask);
    await page.goto(`${page.url()}#q=4+3+2+1&topic=stack&capacity=3&show`);
    expect(await verdictIn(page)).toContain("4 does not fit");
    await page.evaluate(() => (location.hash = "q=Can+a+stack+print+3+1+2%3F&show"));
    await page.getByRole("button", { name: YES }).waitFor();
    expect(await page.locator(".wb-verdict").count()).toBe(0);
    await press(page, YES);
    expect(await verdictIn(page)).toContain("2 lies on 1");
  });

  it("prints the handout's stack and radix questions, answered by hand, on one page", async () => {
    const { page, problems } = await open(ask);
    for (const [question, answer] of HANDOUT) {
      await box(page, "Question").fill(question);
      await press(page, YES);
      await press(page, "Mark mine first");
      expect(await box(page, "Your answer").inputValue()).toBe("");
      await box(page, "Your answer").fill(answer);
      await page.reload();
      expect(await box(page, "Your answer").inputValue()).toBe(answer);
      await press(page, "Mark it");
      expect(await verdictIn(page)).toMatch(/^Correct\./);
      await press(page, "Add to my sheet");
    }
    await box(page, "Name").fill("Student <A>");
    await box(page, "Label 2").fill("Q3");
    await page.reload();
    const sheet = page.getByRole("region", { name: "My sheet" });
    await sheet.getByRole("button", { name: "Remove" }).first().click();
    await press(sheet, "Undo");
    expect(await seriousFindings(page)).toEqual([]);
    const { text } = await download(page, /^Java comment/);
    expect(text).toMatch(/Name: Student <A>[^]*Q1[^]*My own answer[^]*1 lies on 0[^]*Q3[^]*Pass 3/);

    await page.evaluate(() => void (window.print = () => (document.title = "Printing")));
    await press(sheet, "Print");
    await expect.poll(() => page.title()).toBe("Printing");
    await page.emulateMedia({ media: "print" });
    expect(await page.locator("body").innerText()).toMatch(
      /^Answers\s+Name: Student <A>[^]*207 243 245\s*$/,
    );
    const pdf = await page.pdf({ format: "Letter" });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    expect(faults(problems)).toEqual([]);
  });

  it("switches to the brief answer, here and in a lesson, and says whose is on the sheet", async () => {
    const brief = (await printed("radix", "31 12 21", "--brief")).trim();
    for (const { page } of [await open(lesson), await asking("31 12 21")]) {
      await page.getByLabel("Brief").first().check();
      expect(await page.locator(".wb-answer table").count()).toBe(0);
      expect(await page.locator(".wb-answer pre").textContent()).toBe(
        `${brief.match(/Pass 1.*\n.*/)}\n`,
      );
      await page.getByLabel("Brief").first().uncheck();
      expect(await page.locator(".wb-answer table").count()).toBe(2);
    }
    const { page } = await asking("31 12 21");
    await press(page, "Add to my sheet");
    expect(await page.locator(".nb-sheet-page").textContent()).toMatch(
      /The workbook's answer:\s+Result: 12 21 31/,
    );
  });

  it("shows a cell's last value as an answer that can be saved, from the kernel or the page", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "c1");
    const saved = async () => {
      await cell.getByText("Save as").click();
      return (await savedBy(page, () => cell.getByRole("button", { name: /^LaTeX/ }).click())).text;
    };
    expect(await saved()).toBe(await printed("radix", "31 12 21", "--format", "latex"));
    await run(cell, 'import { radixAnswer } from "algorithms-workbook";\nradixAnswer("9 8")');
    expect(await saved()).toBe(await printed("radix", "9 8", "--format", "latex"));
    expect(await run(cell, '({ kind: "table", legs: 4 })')).toBe("{ kind: 'table', legs: 4 }");
  });

  it("saves an answer as a page of its own, with its title and styles and no script", async () => {
    const { page } = await open(lesson);
    await page.getByText("Save as").click();
    const file = await savedBy(page, () => page.getByRole("button", { name: /^HTML/ }).click());
    expect(file.text).toMatch(/default-src 'none'; script-src 'none'/);
    expect(file.text).not.toMatch(/<script|Some prose/);
    const saved = await open(file);
    const table = saved.page.locator(".wb-table").first();
    expect(await saved.page.title()).toBe("LSD radix sort of 31 12 21");
    expect(await table.evaluate((at) => getComputedStyle(at).overflowX)).toBe("auto");
    expect(saved.problems).toEqual([]);
  });

  it("copies an answer with tables and bitmaps, and prints it alone", async () => {
    const { page } = await open(lesson, { permissions: ["clipboard-read", "clipboard-write"] });
    await press(page, "Copy");
    await page.getByText("Copied.").waitFor();
    const [text, html] = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return Promise.all(
        ["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text()),
      );
    });
    expect(text.trim()).toBe((await printed("radix", "31 12 21")).trim());
    expect(html).toMatch(/<table[^>]*border="1"[^]*data:image\/png/);
    expect(html).not.toMatch(/svg|<button/);

    await page.evaluate(() => void (window.print = () => (document.title = "Printing")));
    await press(page, "Print");
    await expect.poll(() => page.title()).toBe("Printing");
    await page.emulateMedia({ media: "print" });
    const sheet = await page.locator("body").innerText();
    expect(sheet).toMatch(/^LSD radix sort of 31 12 21/);
    expect(sheet).not.toMatch(/Some prose|import/);
  });

  it("leaves alone someone's own ask.html", async () => {
    writeFileSync(ask.path, "Mine");
    expect(await build()).toMatchObject({ status: 0 });
    expect(readFileSync(ask.path, "utf8")).toBe("Mine");
    expect(existsSync(join(site, "ask-2.html"))).toBe(true);
    expect(readFileSync(lesson.path, "utf8")).toContain('href="ask-2.html"');
  });
});
