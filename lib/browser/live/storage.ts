import type { Identity } from "../../page/identity.js";
import { asRecord } from "../../page/record.js";

/**
 * Whose an entry in `localStorage` is: a source, a title and a student's copy. Earlier releases
 * wrote a file name and a title. Pages opened from files may all share one storage.
 */
export type Shelf = string[];

export interface Entry {
  id: string;
  value: Record<string, unknown>;
}

type Kind = "edit" | "note" | "ask";

const version = 1;

/** The title tells apart the homeworks that one file has been, week by week. */
export function shelfOf({ source, copy = "" }: Identity, title: string): Shelf {
  return [source, title.trim().replace(/\s+/g, " "), copy];
}

/** Every shelf that has an edit. */
export function allShelves(): Shelf[] {
  const shelves = Object.keys(localStorage).map((key) => partsOf("edit", key).slice(0, -1));
  return [...new Map(shelves.map((one) => [JSON.stringify(one), one])).values()].filter(
    ({ length }) => length > 0,
  );
}

/** One kind of a shelf's entries. Each method throws if the storage is full or unavailable. */
export class Entries {
  constructor(
    private readonly kind: Kind,
    private readonly shelf: Shelf,
  ) {}

  all(): Entry[] {
    const ids = Object.keys(localStorage).flatMap((key) => this.idIn(key) ?? []);
    return ids.map((id) => this.get(id));
  }

  get(id: string): Entry {
    return { id, value: asRecord(parsed(localStorage.getItem(this.keyOf(id)))) };
  }

  /** Saves an entry, or with no value forgets it. False if a newer version's is in the way. */
  write(id: string, value?: object): boolean {
    if (isNewer(this.get(id))) return false;
    if (value) localStorage.setItem(this.keyOf(id), JSON.stringify({ version, ...value }));
    else localStorage.removeItem(this.keyOf(id));
    return true;
  }

  /** Calls back when another tab changes an entry. */
  watch(onChange: (id: string) => void): void {
    addEventListener("storage", ({ key }) => {
      const id = this.idIn(key ?? "");
      if (id !== undefined) onChange(id);
    });
  }

  private keyOf(id: string): string {
    return prefixOf(this.kind) + JSON.stringify([...this.shelf, id]);
  }

  private idIn(key: string): string | undefined {
    const id = partsOf(this.kind, key).at(-1);
    return id !== undefined && key === this.keyOf(id) ? id : undefined;
  }
}

export function isNewer({ value }: Entry): boolean {
  return Number(value.version) > version;
}

function prefixOf(kind: Kind): string {
  return `algorithms-workbook.${kind}:`;
}

function partsOf(kind: Kind, key: string): string[] {
  const parts = key.startsWith(prefixOf(kind)) && parsed(key.slice(prefixOf(kind).length));
  return Array.isArray(parts) ? parts.map(String) : [];
}

function parsed(json: string | null): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}
