import { asRecord } from "../../page/record.js";

/** Whose an entry in `localStorage` is. */
export interface Owner {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  title: string;
  path: string;
}

export interface Entry {
  key: string;
  id: string;
  value: Record<string, unknown>;
}

const version = 1;

/**
 * One kind of a notebook's entries. Pages opened from files may share one storage, so an entry is
 * this notebook's only if it has the same file name, and the same title or address: a page can be
 * moved or retitled. Each method throws if the storage is full or unavailable.
 */
export class Entries {
  private readonly prefix: string;

  constructor(
    kind: "edit" | "note" | "ask",
    private readonly owner: Owner,
  ) {
    this.prefix = `algorithms-workbook.${kind}:`;
  }

  all(): Entry[] {
    return Object.keys(localStorage).flatMap((key) => this.of(key) ?? []);
  }

  /** Saves an entry, or with no value forgets it. False if a newer version's is in the way. */
  write(id: string, value?: object): boolean {
    const { name, title, path } = this.owner;
    const earlier = this.all().filter((entry) => entry.id === id);
    if (earlier.some(isNewer)) return false;
    const key = value && this.prefix + JSON.stringify([name, title, id]);
    if (key) localStorage.setItem(key, JSON.stringify({ version, path, ...value }));
    for (const entry of earlier) if (entry.key !== key) localStorage.removeItem(entry.key);
    return true;
  }

  /** Calls back when another tab changes an entry. */
  watch(onChange: (id: string) => void): void {
    addEventListener("storage", ({ key, newValue, oldValue }) => {
      const entry = key && this.of(key, newValue ?? oldValue);
      if (entry) onChange(entry.id);
    });
  }

  private of(key: string, text?: string | null): Entry | undefined {
    if (!key.startsWith(this.prefix)) return undefined;
    const { 0: name, 1: title, 2: id } = parsed(key.slice(this.prefix.length));
    if (name !== this.owner.name || typeof id !== "string") return undefined;
    const value = parsed(text ?? localStorage.getItem(key));
    const isOurs = title === this.owner.title || value.path === this.owner.path;
    return isOurs ? { key, id, value } : undefined;
  }
}

export function isNewer({ value }: Entry): boolean {
  return Number(value.version) > version;
}

function parsed(json: string | null): Record<string, unknown> {
  try {
    return asRecord(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}
