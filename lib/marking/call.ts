import type { Frame, Site, Variables } from "../cells/hooks.js";

/** The run that a call belongs to. */
interface Running {
  top: Call;
  spend(): number;
  onLine?: () => void;
}

/** One call in a checked run: of their function at `site`, or of the library's `given`. */
export class Call implements Frame {
  readonly wantsVariables = false;
  known?: { value: unknown };
  at: number;
  /** How many calls of this function are in progress, and the most for any function. */
  readonly nesting: number;
  readonly depth: number;
  private memory?: Map<Site, Map<string, unknown>>;
  private keep?: (value: unknown) => void;

  constructor(
    private readonly run: Running,
    readonly id: number,
    readonly caller?: Call,
    readonly site?: Site,
    readonly given?: string,
  ) {
    let same = site && caller;
    while (same && same.site !== site) same = same.caller;
    this.at = site?.line ?? 0;
    this.nesting = site ? (same?.nesting ?? 0) + 1 : 0;
    this.depth = Math.max(this.nesting, caller?.depth ?? 0);
  }

  line(line: number): void {
    this.at = line;
    this.run.top = this;
    this.run.spend();
    this.run.onLine?.();
  }

  exit(value: unknown): void {
    this.run.top = this.caller!;
    if (isSimple(value) && value !== undefined) this.keep?.(value);
  }

  chain(): Call[] {
    return this.caller ? [...this.caller.chain(), this] : [];
  }

  /** Looks for an earlier call with the same simple arguments, on an object with the same fields. */
  recall({ this: self, ...parameters }: Variables): void {
    const [site, args] = [this.site!, Object.values(parameters)];
    if (!args.every(isSimple)) return;
    const key = `${args} ${Object.values(self ?? {}).filter(isSimple)}`;
    // An inner function also depends on the call that made it, so its memory is kept there.
    let owner = this.caller!;
    while (owner.caller && !(owner.site && encloses(owner.site, site))) owner = owner.caller;
    const memory = (owner.memory ??= new Map());
    const results = memory.get(site) ?? memory.set(site, new Map()).get(site)!;
    if (results.has(key)) this.known = { value: results.get(key) };
    else this.keep = (value) => results.set(key, value);
  }
}

export function encloses(outer: Site, inner: Site): boolean {
  const [a, b] = [outer.node, inner.node];
  return outer !== inner && outer.cell === inner.cell && a.start <= b.start && b.end <= a.end;
}

function isSimple(value: unknown): boolean {
  return Object(value) !== value;
}
