import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject } from "vitest";
import { pageDataId } from "../../lib/browser/live/page-data.js";

/** The folder of the run's one build. That is made only if a test file imports this one by name. */
export function builtSite() {
  const build = inject("build");
  expect(build, "a test file must import support/site.js itself").toBeDefined();
  expect(build.status, build.stderr).toBe(0);
  return build.site;
}

export const builtPage = (name) => ({ path: join(builtSite(), `${name}.html`) });

/** A notebook with the outputs that the build's kernel gave, which its page carries. */
export function builtNotebook(name) {
  const html = readFileSync(builtPage(name).path, "utf8");
  const data = new RegExp(`<script type="application/json" id="${pageDataId}">([^<]*)`).exec(html);
  expect(data, `${name} cannot run in its page`).not.toBeNull();
  return JSON.parse(data[1]).notebook;
}
