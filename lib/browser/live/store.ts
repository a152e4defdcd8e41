import { InputError } from "../../errors.js";
import { list, normalizeOutput } from "../../notebook/normalize.js";
import { asRecord } from "../../page/record.js";
import { forStorage, hasResult, isInterrupted, type Outcome } from "./outcome.js";
import type { Slots } from "./questions.js";
import { allShelves, Entries, type Entry, isNewer, type Shelf } from "./storage.js";

/** One cell's edit, as it is stored. `docs/page-internals.md` describes the format. */
export interface Edit {
  source: string;
  /** The cell as the page had it when the edit was made. */
  original: string;
  /** This very source passed its check. It counts only where there is no `mark`. */
  passed?: boolean;
  mark?: Outcome;
  /** Only a cell that the reader added has one. */
  place?: Place;
}

export interface Place {
  type: "code" | "markdown";
  /** The nearest of the notebook's own cells above it. */
  after: string;
  /** Orders the cells that follow the same one. */
  rank: number;
}

/** The page that an edit was made in, by which another build of it may know the edit. */
export interface Stamp {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  path: string;
  /** A fingerprint of all its cells. */
  content: string;
}

/** A notebook's edits. Each cell has an entry of its own, so two tabs can work on one notebook. */
export class EditStore {
  /** Called with what the reader should know, or with nothing once all is saved again. */
  onProblem: (problem?: string) => void = () => {};
  private readonly unsaved = new Set<string>();
  private readonly entries: Entries;

  constructor(
    shelf: Shelf,
    private readonly stamp: Stamp,
    private readonly slots: Slots,
  ) {
    this.entries = new Entries("edit", shelf);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The edits by cell id, including those of cells that the page no longer has. */
  read(): Map<string, Edit> {
    const edits = new Map<string, Edit>();
    this.attempt(() => {
      // In order, so that a question's slot comes after its cell's plain id.
      const entries = this.entries.all().sort((a, b) => (a.id < b.id ? -1 : 1));
      if (entries.some(isNewer)) this.onProblem(problems.newer);
      for (const [slot, edit] of editsIn(entries)) edits.set(this.slots.idAt(slot), edit);
    });
    return edits;
  }

  /** Saves a cell's edit, or forgets it if none is given. */
  write(id: string, edit?: Edit): void {
    const save = (value?: Edit): boolean =>
      this.attempt(() => {
        const stamped = value && { ...this.stamp, at: Date.now(), ...value };
        if (!this.entries.write(this.slots.of(id), stamped)) return this.onProblem(problems.newer);
        this.unsaved.delete(id);
        if (!this.hasUnsaved) this.onProblem();
      });
    this.unsaved.add(id);
    // Where room is short the code matters more than its mark.
    if (!edit?.mark || !save({ ...edit, mark: forStorage(edit.mark) })) {
      const bare = edit && { ...edit, passed: !edit.mark && edit.passed === true, mark: undefined };
      if (!save(bare) && this.attempt(dropOutputs)) save(bare);
    }
    if (!edit) this.unsaved.delete(id);
  }

  /** Calls back when another tab changes a cell's edit. */
  watch(onChange: (id: string) => void): void {
    this.entries.watch((slot) => {
      const id = this.slots.idAt(slot);
      if (!this.unsaved.has(id)) onChange(id);
    });
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      this.onProblem(isFull ? problems.full : problems.unavailable);
      return false;
    }
  }
}

const advice = "Download the notebook to keep your work.";
const problems = {
  unavailable: `This browser's storage is unavailable, so your edits will not be saved. ${advice}`,
  full: `This browser's storage is full, so your latest edits are not saved. ${advice}`,
  newer: `A newer version of this page saved some edits. They are left as they are, and changes to those cells will not be saved here. ${advice}`,
};

/** Makes room, in every notebook, by forgetting the outputs that hold no result. */
function dropOutputs(): void {
  for (const entries of allShelves().map((shelf) => new Entries("edit", shelf))) {
    for (const { id, value } of entries.all()) {
      const { mark } = editIn(value);
      if (mark && !hasResult(mark)) entries.write(id, { ...value, mark: undefined });
    }
  }
}

export function editsIn(entries: Entry[]): Map<string, Edit> {
  const whole = entries.filter((one) => !isNewer(one) && typeof one.value.source === "string");
  return new Map(whole.map(({ id, value }) => [id, editIn(value)]));
}

function editIn({ source, original, passed, mark, place }: Record<string, unknown>): Edit {
  const { type, after, rank } = asRecord(place);
  const isPlaced = type === "code" || type === "markdown";
  return {
    source: String(source),
    original: String(original),
    passed: passed === true && mark === undefined,
    mark: markIn(asRecord(mark)),
    place: isPlaced ? { type, after: String(after), rank: Number(rank) || 0 } : undefined,
  };
}

function markIn({ source, basis, outputs }: Record<string, unknown>): Outcome | undefined {
  if (typeof source !== "string" || typeof basis !== "string") return undefined;
  try {
    const mark = {
      source,
      basis,
      outputs: list(outputs, "").map((one) => normalizeOutput(one, "")),
    };
    // An earlier release stored these too.
    return isInterrupted(mark) ? undefined : mark;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
