import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { largest, master, work } from "./small-class.js";
import { readJson, save } from "./support.js";

const hangs = "let i = 0; while (i < values.length) i += 0; return 0;";
const handIns = {
  "a-breaks-math": largest("Math.max = () => -1; return Math.max(...values);"),
  "b-plain": largest(),
  "c-mathjs": `import { max } from "mathjs";\n${largest("return max(values);")}`,
  "d-hangs": largest(hangs),
  "e-slow-helper": `function turns(n: number) { let i = 0; while (i < n) i++; }
    ${largest("turns(1_500_000); return Math.max(...values);")}`,
};

it("gives the same marks from a new start, a kept one and a damaged one", async () => {
  const cwd = temporaryFolder();
  const image = join(cwd, "algorithms-workbook", "sandbox.image");
  save(cwd, { "master.ipynb": master });
  for (const [name, code] of Object.entries(handIns))
    save(cwd, { [`in/${name}.ipynb`]: work({ code }) });
  const marked = async () => {
    await workbook(["mark", "master.ipynb", "in"], { cwd, env: { XDG_CACHE_HOME: cwd } });
    const { students } = readJson(join(cwd, "marks", "marks.json"));
    return students.map(({ results: [{ verdict, mistake }] }) => mistake ?? verdict);
  };
  const expected = ["wrong", "correct", "correct", "endless-loop", "too-slow"];

  expect(await marked()).toEqual(expected);
  const kept = readFileSync(image);
  for (const slow of Object.keys(handIns).slice(3)) rmSync(join(cwd, "in", `${slow}.ipynb`));
  expected.length = 3;
  expect(await marked()).toEqual(expected);
  expect(readFileSync(image).equals(kept)).toBe(true);
  writeFileSync(image, kept.fill(7, kept.length >> 1));
  expect(await marked()).toEqual(expected);
  expect(readFileSync(image).equals(kept)).toBe(false);
});
