// The verdicts that code.test.ts reaches in its own process, on the real kernel and in a page.
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { sharedKernel } from "../kernel/support.js";
import { download, runAll } from "../live/support.js";
import { code, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { givenAttempts } from "./given.js";
import { importsCell } from "./right/index.js";
import { RESULT } from "./support.js";

const attempts = [
  ...givenAttempts,
  {
    note: "an endless loop that catches every error",
    mistake: "endless-loop",
    code: 'check("warm-up", () => { for (;;) try { console.log("on"); } catch {} });',
  },
  {
    note: "no base case",
    mistake: "no-base-case",
    code: 'function down(n: number): number { return n + down(n - 1); } check("warm-up", down);',
  },
];

function expectVerdict(outputs, { isCorrect = false, mistake }) {
  expect(outputs).toHaveLength(1);
  const result = outputs[0].data[RESULT];
  expect(result, result.message).toMatchObject({
    verdict: isCorrect ? "correct" : "wrong",
    ...(mistake && { mistake }),
  });
}

describe("on the kernel", () => {
  const shared = sharedKernel();
  beforeAll(() => shared.text(importsCell));

  it.each(attempts)("$note", async (attempt) => {
    expectVerdict(await shared.outputs(attempt.code), attempt);
  });

  it("leaves the kernel and the library as they were, even after an interrupt", async () => {
    const interrupt =
      'process.kill(process.pid, "SIGINT"); for (;;) /(a+)+b/.test("a".repeat(16));';
    const stopped = await shared.text(`check("hanoi-1A", () => { ${interrupt} });`);
    expect(stopped).toContain("Interrupted");
    const afterwards =
      "for (let i = 0; i < 3e6; i++); console.log(library.tour(5).getMoveCount());";
    expect(await shared.text(afterwards)).toBe("25\n");
  });
});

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
