// Work that people have saved.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkWritten } from "../../dist/index.js";
import { readHandIn } from "../../lib/page/hand-in.js";
import { renderPage } from "../../lib/page/render-page.js";
import { code, display, notebookOf, tagged } from "../page/support.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import answers from "./fa054bf/question-set.answers.json";
import results from "./fa054bf/results.json";
import { released, releasedJson, releases, withoutWording } from "./support.js";

const resultType = "application/vnd.algorithms-workbook.result+json";
const cellsIn = (path) => JSON.parse(readFileSync(path, "utf8")).cells;

it("runs a learner's notebook, keeps every cell, and still passes their answers", async () => {
  const [before, after] = [
    released("fa054bf", "learner.ipynb"),
    join(temporaryFolder(), "learner.ipynb"),
  ];
  expect(await workbook(["run", before, "--output", after])).toMatchObject({ status: 0 });
  const written = (path) => cellsIn(path).map(({ id, source }) => [id, source]);
  const records = (path) =>
    cellsIn(path)
      .filter(({ metadata }) => metadata.tags?.includes("exercise"))
      .flatMap(({ outputs }) => outputs.flatMap(({ data }) => data?.[resultType] ?? []));
  expect(written(after)).toEqual(written(before));
  expect(records(after).map(({ verdict }) => verdict)).toEqual(Array(5).fill("correct"));
  expect(records(after)).toMatchObject(withoutWording(records(before)));
});

it("answers a question set as before", async () => {
  const { stdout } = await workbook([
    "answers",
    released("fa054bf", "question-set.json"),
    "--format",
    "json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject(withoutWording(answers));
});

it("sums up saved result records", async () => {
  const cells = results.map(({ record }) =>
    tagged("exercise", code("", [display({ [resultType]: record })])),
  );
  const html = await renderPage(notebookOf(cells), { name: "mine", isHandIn: true });
  const summary = /<section class="nb-summary".*?<\/section>/s.exec(html)[0];
  expect(summary).toContain(`2 of ${results.length} exercises passed`);
  for (const { record } of results) expect(summary).toContain(record.title);
  expect(summary).not.toContain("Not checked");
});

it.each(results)("writes the same record for $record.id", ({ call, record }) => {
  const shown = [];
  globalThis[Symbol.for("algorithms-workbook.display")] = (bundle) => shown.push(bundle);
  checkWritten(...call);
  expect(shown).toMatchObject([{ [resultType]: withoutWording(record) }]);
});

it("runs a notebook that a page of 06a7034 downloaded, to the same results", async () => {
  const [before, after] = [
    released("06a7034", "download.ipynb"),
    join(temporaryFolder(), "a.ipynb"),
  ];
  expect(await workbook(["run", before, "--output", after])).toMatchObject({ status: 0 });
  const records = (path) =>
    cellsIn(path)
      .filter(({ metadata }) => metadata.workbook)
      .flatMap(({ outputs }) => outputs.flatMap(({ data }) => data?.[resultType] ?? []));
  expect(records(after).filter(({ verdict }) => verdict === "correct")).toHaveLength(3);
  expect(records(after)).toMatchObject(withoutWording(records(before)));
});

it("reads a hand-in of 06a7034", () => {
  const handIn = readHandIn(readFileSync(released("06a7034", "hand-in.html"), "utf8"), "it");
  expect(handIn).toMatchObject({ file: "01-minimum-steps", name: "Student A" });
  expect(handIn.results.filter(({ verdict }) => verdict === "correct")).toHaveLength(3);
});

const cellIds = releases.flatMap((release) =>
  Object.entries(releasedJson(release, "names.json").cells).map((entry) => [release, ...entry]),
);
it.each(cellIds)("keeps the ids that %s saved edits by in %s", (_, name, ids) => {
  const today = cellsIn(join(root, "notebooks", name)).map(({ id }) => id);
  expect(today).toEqual(expect.arrayContaining(ids.split(" ")));
});
