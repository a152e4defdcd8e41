import { type CellFacts, Graph } from "../../cells/graph.js";
import type { CellNames } from "../../cells/names.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { type ExerciseResult, resultsIn } from "../../page/results.js";
import { isExercise, isSolution } from "../../page/visibility.js";
import { type Change, LiveCell } from "./cell.js";
import { ALONE, bareMark } from "./outcome.js";
import type { PageData } from "./page-data.js";
import { Places } from "./places.js";
import type { Edit, Place } from "./store.js";

export type WorkListener = (cell: LiveCell, change: Change | "add" | "remove") => void;

/** The notebook as the reader has it now: its cells, what each rests on, and the results. */
export class Work {
  readonly places: Places;
  private readonly byId = new Map<string, LiveCell>();
  private readonly listeners: WorkListener[] = [];
  private readonly facts: Map<string, CellFacts>;
  private readonly read = new WeakMap<LiveCell, CellFacts>();
  private built?: Graph;
  private current?: Graph;

  constructor(
    private readonly data: PageData,
    private readonly namesIn: (source: string) => CellNames,
  ) {
    this.places = new Places(data.notebook.cells);
    for (const cell of data.notebook.cells.filter(isEditable)) this.include(new LiveCell(cell));
    const withSource = (one: PageData["facts"][number]): [string, CellFacts] => [
      one.id,
      { ...one, source: this.cell(one.id)!.original },
    ];
    this.facts = new Map(data.facts.map(withSource));
  }

  /** The code cells and text boxes, in order. */
  get cells(): LiveCell[] {
    return this.order().flatMap(({ id }) => this.cell(id) ?? []);
  }

  get added(): LiveCell[] {
    return [...this.byId.values()].filter(({ place }) => place);
  }

  /** It never changes, so a run can keep it while the reader types. */
  get graph(): Graph {
    const factsOf = (cell: LiveCell): CellFacts[] => (cell.isCode ? [this.factsOf(cell)] : []);
    return (this.current ??= new Graph(this.cells.flatMap(factsOf)));
  }

  cell(id: string): LiveCell | undefined {
    return this.byId.get(id);
  }

  /** The names that a cell can use. */
  namesFor({ id }: LiveCell): string[] {
    return this.graph.namesFor(this.graph.node(id));
  }

  listen(listener: WorkListener): void {
    this.listeners.push(listener);
  }

  notebook(asCell = (cell: LiveCell): Cell => cell.toCell()): Notebook {
    const current = (saved: Cell): Cell =>
      this.byId.has(saved.id) ? asCell(this.cell(saved.id)!) : saved;
    return { ...this.data.notebook, cells: this.order().map(current) };
  }

  /** One for each exercise. A check that a lesson shows off earns nothing. */
  results(): ExerciseResult[] {
    const asCell = (cell: LiveCell): Cell =>
      cell.isExercise || cell.isEdited ? cell.toCell() : ({ ...cell.saved, outputs: [] } as Cell);
    return resultsIn(this.notebook(asCell));
  }

  /** Makes a cell as the edit says, adding or removing it if need be. False if it has no place. */
  load(id: string, edit?: Edit): boolean {
    let cell = this.cell(id);
    if (cell?.place && cell.saved.cell_type !== edit?.place?.type) {
      this.byId.delete(id);
      this.tell(cell, "remove");
      cell = undefined;
    }
    if (cell) cell.load(edit && (cell.place ? edit : asEditOf(cell, edit)));
    else if (edit?.place && !this.places.has(id)) {
      cell = new LiveCell(blankCell(id, edit.place.type));
      cell.load(edit);
      this.tell(this.include(cell), "add");
    }
    return cell !== undefined || edit === undefined;
  }

  private order(): Cell[] {
    const added = this.added.map(({ saved, place }) => ({ saved, place: place! }));
    return this.places.order(added);
  }

  private include(cell: LiveCell): LiveCell {
    this.byId.set(cell.id, cell);
    cell.listen((change) => this.cell(cell.id) === cell && this.tell(cell, change));
    return cell;
  }

  /** Marks are withdrawn before anyone hears of the change. */
  private tell(cell: LiveCell, change: Parameters<WorkListener>[1]): void {
    if (cell.isCode && !["basis", "output", "finish"].includes(change)) {
      if (change !== "activity") this.current = undefined;
      for (const one of change === "activity" ? [cell] : this.byId.values()) {
        if (one.isCode && this.byId.has(one.id)) one.setOutdated(!this.holds(one));
      }
    }
    for (const listener of this.listeners) listener(cell, change);
  }

  /** Whether the cells that its outputs rest on are still as they were. */
  private holds({ id, place, outcome: { basis } }: LiveCell): boolean {
    const { graph } = this;
    const node = graph.node(id);
    if (basis === ALONE) return graph.needsOf(node).length + node.missing.length === 0;
    if (basis !== undefined) return basis === graph.basisOf(node);
    this.built ??= new Graph([...this.facts.values()]);
    return !!place || this.built.basisOf(this.built.node(id)) === graph.basisOf(node);
  }

  private factsOf(cell: LiveCell): CellFacts {
    const { id, source } = cell;
    const stub = this.facts.get(id);
    if (stub && !cell.isEdited) return stub;
    if (this.read.get(cell)?.source !== source) {
      const names = this.namesIn(source);
      this.read.set(cell, {
        role: "exercise",
        ...stub,
        id,
        source,
        names,
        stub: stub?.names,
        isAdded: !stub,
      });
    }
    return this.read.get(cell)!;
  }
}

export function isEditable(cell: Cell): boolean {
  if (cell.cell_type === "code") return true;
  return cell.cell_type === "markdown" && isExercise(cell) && !isSolution(cell);
}

function asEditOf({ saved }: LiveCell, edit: Edit): Edit {
  const isBare = edit.passed && !edit.mark && saved.cell_type === "code";
  const mark = isBare ? bareMark(edit.source, saved.outputs) : edit.mark;
  return { ...edit, mark, place: undefined };
}

function blankCell(id: string, type: Place["type"]): Cell {
  const cell = { id, metadata: {}, source: "" };
  if (type === "markdown") return { ...cell, cell_type: type };
  return { ...cell, cell_type: type, outputs: [], execution_count: null };
}
