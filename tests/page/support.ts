import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { notebookPath } from "../support/notebooks.js";
import { launchChromium } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

export const markdown = (source, more = {}) => ({
  cell_type: "markdown",
  metadata: {},
  source,
  ...more,
});
export const code = (source, outputs = [], more = {}) => ({
  cell_type: "code",
  metadata: {},
  execution_count: null,
  source,
  outputs,
  ...more,
});
export const tagged = (tag, cell) => ({ ...cell, metadata: { ...cell.metadata, tags: [tag] } });
export const display = (data, metadata = {}) => ({ output_type: "display_data", data, metadata });
export const stream = (text, name = "stdout") => ({ output_type: "stream", name, text });
export const showing = (...bundles) =>
  code(
    "",
    bundles.map((bundle) => display(bundle)),
  );

export function notebookOf(cells, metadata = {}) {
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {
      kernelspec: { name: "tslab", display_name: "TypeScript", language: "typescript" },
      ...metadata,
    },
    cells: cells.map((cell, i) => ({ id: `c${i}`, ...cell })),
  };
}

export function writeNotebook(path, cells, metadata = {}) {
  writeFileSync(path, JSON.stringify(notebookOf(cells, metadata)));
  return path;
}

/** Exports the cells with the real command. */
export async function exported(
  cells,
  { flags = [], folder = temporaryFolder(), metadata = {} } = {},
) {
  const notebook = writeNotebook(join(folder, "lesson.ipynb"), cells, metadata);
  expect(await workbook(["export", notebook, ...flags])).toMatchObject({ status: 0 });
  const path = join(folder, "lesson.html");
  return { path, html: readFileSync(path, "utf8") };
}

/** One of the workbook's pages, from its saved outputs. This runs no cell, so it is quick. */
export async function lessonPage(name, ...flags) {
  const folder = temporaryFolder();
  const args = ["export", notebookPath(name), "--output-dir", folder, ...flags];
  expect(await workbook(args)).toMatchObject({ status: 0 });
  return { path: join(folder, `${name}.html`) };
}

/** An image that a test can recognise by its width. */
export const svgOfWidth = (width) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"><rect width="9" height="9"/></svg>`;

export const barChart = (more = {}) => ({
  $schema: "https://vega.github.io/schema/vega-lite/v5.json",
  description: "Two bars",
  width: 560,
  data: { values: [{ x: "a", y: 1 }, { x: "b", y: 2 }] }, // prettier-ignore
  mark: { type: "bar", tooltip: true },
  encoding: { x: { field: "x" }, y: { field: "y", type: "quantitative" } },
  ...more,
});

/** Gives a browser for a `describe`. `problems` gathers errors and every attempt at a request. */
export function useBrowser(launch = launchChromium) {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());
  return async ({ path }, options = {}) => {
    const page = await browser.newPage({ offline: true, ...options });
    const url = pathToFileURL(path).href;
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("data:"))
        problems.push(request.url());
    });
    await page.goto(url);
    return { page, problems };
  };
}

export async function seriousFindings(page) {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(
      ({ impact, id }) => ["serious", "critical"].includes(impact) || /landmark|region/.test(id),
    )
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const imageWidths = (page) =>
  page.locator("main img").evaluateAll((images) => images.map((image) => image.naturalWidth));
