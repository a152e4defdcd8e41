import { execFile } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { root, temporaryFolder } from "../support/workbook.js";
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

it("gives the same marks from a new start, a kept one, another installation's and a damaged one", async () => {
  const cwd = temporaryFolder();
  const image = join(cwd, "algorithms-workbook", "sandbox.image");
  save(cwd, { "master.ipynb": master });
  for (const [name, code] of Object.entries(handIns))
    save(cwd, { [`in/${name}.ipynb`]: work({ code }) });
  const marked = async (installation = root) => {
    const args = [join(installation, "dist", "workbook.js"), "mark", "master.ipynb", "in"];
    await promisify(execFile)(process.execPath, args, {
      cwd,
      env: { ...process.env, XDG_CACHE_HOME: cwd },
    });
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
  // The engine keeps its program's path in memory, so all that follows it lies elsewhere.
  const other = join(cwd, "another-installation-".repeat(5));
  for (const name of ["dist", "package.json"])
    cpSync(join(root, name), join(other, name), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(other, "node_modules"), "junction");
  expect(await marked(other)).toEqual(expected);
  writeFileSync(image, kept.fill(7, kept.length >> 1));
  expect(await marked()).toEqual(expected);
  expect(readFileSync(image).equals(kept)).toBe(false);
});
