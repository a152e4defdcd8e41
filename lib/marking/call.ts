import type { Frame, Site, Variables } from "../cells/hooks.js";

/** The run that a call belongs to. */
interface Running {
  top: Call;
  onLine?: () => void;
  /** The lines that may pass before the run must be told. A metered cell counts them down. */
  left: number;
  spend(): number;
}

/**
 * One call in a checked run: of their function at `site`, or of the library's `given`. There are
 * millions, so its fields are only declared, and most are never set.
 */
export class Call implements Frame {
  declare readonly wantsVariables: false;
  declare known?: { value: unknown };
  declare at: number;
  declare readonly run: Running;
  declare readonly id: number;
  declare readonly caller?: Call;
  declare readonly site?: Site;
  declare readonly given?: string;
  /** How many calls of this function are in progress, and the most for any function. */
  declare readonly nesting: number;
  declare readonly depth: number;
  declare private memory?: Map<Site, Map<string, unknown>>;
  declare private results?: Map<string, unknown>;
  declare private keep?: (value: unknown) => void;

  constructor(run: Running, id: number, caller?: Call, site?: Site, given?: string) {
    let same = site && caller;
    while (same && same.site !== site) same = same.caller;
    const nesting = same ? same.nesting + 1 : site ? 1 : 0;
    this.run = run;
    this.id = id;
    this.caller = caller;
    this.site = site;
    this.at = site ? site.line : 0;
    this.nesting = nesting;
    this.depth = caller && caller.depth > nesting ? caller.depth : nesting;
    if (given) this.given = given;
  }

  line(line: number): void {
    this.at = line;
    this.run.top = this;
    this.run.spend();
    this.run.onLine?.();
  }

  exit(value: unknown): void {
    this.run.top = this.caller!;
    if (this.keep && isSimple(value) && value !== undefined) this.keep(value);
  }

  chain(): Call[] {
    return this.caller ? [...this.caller.chain(), this] : [];
  }

  /** Looks for an earlier call with the same simple arguments, on an object with the same fields. */
  recall({ this: self, ...parameters }: Variables): void {
    const [site, args] = [this.site!, Object.values(parameters)];
    if (!args.every(isSimple)) return;
    const key = `${args} ${Object.values(self ?? {}).filter(isSimple)}`;
    const { caller } = this;
    const results = (this.results =
      (caller!.site === site && caller!.results) || this.resultsOf(site));
    if (results.has(key)) this.known = { value: results.get(key) };
    else this.keep = (value) => results.set(key, value);
  }

  /** An inner function also depends on the call that made it, so its memory is kept there. */
  private resultsOf(site: Site): Map<string, unknown> {
    let owner = this.caller!;
    while (owner.caller && !(owner.site && encloses(owner.site, site))) owner = owner.caller;
    const memory = (owner.memory ??= new Map());
    return memory.get(site) ?? memory.set(site, new Map()).get(site)!;
  }
}

export function encloses(outer: Site, inner: Site): boolean {
  const [a, b] = [outer.node, inner.node];
  return outer !== inner && outer.cell === inner.cell && a.start <= b.start && b.end <= a.end;
}

function isSimple(value: unknown): boolean {
  return Object(value) !== value;
}
