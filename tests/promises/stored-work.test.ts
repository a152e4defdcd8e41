// Work that people have saved. The files in released/ came from version 0.1.0: never make them again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkWritten } from "../../dist/index.js";
import { renderPage } from "../../lib/page/render-page.js";
import { code, display, notebookOf, tagged } from "../page/support.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import names from "./released/names.json";
import answers from "./released/question-set.answers.json";
import results from "./released/results.json";

const resultType = "application/vnd.algorithms-workbook.result+json";
const released = (name) => join(root, "tests", "promises", "released", name);
const cellsIn = (path) => JSON.parse(readFileSync(path, "utf8")).cells;
/** Our wording may improve. Every other field must stay. */
const withoutWording = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    key === "message" || key === "text" ? expect.any(String) : value,
  );

it("runs a learner's notebook, keeps every cell, and still passes their answers", async () => {
  const [before, after] = [released("learner.ipynb"), join(temporaryFolder(), "learner.ipynb")];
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
  const { stdout } = await workbook(["answers", released("question-set.json"), "--format", "json"]);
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

it.each(Object.entries(names.cells))("keeps the ids that edits are saved by in %s", (name, ids) => {
  const today = cellsIn(join(root, "notebooks", name)).map(({ id }) => id);
  expect(today).toEqual(expect.arrayContaining(ids.split(" ")));
});
