import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, stream, useBrowser } from "../page/support.js";
import { chromium, describeWith, launchChromium } from "../support/programs.js";
import { temporaryFolder } from "../support/workbook.js";
import {
  cellOf,
  download,
  outputOf,
  patiently,
  press,
  run,
  sourceOf,
  visit,
  write,
} from "./support.js";

const lesson = [markdown("# Lesson"), code("console.log(1)", [stream("1\n")]), code("'second'")];
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

describeWith([chromium], "a reader's edits", () => {
  const open = useBrowser();
  let file, key;
  beforeAll(async () => {
    file = await exported(lesson);
    const [, source] = /"identity":\{"source":"(.*?)"/.exec(file.html);
    key = `algorithms-workbook.edit:["${source}","Lesson","","c1"]`;
  });

  it("survive a reload, which runs nothing, until a confirmed reset", async () => {
    const { page } = await open(file);
    const cell = cellOf(page, "c1");
    expect(await run(cell, "console.log(6 * 7)")).toBe("42");
    expect(JSON.parse((await stored(page))[key])).toEqual({
      version: 1,
      name: "lesson",
      content: expect.any(String),
      at: expect.any(Number),
      path: pathToFileURL(file.path).pathname,
      source: "console.log(6 * 7)",
      original: "console.log(1)",
      passed: false,
      mark: { source: "console.log(6 * 7)", basis: expect.any(String), outputs: [stream("42\n")] },
    });
    await page.reload();
    expect([await sourceOf(cell), await outputOf(cell)]).toEqual(["console.log(6 * 7)", "42"]);
    expect(page.workers()).toEqual([]);
    expect(await run(cell)).toBe("42");

    page.once("dialog", (dialog) => dialog.dismiss());
    await press(page, "Reset");
    expect(await sourceOf(cell)).toBe("console.log(6 * 7)");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Reset");
    expect([await sourceOf(cell), await outputOf(cell)]).toEqual(["console.log(1)", "1"]);
    expect(await stored(page)).toEqual({});
  });

  it("can be undone for one cell", async () => {
    const { page } = await open(file);
    for (const id of ["c1", "c2"]) await write(cellOf(page, id), "'mine'");
    page.once("dialog", (dialog) => dialog.accept());
    await press(cellOf(page, "c2"), "Restore original");
    expect(await cellOf(page, "c2").locator(".cm-content").textContent()).toBe("'second'");
    expect(Object.keys(await stored(page))).toEqual([key]);
  });

  it("follow a page that moves, and stay out of other notebooks", async () => {
    const moved = { path: join(temporaryFolder(), "lesson (1).html") };
    copyFileSync(file.path, moved.path);
    const namesake = await exported([markdown("# Another course"), ...lesson.slice(1)]);
    const { page } = await open(file);
    await write(cellOf(page, "c1"), "'mine'");
    await visit(page, namesake);
    expect(await sourceOf(cellOf(page, "c1"))).toBe("console.log(1)");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Reset");
    await visit(page, moved);
    expect(await sourceOf(cellOf(page, "c1"))).toBe("'mine'");
  });

  it("outlive a newer build that retitles the page, changes one cell and drops another", async () => {
    const folder = temporaryFolder();
    const { page } = await open(await exported(lesson, { folder }));
    await write(cellOf(page, "c1"), "'kept'");
    await write(cellOf(page, "c2"), "'<b>left over</b>'");
    await exported(
      [markdown("# Revised"), { ...code("0"), id: "new" }, { ...code("2"), id: "c1" }],
      { folder },
    );
    await page.reload();
    expect(await sourceOf(cellOf(page, "c1"))).toBe("'kept'");
    expect(await cellOf(page, "c1").textContent()).toContain("the original has changed");
    expect(await page.locator(".nb-leftovers pre").textContent()).toBe("'<b>left over</b>'");
    expect((await download(page, "Notebook")).text).toContain("'<b>left over</b>'");
  });

  it("reach a second tab, and neither tab undoes the other's", async () => {
    const browser = await launchChromium();
    try {
      const context = await browser.newContext();
      const [one, two] = [await context.newPage(), await context.newPage()];
      for (const page of [one, two]) await visit(page, file);
      await write(cellOf(one, "c1"), "'one'");
      await write(cellOf(two, "c2"), "'two'");
      await expect.poll(() => sourceOf(cellOf(two, "c1")), patiently).toBe("'one'");
      await expect.poll(() => sourceOf(cellOf(one, "c2")), patiently).toBe("'two'");
    } finally {
      await browser.close();
    }
  });

  it("leave a newer format alone, and pass over a damaged entry", async () => {
    const { page } = await open(file);
    const newer = JSON.stringify({ version: 2, text: "later" });
    const entries = {
      [key]: newer,
      [key.replace('"c1"', '"c2"')]: "{",
      "algorithms-workbook.edit:[": "",
    };
    await page.evaluate((entries) => Object.assign(localStorage, entries), entries);
    await page.reload();
    await write(cellOf(page, "c1"), "'mine'");
    expect(await page.getByRole("alert").textContent()).toContain("A newer version");
    expect(await stored(page)).toEqual(entries);
    expect(await sourceOf(cellOf(page, "c2"))).toBe("'second'");
  });

  it("are said to be unsaved while the storage is full", async () => {
    const { page } = await open(file);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // Try a smaller piece.
        }
      }
    });
    expect(await run(cellOf(page, "c1"), "6 * 7")).toBe("42");
    expect(await page.getByRole("alert").textContent()).toContain("storage is full");
    await page.evaluate(() => localStorage.clear());
    await write(cellOf(page, "c1"), "6 * 8");
    expect(await page.locator(".nb-warning").textContent()).toBe("");
  });

  it("still run where there is no storage, and the page says so", async () => {
    const { page } = await open(file);
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    });
    await page.reload();
    expect(await page.getByRole("alert").textContent()).toContain("storage is unavailable");
    expect(await run(cellOf(page, "c1"), "6 * 7")).toBe("42");
  });
});
