// What students get of a master: no solution, no teacher's cell, no hidden input and no key.
import { visiblePart, type ExerciseData } from "../course/defined/exercise.js";
import type { TraceData } from "../course/defined/trace.js";
import { without } from "../notebook/json.js";
import type { Cell, CodeCell, Notebook } from "../notebook/types.js";
import { isPrivate } from "../page/visibility.js";
import { callSource } from "./call-source.js";
import { Drawing } from "./drawing.js";
import type { Deeds } from "./master.js";
import { LIBRARY, syntaxOf } from "./syntax.js";

interface Given {
  data: ExerciseData;
  /** As source text. */
  call?: string;
}

/** `copy` stands for one student. It has no outputs until it is run. */
export function studentsCopy(master: Notebook, deeds: Map<Cell, Deeds>, copy?: string): Notebook {
  const isKept = (cell: Cell): boolean => {
    const { defined = [], traces = [] } = deeds.get(cell) ?? {};
    return !isPrivate(cell) && defined.length + traces.length === 0;
  };
  const kept = master.cells.filter((cell) => isKept(cell) && cell.cell_type === "code");
  const withheld = master.cells.filter((cell) => !isKept(cell) && cell.cell_type === "code");
  const exercisesIn = (cell: Cell): Given[] =>
    (deeds.get(cell)?.defined ?? []).map((one) => ({
      data: one.data,
      call: one.call && callSource(one, cell, withheld.slice(0, withheld.indexOf(cell) + 1)),
    }));
  const calls = withheld.flatMap(exercisesIn).flatMap(({ call }) => call ?? []);
  const used = [...kept.map(({ source }) => source), ...calls].flatMap((one) => syntaxOf(one).uses);
  const drawing = new Drawing(master);
  const provided = new Set<string>();
  const cells = master.cells.flatMap((cell): Cell[] => {
    if (cell.cell_type !== "code") return isKept(cell) ? [cell] : [];
    const { imports, declares } = syntaxOf(cell.source);
    if (isKept(cell)) {
      for (const name of [...imports.keys(), ...declares]) provided.add(name);
      return [
        { ...cell, source: drawing.asSet(cell.source, copy), outputs: [], execution_count: null },
      ];
    }
    // The teacher's cell may be the one that imports `check`.
    const wanted = [...imports].filter(([name]) => !provided.has(name) && used.includes(name));
    for (const [name] of wanted) provided.add(name);
    const statements = new Set(wanted.map(([, statement]) => statement));
    const importing = (name: string): string[] =>
      statements.has(imports.get(name)!) ? [] : [`import { ${name} } from "${LIBRARY}";`];
    const exercises = exercisesIn(cell);
    const lines = [
      // A call has lost its types.
      ...(exercises.some(({ call }) => call) ? ["// @ts-nocheck"] : []),
      ...statements,
      ...definitions(exercises, importing("defineExercise")),
      ...traceForms(deeds.get(cell)?.traces ?? [], importing("defineTrace")),
    ];
    return lines.length > 0 ? [setUpCell(cell.id, lines)] : [];
  });
  return { ...master, metadata: without(master.metadata, "widgets"), cells };
}

function definitions(exercises: Given[], imports: string[]): string[] {
  if (exercises.length === 0) return [];
  const calls = exercises.flatMap(({ data, call }) => {
    const { cases, faults, ...settings } = visiblePart(data);
    const list = (name: string, items: object[]): string[] => [
      `  ${name}: [`,
      ...items.map((item) => `    ${JSON.stringify(item)},`),
      "  ],",
    ];
    return [
      `defineExercise({`,
      `  ${JSON.stringify(settings).slice(1, -1)},`,
      ...list('"cases"', cases),
      ...list('"faults"', faults),
      ...(call ? [`  call: ${call},`] : []),
      "});",
    ];
  });
  const comment = "// What the check tries, and what it expects. Your teacher may try more.";
  return [comment, ...imports, ...calls];
}

function traceForms(traces: TraceData[], imports: string[]): string[] {
  if (traces.length === 0) return [];
  return [
    "// The form that an answer takes. Your teacher has the steps.",
    ...imports,
    ...traces.map((data) => `defineTrace(${JSON.stringify(data)});`),
  ];
}

function setUpCell(id: string, lines: string[]): CodeCell {
  const metadata = { tags: ["hide-input"], jupyter: { source_hidden: true } };
  const source = lines.join("\n");
  return { cell_type: "code", id, metadata, source, outputs: [], execution_count: null };
}
