// Global setup: builds the site once. It is kept, so the next run reruns only what has changed.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, workbook } from "./command.js";
import { chosen, chosenNotebooks, notebookPath } from "./notebooks.js";

const cache = join(root, "node_modules", ".cache", "workbook-tests");

export default async function build(project) {
  const usesSite = (file) => readFileSync(file, "utf8").includes('/support/site.js"');
  if (!project.vitest.state.getPaths().some(usesSite)) return;
  const site = join(cache, chosen ? "chosen-site" : "site");
  const folder = chosen ? copyOfChosen() : "notebooks";
  // A failure is left for the tests that need the site, so that the others still run.
  project.provide("build", { site, ...(await workbook(["build", folder, "--output-dir", site])) });
}

function copyOfChosen() {
  const folder = join(cache, "chosen");
  rmSync(folder, { recursive: true, force: true });
  for (const name of chosenNotebooks) cpSync(notebookPath(name), join(folder, `${name}.ipynb`));
  return folder;
}
