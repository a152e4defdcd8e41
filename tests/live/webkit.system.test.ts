import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { readHandIn } from "../../lib/page/hand-in.js";
import { code, exported, lessonPage, markdown, writeNotebook } from "../page/support.js";
import { describeWith, webkit, xvfb } from "../support/programs.js";
import { launchWebKit } from "../support/webkit.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { patiently } from "./support.js";

const within = (id, selector) => `[data-cell-id="${id}"] ${selector}`;

describeWith([webkit, xvfb], "a page in WebKit", () => {
  let browser;
  beforeAll(async () => void (browser = await launchWebKit()));
  afterAll(() => browser?.close());

  const outputOf = async (id) => (await browser.text(within(id, ".nb-outputs"))).trim();
  const idle = () => browser.find('.nb-stop[aria-disabled="true"]');

  async function run(id, source) {
    if (source) {
      await browser.click(within(id, ".nb-source"));
      await browser.find(within(id, ".cm-content"));
      await browser.evaluate((source) => {
        document.execCommand("selectAll");
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", source);
        // The editor reads the selection a moment later.
        const paste = new ClipboardEvent("paste", { clipboardData });
        setTimeout(() => document.activeElement.dispatchEvent(paste), 200);
      }, source);
      await expect.poll(() => browser.text(within(id, ".nb-source > pre")), patiently).toBe(source);
    }
    await browser.click(within(id, ".nb-run"));
    await idle();
    return outputOf(id);
  }

  /** WebDriver has no downloads, so this reads the blob that the page's link gives the browser. */
  async function download(label) {
    await browser.evaluate(() => {
      window.saved = null;
      const { createObjectURL } = URL;
      let latest;
      URL.createObjectURL = (blob) => createObjectURL((latest = blob));
      HTMLAnchorElement.prototype.click = () => latest.text().then((text) => (window.saved = text));
    });
    await browser.click(".nb-toolbar summary", "Download");
    await browser.click(".nb-toolbar button", label);
    const saved = () => browser.evaluate(() => window.saved);
    await expect.poll(saved, patiently).toBeTruthy();
    return saved();
  }

  it("runs cells, gives an error's lines, and keeps to its policy", async () => {
    await browser.visit(
      await exported([
        code("function top() {\n  throw new Error('no');\n}"),
        code("1;\ntop();"),
        code("console.log([new RangeError('too big')])"),
        code("eval('1')"),
        code("importScripts('data:text/javascript,1')"),
        code("await fetch('data:,1')"),
        code("while (true);"),
      ]),
    );
    expect(await run("c1")).toBe(
      "Error: no\n  at another cell, line 2, in top\n    throw new Error('no');\n  at line 2\n    top();",
    );
    expect(await run("c2")).toContain("RangeError: too big\n");
    for (const id of ["c3", "c4", "c5"]) expect(await run(id)).toMatch(/^\w+Error: /);
    await browser.click(within("c6", ".nb-run"));
    await browser.click('.nb-stop[aria-disabled="false"]');
    expect(await outputOf("c6")).toBe("Interrupted: the cell was stopped");
    expect(await run("c6", "6 * 7")).toBe("42");
  });

  it("marks, steps, keeps a pass over a reload, and downloads and opens it", async () => {
    const sum = (body) =>
      `import { check } from "algorithms-workbook";\nconst sumTo = (n: number) => ${body};\ncheck("warm-up", sumTo);`;
    const score = () => browser.text(".nb-score");
    await browser.visit(await lessonPage("00-start-here"));
    expect(await run("sum-turn", sum("sumTo(n + 1)"))).toMatch(/^Wrong\./);
    await browser.click(within("sum-turn", ".nb-cell-bar button"), "Step through");
    const steps = () => browser.text(within("sum-turn", ".nb-stepping:has(.nb-trace-moves)"));
    const first = await steps();
    await browser.click(within("sum-turn", ".nb-trace-moves button"), "Forward");
    expect(await steps()).not.toBe(first);
    expect(await run("sum-turn", sum("(n * (n + 1)) / 2"))).toMatch(/^Correct\./);
    await browser.reload();
    expect(await score()).toMatch(/^1 of/);

    const { results } = readHandIn(await download("Hand-in"), "it");
    expect(results.find(({ id }) => id === "warm-up").verdict).toBe("correct");
    expect(await browser.evaluate(() => document.querySelector('[data-state="failed"]'))).toBe(
      null,
    );
    const path = join(temporaryFolder(), "work.ipynb");
    writeFileSync(path, await download("Notebook"));
    await browser.evaluate(() => localStorage.clear());
    await browser.reload();
    expect(await score()).toMatch(/^0 of/);
    await browser.type("[type=file]", path);
    await expect.poll(score, patiently).toMatch(/^1 of/);
  });

  it("answers and marks on the ask page", async () => {
    const folder = temporaryFolder();
    const cells = [markdown("# Lesson"), code('import { show } from "algorithms-workbook";')];
    writeNotebook(join(folder, "lesson.ipynb"), cells);
    const site = temporaryFolder();
    expect(await workbook(["build", folder, "--output-dir", site])).toMatchObject({ status: 0 });
    await browser.visit({ path: join(site, "ask.html") });
    await browser.type("#nb-question", "minsteps 10");
    await browser.click("button", "Mark mine first");
    await browser.type("#nb-own", "10 9 3 1");
    await browser.click("button", "Mark it");
    expect(await browser.text(".nb-marking .wb-verdict")).toMatch(/^Correct\./);
    await browser.click("button", "Show the answer");
    expect(await browser.text(".nb-shown:not([hidden])")).toMatch(/10\D+9\D+3\D+1/);
  });
});
