import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export { root, workbook, workbookScript } from "./command.js";

const folders = [];

export function removeTemporaryFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** An empty folder outside the checkout, removed when the test file ends. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), "workbook-test-")));
  return folders.at(-1);
}
