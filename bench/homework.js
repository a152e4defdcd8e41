// BENCH_CLASS sets the size of the smaller class.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { earlier, mostRounds } from "./options.js";
import { root, scratch, withPeakMemory, workbook, workbookScript } from "./programs.js";

const SIZE = Number(process.env.BENCH_CLASS ?? 120);
const MOST_MEGABYTES_RATIO = 1.5;
const master = join(root, "tests", "homework", "homework.ipynb");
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

  ...(earlier && {
    "`mark`, a student's minimum steps in CPU time, beside the earlier release": () =>
      onLesson("01-minimum-steps"),
    "`mark`, a student's knight's tour in CPU time, beside the earlier release": () =>
      onLesson("06-knights-tour"),
  }),
};

/** Each student hands in the worked answers. The time to mark as many blank copies is taken off. */
async function onLesson(name) {
  const lesson = join(earlier, "notebooks", `${name}.ipynb`);
  const notebook = readJson(lesson);
  const sourceOf = (cell) => [cell.source].flat().join("");
  const has = (cell, tag) => cell.metadata.tags?.includes(tag);
  const worked = notebook.cells.filter((cell) => has(cell, "solution")).map(sourceOf);
  const blank = notebook.cells.filter((cell) => !has(cell, "solution"));
  const solved = (student) =>
    blank.map((cell) => {
      const call = has(cell, "exercise") && /\bcheck\(".+?"/.exec(sourceOf(cell))?.[0];
      const source = call && worked.find((one) => one.includes(call));
      return source ? { ...cell, source: `${source}\n// ${student}` } : cell;
    });
  const students = ["a", "b", "c", "d"];
  const folders = [solved, () => blank].map((cellsOf, i) => {
    const folder = join(scratch, `${name}-${i}`);
    mkdirSync(folder);
    for (const one of students) {
      const copy = { ...notebook, cells: cellsOf(one) };
      writeFileSync(join(folder, `${one}.ipynb`), JSON.stringify(copy));
    }
    return folder;
  });

  async function measured(release) {
    const [full, none] = await Promise.all(
      folders.map(async (folder) => {
        const output = mkdtempSync(`${folder}-marks-`);
        const args = ["mark", lesson, folder, "--output-dir", output, "--timeout", "0"];
        const { stderr } = await withPeakMemory([join(release, "dist", "workbook.js"), ...args]);
        const marked = readJson(join(output, "marks.json")).students;
        const verdicts = marked.flatMap(({ results }) => results.map(({ verdict }) => verdict));
        // Each thread reports as it ends, and the last has the whole.
        return { verdicts, time: Number([...stderr.matchAll(/cpu ([\d.]+)/g)].at(-1)[1]) };
      }),
    );
    return { verdicts: full.verdicts, time: (full.time - none.time) / students.length };
  }
  const times = { ours: [], peer: [] };
  for (let round = 0; round < Math.min(3, mostRounds); round++) {
    const [ours, peer] = [await measured(root), await measured(earlier)];
    assert.deepEqual(ours.verdicts, peer.verdicts);
    assert.ok(ours.verdicts.includes("correct"));
    times.ours.push(ours.time);
    times.peer.push(peer.time);
  }
  return faster(times, 5);
}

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

/**
 * One `workbook run` on each core, which starts a kernel for each of its notebooks. A round's type
 * checks are forgotten, or the next would have seen every student's code before it was handed in.
 */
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
      rmSync(join(process.env.XDG_CACHE_HOME, "algorithms-workbook", "checks"), {
        recursive: true,
      });
    },
  };
}
