// A teacher's notebook is run, with their rights, to learn what it asks.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { Cells, type Exports } from "../cells/cells.js";
import { Tracebacks } from "../cells/traceback.js";
import { exerciseNamed } from "../course/check.js";
import type { Definition } from "../course/defined/examine.js";
import type { ExerciseData } from "../course/defined/exercise.js";
import { addTrace, type TraceData, type TraceDefinition } from "../course/defined/trace.js";
import { DISPLAY } from "../document/display.js";
import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import * as workbook from "../index.js";
import { CellError, CellTimeout } from "../kernel/failures.js";
import { runnableLanguage } from "../kernel/language.js";
import { nothing } from "../marking/probe.js";
import { swap } from "../marking/runner.js";
import { collector, type Submission } from "../marking/submit.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, CodeCell, Notebook } from "../notebook/types.js";
import { isExercise, isPrivate } from "../page/visibility.js";
import { Drawing } from "./drawing.js";
import { inFolder } from "./in-folder.js";
import { settledWithin, Stopped } from "./sandbox/time-limit.js";
import { LIBRARY, syntaxOf } from "./syntax.js";

/** What one cell did when it ran. */
export interface Deeds {
  asked: Submission[];
  defined: ({ data: ExerciseData } & Pick<Definition, "solution" | "call">)[];
  traces: TraceData[];
}

export interface Source {
  notebook: Notebook;
  /** As it was typed. */
  path: string;
  absolute: string;
  /** The limit for one cell or one answer. */
  seconds: number;
  /** Whether wrong code is run on all of its inputs, for part marks. */
  isPartial?: boolean;
}

export class Master {
  readonly deeds = new Map<Cell, Deeds>();
  readonly drawing: Drawing;
  private current!: Deeds;
  private readonly cells: Cells;
  private readonly require: NodeJS.Require;

  /** In the main thread, which alone can change its folder. */
  static runHere(notebook: Notebook, path: string, seconds: number): Promise<Master> {
    const absolute = resolve(path);
    return inFolder(dirname(path), () => Master.run({ notebook, path, absolute, seconds }));
  }

  static async run({ notebook, path, absolute, seconds }: Source): Promise<Master> {
    runnableLanguage(notebook, path);
    const master = new Master(notebook, path, absolute, seconds);
    const isToRun = (cell: Cell): cell is CodeCell =>
      cell.cell_type === "code" &&
      !tagsOf(cell).some((tag) => /^(timing|skip-execution)$/.test(tag));
    for (const cell of notebook.cells.filter(isToRun)) {
      master.deeds.set(cell, await master.runCell(cell));
    }
    return master;
  }

  private constructor(
    readonly notebook: Notebook,
    readonly path: string,
    absolute: string,
    private readonly seconds: number,
  ) {
    this.drawing = new Drawing(notebook);
    this.require = createRequire(absolute);
    this.cells = new Cells(
      (id) => this.load(id),
      (script, filename) => runInThisContext(script, { filename }),
    );
  }

  /** What the cells ask in one student's copy. */
  async deedsIn(copy: string | undefined): Promise<Map<Cell, Deeds>> {
    const deeds = new Map(this.deeds);
    for (const cell of copy ? this.varying() : []) deeds.set(cell, await this.runCell(cell, copy));
    return deeds;
  }

  /** The cells that draw questions, and those that use what they drew. */
  varying(): CodeCell[] {
    const drawn = new Set<string>();
    return [...this.deeds.keys()].filter((cell): cell is CodeCell => {
      const { uses, declares } = syntaxOf(cell.source);
      const varies = this.drawing.isIn(cell.source) || uses.some((name) => drawn.has(name));
      for (const name of declares) drawn[varies ? "add" : "delete"](name);
      return varies;
    });
  }

  private async runCell(cell: CodeCell, copy?: string): Promise<Deeds> {
    const deeds: Deeds = (this.current = { asked: [], defined: [], traces: [] });
    const source = this.drawing.asSet(cell.source, copy);
    const tracebacks = new Tracebacks(inspect, () => "another cell");
    const undo = [
      swap(collector, { now: (submission: Submission) => deeds.asked.push(submission) }),
      swap(globalThis, { console: nothing, require: this.require, [DISPLAY]: () => {} }),
    ];
    try {
      const label = tracebacks.label(1, source);
      await settledWithin(this.seconds, () => this.cells.run(source, tagsOf(cell), { label }));
    } catch (error) {
      const place = { notebook: this.path, number: this.notebook.cells.indexOf(cell) + 1, cell };
      if (error instanceof Stopped) throw new CellTimeout(place, this.seconds);
      // A lesson's cell may fail here, as it may need a timing cell. A question must not be lost.
      const matters =
        isExercise(cell) || tagsOf(cell).includes("teacher") || error instanceof InputError;
      if (matters && !tagsOf(cell).includes("raises-exception")) {
        throw new CellError(place, { output_type: "error", ...tracebacks.describe(error) });
      }
    } finally {
      for (const step of undo) step();
    }
    const id = deeds.defined[0]?.data.id ?? deeds.traces[0]?.id;
    if (id && !isPrivate(cell) && (isExercise(cell) || deeds.asked.length > 0)) {
      throw new InputError(
        `${this.path}: the cell that defines ${quoted(id)} also asks a question. Move its definition to a cell of its own, tagged "teacher".`,
      );
    }
    return deeds;
  }

  private load(id: string): Exports | Promise<Exports> {
    if (id === "tslab") return { display: nothing, newDisplay: nothing };
    if (id !== LIBRARY) {
      const isOurs = id === "mathjs" || process.getBuiltinModule(id);
      return import(isOurs ? id : pathToFileURL(this.require.resolve(id)).href);
    }
    const defineExercise = (definition: Definition): void => {
      workbook.defineExercise(definition);
      const { data } = exerciseNamed(definition.id) as unknown as { data: ExerciseData };
      this.current.defined.push({ data, solution: definition.solution, call: definition.call });
    };
    const defineTrace = (definition: TraceDefinition): void =>
      void this.current.traces.push(addTrace(definition));
    return { ...workbook, defineExercise, defineTrace };
  }
}
