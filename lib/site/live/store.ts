import { asRecord } from "../../page/record.js";

/** One cell's edit, as it is stored. `docs/pages.md` describes the format. */
export interface Edit {
  source: string;
  /** The cell as the page had it when the edit was made. */
  original: string;
  /** This very source passed its exercise's check. */
  passed: boolean;
}

const prefix = "algorithms-workbook.edit:";
const version = 1;

/**
 * A notebook's edits, in `localStorage`. Each cell has a key of its own, so two tabs can work on
 * one notebook. Pages opened from files share one storage, so an edit is this notebook's only if
 * it has the same file name, and the same title or address: a page can be moved or retitled.
 */
export class EditStore {
  /** Called with what the reader should know, or with nothing once all is saved again. */
  onProblem: (problem?: string) => void = () => {};
  private readonly unsaved = new Set<string>();

  constructor(private readonly page: { name: string; title: string; path: string }) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The edits by cell id, including those of cells that the page no longer has. */
  read(): Map<string, Edit> {
    const edits = new Map<string, Edit>();
    this.attempt(() => {
      for (const { id, value } of this.entries()) {
        const { source, original, passed } = value;
        if (isNewer(value)) this.onProblem(problems.newer);
        else if (typeof source === "string") {
          edits.set(id, { source, original: String(original), passed: passed === true });
        }
      }
    });
    return edits;
  }

  /** Saves a cell's edit, or forgets it if none is given. */
  write(id: string, edit?: Edit): void {
    const { name, title, path } = this.page;
    this.unsaved.add(id);
    this.attempt(() => {
      const earlier = this.entries().filter((entry) => entry.id === id);
      if (earlier.some(({ value }) => isNewer(value))) return this.onProblem(problems.newer);
      const key = edit && prefix + JSON.stringify([name, title, id]);
      if (key) localStorage.setItem(key, JSON.stringify({ version, path, ...edit }));
      for (const entry of earlier) if (entry.key !== key) localStorage.removeItem(entry.key);
      this.unsaved.delete(id);
      if (!this.hasUnsaved) this.onProblem();
    });
    if (!edit) this.unsaved.delete(id);
  }

  /** Calls back when another tab changes a cell's edit. */
  watch(onChange: (id: string) => void): void {
    addEventListener("storage", ({ key, newValue, oldValue }) => {
      const entry = key && this.entryOf(key, newValue ?? oldValue);
      if (entry && !this.unsaved.has(entry.id)) onChange(entry.id);
    });
  }

  private entries(): Entry[] {
    return Object.keys(localStorage).flatMap(
      (key) => this.entryOf(key, localStorage.getItem(key)) ?? [],
    );
  }

  private entryOf(key: string, text: string | null): Entry | undefined {
    if (!key.startsWith(prefix)) return undefined;
    const { 0: name, 1: title, 2: id } = parsed(key.slice(prefix.length));
    if (name !== this.page.name || typeof id !== "string") return undefined;
    const value = parsed(text);
    const isOurs = title === this.page.title || value.path === this.page.path;
    return isOurs ? { key, id, value } : undefined;
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const isFull = (error as Error).name === "QuotaExceededError";
      this.onProblem(isFull ? problems.full : problems.unavailable);
    }
  }
}

interface Entry {
  key: string;
  id: string;
  value: Record<string, unknown>;
}

const advice = "Download the notebook to keep your work.";
const problems = {
  unavailable: `This browser's storage is unavailable, so your edits will not be saved. ${advice}`,
  full: `This browser's storage is full, so your latest edits are not saved. ${advice}`,
  newer: `A newer version of this page saved some edits. They are left as they are, and changes to those cells will not be saved here. ${advice}`,
};

function isNewer(value: Record<string, unknown>): boolean {
  return Number(value.version) > version;
}

function parsed(json: string | null): Record<string, unknown> {
  try {
    return asRecord(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}
