// The verdicts that code.test.ts reaches in its own process, in a page.
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { download, runAll } from "../live/support.js";
import { code, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { attempts, expectVerdict } from "./hosts.js";
import { importsCell } from "./right/index.js";

describeWith([chromium], "in a page", () => {
  const open = useBrowser();
  let cells;
  beforeAll(async () => {
    const path = join(temporaryFolder(), "attempts.ipynb");
    const sources = [importsCell, ...attempts.map((attempt) => attempt.code)];
    writeNotebook(
      path,
      sources.map((source) => code(source)),
    );
    expect(await workbook(["export", path])).toMatchObject({ status: 0 });
    const { page } = await open({ path: path.replace(/ipynb$/, "html") });
    await runAll(page);
    cells = JSON.parse((await download(page, "Notebook")).text).cells.slice(1);
  });

  it.each(attempts)("$note", (attempt) => {
    expectVerdict(cells[attempts.indexOf(attempt)].outputs, attempt);
  });
});
