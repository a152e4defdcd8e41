import { InputError } from "../../errors.js";
import { list, normalizeOutput } from "../../notebook/normalize.js";
import { asRecord } from "../../page/record.js";
import { forStorage, type Outcome } from "./outcome.js";
import { Entries, isNewer, type Owner } from "./storage.js";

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

/** A notebook's edits. Each cell has an entry of its own, so two tabs can work on one notebook. */
export class EditStore {
  /** Called with what the reader should know, or with nothing once all is saved again. */
  onProblem: (problem?: string) => void = () => {};
  private readonly unsaved = new Set<string>();
  private readonly entries: Entries;

  constructor(owner: Owner) {
    this.entries = new Entries("edit", owner);
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The edits by cell id, including those of cells that the page no longer has. */
  read(): Map<string, Edit> {
    const edits = new Map<string, Edit>();
    this.attempt(() => {
      for (const entry of this.entries.all()) {
        if (isNewer(entry)) this.onProblem(problems.newer);
        else if (typeof entry.value.source === "string") edits.set(entry.id, editIn(entry.value));
      }
    });
    return edits;
  }

  /** Saves a cell's edit, or forgets it if none is given. */
  write(id: string, edit?: Edit): void {
    const save = (value?: Edit): boolean =>
      this.attempt(() => {
        if (!this.entries.write(id, value)) return this.onProblem(problems.newer);
        this.unsaved.delete(id);
        if (!this.hasUnsaved) this.onProblem();
      });
    this.unsaved.add(id);
    // Where room is short the code matters more than its mark.
    if (!edit?.mark || !save({ ...edit, mark: forStorage(edit.mark) })) {
      save(edit && { ...edit, passed: !edit.mark && edit.passed === true, mark: undefined });
    }
    if (!edit) this.unsaved.delete(id);
  }

  /** Calls back when another tab changes a cell's edit. */
  watch(onChange: (id: string) => void): void {
    this.entries.watch((id) => this.unsaved.has(id) || onChange(id));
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
    return { source, basis, outputs: list(outputs, "").map((one) => normalizeOutput(one, "")) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
