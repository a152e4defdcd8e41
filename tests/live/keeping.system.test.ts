import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readHandIn } from "../../lib/page/hand-in.js";
import {
  code,
  markdown,
  seriousFindings,
  tagged,
  useBrowser,
  writeNotebook,
} from "../page/support.js";
import {
  chromium,
  describeWith,
  firefox,
  launchChromium,
  launchFirefox,
} from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import {
  cellOf,
  download,
  outputOf,
  patiently,
  press,
  run,
  sourceOf,
  write,
  visit,
  scoreOf,
  noticeOf,
} from "./support.js";

const exercise = (id, source) => ({ ...tagged("exercise", code(source)), id });
const lesson = [
  markdown("# Lesson"),
  code('import { check, checkWritten, practice, Stack, todo } from "algorithms-workbook";'),
  markdown("## Sums"),
  { ...code("const step = 1;\nconsole.log(step);"), id: "given" },
  exercise("sum", 'const sumTo = (n: number): number => todo();\ncheck("warm-up", sumTo);'),
  { ...tagged("exercise", markdown("*Your reason*")), id: "why" },
  markdown("<details><summary>Answer</summary>Folded away</details>"),
  markdown("## Paper"),
  { ...code("const pile = 10;"), id: "pile" },
  code('checkWritten("minsteps", pile, `\n`);', [], {
    id: "route",
    metadata: { tags: ["exercise", "written-answer"] },
  }),
  exercise("choice", 'check("hanoi-2A", "");'),
  { ...code('practice("minsteps", { seed: 1, count: 1 })'), id: "quiz" },
];
const helper = "const step = 2;\nconst half = (n) => n / step;";
const sum = 'const sumTo = (n) => half(n * (n + 1));\ncheck("warm-up", sumTo);';

const [folder, site] = [temporaryFolder(), temporaryFolder()];
const [index, file] = ["index", "lesson"].map((name) => ({ path: join(site, `${name}.html`) }));
const reload = (page) => visit(page, index).then(() => visit(page, file));
const answer = (page, id, text) => cellOf(page, id).locator("textarea").fill(text);
const answering = (page, how) =>
  new Promise((resolve) => page.once("dialog", (asked) => asked[how]().then(resolve)));

/** Passes the first exercise with a helper in a cell of the reader's own. */
async function passWithHelper(page) {
  await press(cellOf(page, "given"), "Add cell");
  const own = page.locator(".nb-own");
  await write(own, helper);
  expect(await run(cellOf(page, "sum"), sum)).toContain("Correct.");
  return own;
}

async function printed(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("main").innerText();
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  return text;
}

beforeAll(async () => {
  writeNotebook(join(folder, "lesson.ipynb"), lesson);
  expect(await workbook(["build", folder, "--output-dir", site])).toMatchObject({ status: 0 });
});

for (const [browser, launch] of [
  [chromium, launchChromium],
  [firefox, launchFirefox],
]) {
  describeWith([browser], `a learner's work in ${browser.name}`, () => {
    const open = useBrowser(launch);

    it("keeps its names apart, and has a mark only while all that earned it stands", async () => {
      const { page } = await open(file);
      const [own, cell] = [await passWithHelper(page), cellOf(page, "sum")];
      expect(await run(cellOf(page, "given"))).toBe("1");
      await write(own, helper.replace("2", "3"));
      expect([await outputOf(cell), await scoreOf(page)]).toEqual(["", "0 of 3 exercises passed"]);
      await write(own, helper);
      await reload(page);
      expect(await outputOf(cell)).toContain("Correct.");

      await write(own, helper.replace("2", "3"));
      await run(cell);
      await reload(page);
      expect(await outputOf(cell)).toMatch(/^Wrong\./);
      await write(own, helper);
      expect(await outputOf(cell)).toMatch(/^Before the change/);
      await run(cell);
      await Promise.all([answering(page, "accept"), press(own, "Delete")]);
      await reload(page);
      expect([await outputOf(cell), await own.count()]).toEqual(["", 0]);
      await run(cell, "'no check'");
      expect(await scoreOf(page)).toBe("0 of 3 exercises passed");
    });

    it("goes from a download into a fresh profile, and runs nothing there", async () => {
      const { page } = await open(file);
      await passWithHelper(page);
      await answer(page, "why", "Stack<T> & *pairs*");
      const notebook = await download(page, "Notebook");
      await page.getByText("Download", { exact: true }).click();
      await page.getByLabel("Your name").fill("Student 1");
      await page.keyboard.press("Escape");
      const handIn = await download(page, "Hand-in");
      expect(readHandIn(handIn.text, "it").name).toBe("Student 1");
      expect(handIn.text).toContain("Stack&lt;T&gt; &amp; *pairs*");

      for (const { path } of [notebook, handIn]) {
        const { page: fresh } = await open(file);
        expect(await scoreOf(fresh)).toMatch(/^0 of/);
        await fresh.locator("[type=file]").setInputFiles(path);
        await expect.poll(() => noticeOf(fresh), patiently).toContain("work in 3 cells");
        expect(
          await fresh.locator('[data-state="ran"]:not(.nb-own), [data-state="running"]').count(),
        ).toBe(0);
        await reload(fresh);
        expect(await scoreOf(fresh)).toMatch(/^1 of 3/);
        expect(await sourceOf(fresh.locator(".nb-own"))).toBe(helper);
        expect(await fresh.getByLabel("Your reason").inputValue()).toBe("Stack<T> & *pairs*");
      }
    });

    it("is counted on the index, unless the browser keeps files apart", async () => {
      const { page } = await open(file);
      await passWithHelper(page);
      expect(await page.locator(".nb-contents a").allTextContents()).toEqual(["Sums✓", "Paper○○"]);
      await visit(page, index);
      const text = await page.locator("main").innerText();
      if (browser === firefox) return expect(text).toMatch(/storage apart[^]*\n3 exercises$/);
      expect(text).toContain("1 of 3 exercises passed. Next: Paper");
      await page.setViewportSize({ width: 400, height: 500 });
      await page.getByText("Carry on with Lesson").click();
      await page.locator(".nb-score").waitFor();
      expect((await cellOf(page, "route").boundingBox()).y).toBeLessThan(400);
    });

    if (browser === firefox) return;

    it("loses a mark with its question or its answer, on paper too", async () => {
      const { page } = await open(file);
      const cell = cellOf(page, "route");
      await answer(page, "route", "10 9 3 1");
      await run(cell);
      expect(await printed(page)).toContain("Correct.");
      await answer(page, "route", "10 5 1");
      expect(await printed(page)).not.toContain("Correct.");
      await answer(page, "route", "10 9 3 1");
      await write(cellOf(page, "pile"), "const pile = 11;");
      expect(await cell.textContent()).toContain("has changed");
      expect([await printed(page), await outputOf(cell)].join()).not.toContain("Correct.");
    });

    it("keeps a wrong choice with its question", async () => {
      const { page } = await open(file);
      const cell = cellOf(page, "choice");
      await cell.scrollIntoViewIfNeeded();
      await cell.getByText("Show the options").click();
      await cell.locator(".nb-option").first().click();
      await cell.locator(".wb-bad").waitFor(patiently);
      await reload(page);
      expect(await outputOf(cell)).toMatch(/^Wrong\.[^]*a\)[^]*b\)[^]*c\)/);
    });

    it("is printed and handed in without keys, and summed up with each step and mistake", async () => {
      const { page } = await open(file);
      const key = cellOf(page, "quiz").locator(".wb-key");
      const secret = (await key.locator("pre").textContent()).trim();
      expect(await printed(page)).not.toMatch(RegExp(`Folded away|${secret}`));
      await key.getByText("Key").click();
      expect(await printed(page)).toContain(secret);

      await answer(page, "route", "10 5 4 2 1");
      await write(
        cellOf(page, "sum"),
        `check("hanoi-1B", (a, b, c) => {
          for (const [from, to] of [[a, b], [a, c], [b, c], [a, b], [c, a], [c, b], [a, b]])
            moveSingleDisc(from, to, 3 - from - to);
        });
        import { moveSingleDisc } from "algorithms-workbook";`,
      );
      const handIn = await download(page, "Hand-in");
      expect(handIn.text).not.toContain(secret.replaceAll(">", "&gt;"));
      expect(handIn.text).not.toContain(secret);
      const rows = await (await open(handIn)).page.locator(".nb-summary tr").allTextContents();
      expect(rows[0]).toMatch(/Partly right$/);
      expect(rows[1]).toMatch(/First wrong step: 1\. Mistake: greedy\.✗ Wrong$/);
    });

    it("is replaced by a dropped file only after asking, and by a bad one never", async () => {
      const { page } = await open(file);
      const [cell, bad] = [cellOf(page, "sum"), join(temporaryFolder(), "bad.ipynb")];
      await write(cell, "'earlier'");
      const { text } = await download(page, "Notebook");
      await write(cell, "'later'");
      writeFileSync(bad, text.slice(0, 500));
      await page.locator("[type=file]").setInputFiles(bad);
      await expect.poll(() => noticeOf(page), patiently).toMatch(/^Nothing was changed.*cut off/);
      const dataTransfer = await page.evaluateHandle((text) => {
        const dropped = new DataTransfer();
        dropped.items.add(new File([text], "lesson.ipynb"));
        return dropped;
      }, text);
      for (const [how, source] of Object.entries({ dismiss: "'later'", accept: "'earlier'" })) {
        const drop = () => cell.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
        await Promise.all([answering(page, how), drop()]);
        await expect.poll(() => sourceOf(cell), patiently).toBe(source);
      }
    });

    it("can grow by cells and notes that a second tab sees, and brings a reminder", async () => {
      const context = await (await open(file)).page.context().browser().newContext();
      const [page, other] = [await context.newPage(), await context.newPage()];
      for (const tab of [page, other]) await visit(tab, file);
      const own = await passWithHelper(page);
      expect(await own.locator(".cm-lineNumbers").innerText()).toMatch(/1\n2$/);
      await expect.poll(() => scoreOf(other), patiently).toMatch(/^1 of/);
      await press(own, "Move down");
      await expect.poll(() => scoreOf(other), patiently).toMatch(/^0 of/);
      expect(await run(cellOf(page, "sum"))).toContain("half is defined in a later cell");

      await press(own, "Change to text");
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(
        `**Note** <img src=x onerror=alert(1)> ${"word ".repeat(400)}`,
      );
      await press(own, "Done");
      await other.locator(".nb-own strong").waitFor({ ...patiently, state: "attached" });
      expect(await own.innerHTML()).not.toContain("onerror");
      await run(cellOf(page, "sum"));
      expect(await noticeOf(page)).toContain("only in this browser");
      expect(await seriousFindings(page)).toEqual([]);
      await press(page, "Later");
      await reload(page);
      expect(await noticeOf(page)).toBe("");
    });
  });
}
