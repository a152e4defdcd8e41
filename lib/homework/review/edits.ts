// The teacher's changes, kept in the browser until a run of `mark` has them.

interface Entry {
  version: 1;
  /** As JSON. */
  value: string;
  /** What it has held before, so that a run with an older overrides file undoes nothing. */
  earlier: string[];
}

export class Edits {
  /** False once the browser has refused to keep one. */
  isKept = true;
  private readonly prefix: string;
  private readonly entries = new Map<string, Entry>();

  /** `onOutsideChange` is for a change in another tab. */
  constructor(title: string, onOutsideChange: () => void) {
    this.prefix = `algorithms-workbook.marking:${JSON.stringify([title, location.pathname])}`;
    try {
      for (const key of Object.keys(localStorage)) this.load(key);
    } catch {
      this.isKept = false;
    }
    addEventListener("storage", ({ key }) => key && this.load(key) && onOutsideChange());
  }

  /** `given` is what this run had. If that is new to us, it was changed in the file, and it wins. */
  get<Value>(name: string, given?: Value): Value | undefined {
    const entry = this.entries.get(name);
    const isNewer = given !== undefined && !entry?.earlier.includes(JSON.stringify(given));
    return !entry || isNewer ? given : (JSON.parse(entry.value) ?? undefined);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  set<Value>(name: string, value: Value | undefined, given?: Value): void {
    const earlier = [...(this.entries.get(name)?.earlier ?? []), JSON.stringify(given ?? null)];
    this.store(name, { version: 1, value: JSON.stringify(value ?? null), earlier });
  }

  /** Notes that every value has gone into a file, which a later run may be given. */
  noteSaved(): void {
    for (const [name, entry] of this.entries) {
      this.store(name, { ...entry, earlier: [...entry.earlier, entry.value] });
    }
  }

  private store(name: string, entry: Entry): void {
    this.entries.set(name, { ...entry, earlier: [...new Set(entry.earlier)] });
    try {
      localStorage.setItem(this.prefix + name, JSON.stringify(this.entries.get(name)));
    } catch {
      this.isKept = false;
    }
  }

  private load(key: string): boolean {
    if (!key.startsWith(this.prefix)) return false;
    const entry = JSON.parse(localStorage.getItem(key) ?? "null");
    if (entry?.version === 1) this.entries.set(key.slice(this.prefix.length), entry);
    return true;
  }
}
