import { join } from "node:path";
import { expect, it } from "vitest";
import { canRunInPage } from "../../lib/site/live-extras.js";
import {
  code,
  exported,
  markdown,
  notebookOf,
  stream,
  tagged,
  writeNotebook,
} from "../page/support.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

it.each([
  "1 + 1",
  'import { show } from "algorithms-workbook";\nimport * as math from "mathjs";',
  'import type { Stats } from "node:fs";',
  '// import fs from "node:fs";\nconst job = { process: 1 }; job.process.toFixed();',
])("runs %j in the page", (source) => {
  expect(canRunInPage(notebookOf([code(source)]))).toBe(true);
});

it.each([
  ["a Node module", [code('import {\n  readFileSync,\n} from "node:fs";')]],
  ["a file beside it", [code('await import("./mine.ts")')]],
  ["require", [code('const fs = require("fs");')]],
  ["process", [code("process.stdout.write('a')")]],
  ["a tslab module", [code("/** @module mine */\nexport const a = 1;")]],
  ["code that a tag removes", [tagged("remove-input", code("const secret = 1;")), code("secret")]],
  ["no code", [markdown("Words"), code("")]],
  ["another language", [code("print(1)")], { kernelspec: { language: "python" } }],
])("does not run a notebook with %s", (_, cells, metadata) => {
  expect(canRunInPage(notebookOf(cells, metadata))).toBe(false);
});

it("names the cell that costs a page its editor, unless none was wanted", async () => {
  const path = join(temporaryFolder(), "files.ipynb");
  writeNotebook(path, [markdown("# Files"), code("1"), code('import fs from "node:fs";')]);
  const said = async (...flags) => (await workbook(["export", path, ...flags])).stderr;
  expect(await said()).toContain('files.html has no editor: cell 3 needs Node for "node:fs".');
  expect(await said("--static")).not.toContain("editor");
});

it("leaves the editor out of a static page, and removed parts out of a live one", async () => {
  const cells = [
    tagged("remove-cell", markdown("Removed prose")),
    tagged("remove-output", code("1", [stream("Removed output")])),
    tagged("solution", code("'Removed solution'")),
  ];
  const [still, live] = await Promise.all(
    ["--static", "--no-solutions"].map((flag) => exported(cells, { flags: [flag] })),
  );
  expect(still.html).not.toMatch(/nb-pack|blob:/);
  expect(live.html).toContain("nb-pack-editor");
  expect(live.html).not.toContain("Removed ");
});
