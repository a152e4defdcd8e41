// BENCH_CLASS sets the size of the smaller class.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { root, scratch, withPeakMemory, workbook, workbookScript } from "./programs.js";

const SIZE = Number(process.env.BENCH_CLASS ?? 120);
const MOST_MEGABYTES_RATIO = 1.5;
const master = join(root, "tests", "homework", "master.ipynb");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export const rows = {
  async [`\`mark\`, ${SIZE} hand-ins, beside a kernel for each`]() {
    const handIns = await classOf(SIZE);
    return faster(await compare(marking(handIns), onKernels(handIns), 3), 10);
  },

  async [`\`mark\`, ${(10 * SIZE).toLocaleString("en")} hand-ins, beside ${SIZE}`]() {
    const [large, small] = [marking(await classOf(10 * SIZE)), marking(await classOf(SIZE))];
    const row = within(await compare(large, small, 3), 12);
    const [ours, peer] = [large, small].map(({ peaks }) => Math.max(...peaks));
    return {
      ...row,
      ours: `${row.ours}, ${ours} MB`,
      peer: `${row.peer}, ${peer} MB`,
      goal: `${row.goal}, and ${MOST_MEGABYTES_RATIO}× the memory`,
      isMet: row.isMet && ours <= MOST_MEGABYTES_RATIO * peer,
    };
  },
};

/** No two have the same code, so none is marked from memory. A quarter are wrong; 1 in 60 hangs. */
async function classOf(size) {
  const folder = join(scratch, `class-${size}`);
  await workbook("assign", master, "--output-dir", join(scratch, "handout"));
  const copy = readJson(join(scratch, "handout", "homework.ipynb"));
  mkdirSync(folder, { recursive: true });
  const students = Array.from({ length: size }, (_, i) => {
    const [skips, hangs] = [i % 4 === 1, i % 60 === 2];
    const changes = {
      "search-turn": (old) =>
        old.replace(
          "return todo();",
          halving(i, "sorted.length", `sorted[middle] ${skips ? "<=" : "<"} target`, hangs),
        ),
      "root-turn": (old) =>
        old.replace("return todo();", halving(i, "n", "(middle + 1) ** 2 <= n")),
      "why-turn": () => `About 20, says student ${i}: each look halves the list.`,
      "revision-turn": (old) => old.replaceAll("``", `\`${i + 300} 2 1\``),
    };
    const cells = copy.cells.map((cell) => ({
      ...cell,
      source: (changes[cell.id] ?? String)([cell.source].flat().join("")),
    }));
    const path = join(folder, `${String(i).padStart(5, "0")}.ipynb`);
    writeFileSync(path, JSON.stringify({ ...copy, cells }));
    return { path, verdicts: [skips || hangs ? "wrong" : "correct", "correct"] };
  });
  return { folder, students };
}

function halving(student, end, isBelow, hangs = false) {
  const low = `low${student}`;
  return `let [${low}, high] = [0, ${end}];
  while (${low} < high) {
    const middle = Math.floor((${low} + high) / 2);
    if (${isBelow}) ${low} = middle${hangs ? "" : " + 1"};
    else high = middle;
  }
  return ${low};`;
}

function marking({ folder, students }) {
  const output = `${folder}-marks`;
  const peaks = [];
  return {
    peaks,
    run: () => withPeakMemory([workbookScript, "mark", master, folder, "--output-dir", output]),
    check({ megabytes }) {
      const marked = readJson(join(output, "marks.json")).students;
      assert.deepEqual(
        marked.map(({ results }) => results.slice(0, 2).map(({ verdict }) => verdict)),
        students.map(({ verdicts }) => verdicts),
      );
      peaks.push(megabytes);
    },
  };
}

/** One `workbook run` on each core, which starts a kernel for each of its notebooks. */
function onKernels({ students }) {
  const cores = Math.min(availableParallelism(), students.length);
  const shares = Array.from({ length: cores }, (_, core) =>
    students.filter((_, i) => i % cores === core).map(({ path }) => path),
  );
  return {
    run: () => Promise.all(shares.map((paths) => workbook("run", "--inplace", ...paths))),
    check() {
      for (const { path, verdicts } of students) {
        const found = readFileSync(path, "utf8").match(/(?<="verdict": ")[\w-]+/g);
        assert.deepEqual(found.slice(0, 2), verdicts);
      }
    },
  };
}
