import { fingerprint } from "../../cells/fingerprint.js";
import type { Notebook } from "../../notebook/types.js";
import type { Identity } from "../../page/identity.js";
import { isRemoved } from "../../page/visibility.js";
import { Entries, isNewer, type Shelf } from "./storage.js";

/** What an index knows of a page that has exercises. */
export interface Tracked {
  identity: Identity;
  title: string;
  edition: string;
  total: number;
}

interface Kinds {
  /** What the index shows. `next` is the title of the first exercise that has not passed. */
  progress: { edition: string; passed: number; total: number; next?: string; at: number };
  learner: { name: string };
  /** A fingerprint of each cell that the reader has in a file, or has been reminded of. */
  kept: { cells: string[] };
  /** Other shelves, as JSON, whose work was copied here or is not the reader's. */
  taken: { shelves: string[] };
  declined: { shelves: string[] };
}

/** What a page remembers beside the edits. None of it is work, so a failure goes unreported. */
export class Notes {
  private readonly entries: Entries;

  constructor(shelf: Shelf) {
    this.entries = new Entries("note", shelf);
  }

  get<K extends keyof Kinds>(kind: K): { [Field in keyof Kinds[K]]?: unknown } {
    try {
      const entry = this.entries.get(kind);
      return isNewer(entry) ? {} : entry.value;
    } catch {
      return {};
    }
  }

  list(kind: "taken" | "declined"): string[] {
    const { shelves } = this.get(kind);
    return Array.isArray(shelves) ? shelves : [];
  }

  set<K extends keyof Kinds>(kind: K, value?: Kinds[K]): void {
    try {
      this.entries.write(kind, value);
    } catch {
      // The edits' store tells the reader.
    }
  }

  watch(onChange: () => void): void {
    this.entries.watch(onChange);
  }
}

/** Changes with a notebook's code, after which a stored count may no longer be true. */
export function editionOf({ cells }: Notebook): string {
  const code = cells.filter((cell) => cell.cell_type === "code" && !isRemoved(cell));
  return fingerprint(code.map(({ id, source }) => [id, source]));
}

/** The end of an address that opens a page at its first exercise still to pass. */
export const nextAnchor = "#nb-next";
