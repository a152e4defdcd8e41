import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { cellOf, download, faults, press, run, savedBy } from "../live/support.js";
import { code, markdown, seriousFindings, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const phone = { viewport: { width: 375, height: 700 }, hasTouch: true };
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
    await page.getByRole("textbox", { name: "Question" }).fill("2.5");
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
      ["Can a stack print 3 1 2?", 'Write "possible" and the operations'],
      ["Which can a stack not print? A) 1 3 2  B) 3 1 2", "Name the impossible ones"],
    ]) {
      await page.getByRole("textbox", { name: "Question" }).fill(question);
      await press(page, "Mark mine first");
      expect(await page.locator("#nb-own + .nb-hint").textContent()).toContain(hint);
    }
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
