import { readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { temporaryFolder } from "../support/workbook.js";

export const patiently = { timeout: 120_000 };

export const cellOf = (page, id) => page.locator(`[data-cell-id="${id}"]`);
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const outputOf = async (cell) => (await cell.locator(".nb-outputs").textContent()).trim();
export const sourceOf = (cell) => cell.locator(".nb-source > pre").textContent();

/** Replaces a cell's code, as a reader who pastes would. */
export async function write(cell, source) {
  await cell.locator(".nb-source").click();
  await cell.page().keyboard.press("ControlOrMeta+a");
  await cell.page().keyboard.press("Delete");
  await cell.page().keyboard.insertText(source);
  await expect.poll(() => sourceOf(cell), patiently).toBe(source);
}

export const idle = (page) => page.locator('.nb-stop[aria-disabled="true"]').waitFor(patiently);

/** Runs a cell, with new code if any is given, and returns the text of its output. */
export async function run(cell, source) {
  if (source !== undefined) await write(cell, source);
  await press(cell, "Run");
  await idle(cell.page());
  return outputOf(cell);
}

export async function runAll(page) {
  await press(page, "Run all");
  await idle(page);
}

/** Picks from the Download menu, and saves the file. */
export async function download(page, name) {
  await page.locator("summary", { hasText: "Download" }).click();
  return savedBy(page, () => page.getByRole("button", { name }).click());
}

/** The file that an action downloads. */
export async function savedBy(page, action) {
  const { downloadsPath } = page.context().browser();
  let path;
  if (downloadsPath) {
    // Firefox gives a download no id, without which Playwright reports none.
    await action();
    const saved = () =>
      readdirSync(downloadsPath).find(
        (name) => !name.endsWith(".part") && statSync(join(downloadsPath, name)).size > 0,
      );
    await expect.poll(saved, patiently).toBeDefined();
    path = join(temporaryFolder(), saved());
    renameSync(join(downloadsPath, saved()), path);
  } else {
    const [file] = await Promise.all([page.waitForEvent("download", patiently), action()]);
    await file.saveAs((path = join(temporaryFolder(), file.suggestedFilename())));
  }
  return { path, text: readFileSync(path, "utf8") };
}

/** What a notebook's cells printed, showed and threw, as text by cell id. */
export function textOutputs(json) {
  const joined = (text) => [text ?? ""].flat().join("");
  const textOf = (output) =>
    output.output_type === "stream"
      ? joined(output.text).replace(/^(?=.)/gm, output.name === "stderr" ? "! " : "")
      : output.output_type === "error"
        ? `${output.ename}: ${output.evalue}\n`
        : `[${output.output_type}] ${joined(output.data["text/plain"])}${joined(output.data["text/html"])}\n`;
  const cells = JSON.parse(json).cells.filter(
    ({ cell_type, metadata }) => cell_type === "code" && !metadata.tags?.includes("timing"),
  );
  return Object.fromEntries(cells.map(({ id, outputs }) => [id, outputs.map(textOf).join("")]));
}

/** The page makes its worker and its downloads from blobs, which are not requests to anywhere. */
export const faults = (problems) => problems.filter((problem) => !problem.startsWith("blob:"));

export const visit = (page, { path }) => page.goto(pathToFileURL(path).href);
export const scoreOf = (page) => page.locator(".nb-score").textContent();
export const noticeOf = (page) => page.locator(".nb-notice").textContent();
export const agreeing = (page) => page.on("dialog", (dialog) => dialog.accept());

/** Opens a file in the page, and gives what the page says of it. */
export async function openFile(page, { path }) {
  await page.locator(".nb-notice").evaluate((notice) => notice.replaceChildren());
  await page.locator("[type=file]").setInputFiles(path);
  await expect.poll(() => noticeOf(page), patiently).not.toBe("");
  return noticeOf(page);
}
