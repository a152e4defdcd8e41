// The workbook's pages in Chromium. Each is opened in a new profile, so that nothing is cached.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { compare, within } from "./compare.js";
import { execute, root, scratch, workbook } from "./programs.js";

const folder = join(scratch, "live-pages");
const notebooks = readdirSync(join(root, "notebooks")).filter((name) => name.endsWith(".ipynb"));
const paths = notebooks.map((name) => join(folder, name.replace(".ipynb", ".html")));

export const rows = {
  "Marking a page's last answer box, beside its first": () =>
    withBrowser(async (browser) => {
      const path = paths.find((one) => one.includes("radix"));
      const marking = (id, label) => ({
        async prepare() {
          const page = await browser.newPage();
          await page.goto(pathToFileURL(path).href);
          const cell = page.locator(`[data-cell-id="${id}"]`);
          await cell.scrollIntoViewIfNeeded();
          await cell.locator("textarea").last().fill("Pass 1: 1 2 3\nPass 2: 3 2 1");
          const button = cell.getByRole("button", { name: label, exact: true }).last();
          return { page, cell, button: await button.elementHandle() };
        },
        run: ({ page, cell, button }) => button.evaluate(pressAndWait).then(() => ({ page, cell })),
        async check({ page, cell }) {
          assert.match(await cell.innerText(), /Wrong\.|could not|Unreadable/);
          await page.close();
        },
      });
      const [first, last] = [marking("trace-turn", "Run"), marking("practice-turn", "Check")];
      return within(await compare(last, first, 9), 1.3);
    }),

  "Opening every page, beside the same with scripts off": () =>
    withBrowser(async (browser) => {
      const opening = (javaScriptEnabled) => ({
        prepare: () => Promise.all(paths.map(() => browser.newPage({ javaScriptEnabled }))),
        async run(pages) {
          for (const [i, page] of pages.entries()) {
            await page.goto(pathToFileURL(paths[i]).href);
            // Asking for a size waits for the scripts and for the layout.
            await page.evaluate("document.body.offsetHeight");
          }
          return pages;
        },
        async check(pages) {
          for (const page of pages) {
            assert.equal(await page.locator(".nb-toolbar").count(), Number(javaScriptEnabled));
            await page.close();
          }
        },
      });
      const row = within(await compare(opening(true), opening(false), 7), 1.5);
      const megabytes = Math.max(...paths.map((path) => statSync(path).size)) / 1e6;
      return {
        ...row,
        ours: `${row.ours}; the largest is ${megabytes.toFixed(1)} MB`,
        goal: `${row.goal}, under 3 MB`,
        isMet: row.isMet && megabytes < 3,
      };
    }),
};

/** Runs in the page. Resolves once the worker has marked the cell. */
function pressAndWait(button) {
  const stop = button.ownerDocument.querySelector(".nb-stop");
  return new Promise((resolve) => {
    const whenIdle = () => stop.ariaDisabled === "true" && resolve();
    new globalThis.MutationObserver(whenIdle).observe(stop, { attributes: true });
    button.click();
  });
}

async function withBrowser(work) {
  const sources = notebooks.map((name) => join(root, "notebooks", name));
  await workbook("export", ...sources, "--output-dir", folder);
  const executablePath =
    process.env.WORKBOOK_CHROMIUM || (await execute("which", ["chromium"])).stdout().trim();
  const browser = await chromium.launch({ executablePath });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}
