import type { CellInfo, Frame, Site, Variables } from "../cells/hooks.js";
import { Call } from "./call.js";
import { shown, toPlain } from "./plain.js";
import { nothing, type Probe } from "./probe.js";
import {
  SLOWEST_WORK_PER_SECOND,
  USUAL_WORK,
  type Outcome,
  type Place,
  type Run,
  type Trial,
} from "./run.js";

const MOST_EVENTS = 100_000;
const MOST_LINES = 12;
const WORK_PER_LOOK_AT_CLOCK = 1_024;
/** Thrown at every line once a run is stopped, so that no `catch` of theirs can carry on. */
const stop = new Error("The check stopped this run.");

export interface Rules {
  solvers: readonly string[];
  isWorkedAnswer(cell: CellInfo): boolean;
  /** The cell that asked for the check. */
  cell?: CellInfo;
}

interface Kind {
  count: number;
  isKept: boolean;
}

/** Takes down one run, from the compiler's hooks and from the apparatus. */
export class Recorder implements Probe {
  // prettier-ignore
  readonly seen: Omit<Run, "outcome" | "work" | "counts"> = {
    isObserved: false, depth: 0, recursiveCalls: 0, events: [], printed: [],
  };
  /** How much work may pass before the next look at the limits, and the count by then. */
  left = 0;
  private due = 0;
  private watcher?: () => void;
  /** The functions that ran, and how often each was called from within itself. */
  readonly sites = new Map<Site, { calls: number }>();
  stopped?: Outcome;
  private readonly root: Call = new Call(this, 0);
  top: Call = this.root;
  private mostWork: number;
  private nextLookAtClock = WORK_PER_LOOK_AT_CLOCK;
  private readonly kinds: Record<string, Kind> = {};
  private readonly deadline: number;
  private readonly ids = new Map<unknown, { id: number }>();

  constructor(
    private readonly trial: Trial,
    private readonly rules: Rules,
  ) {
    this.mostWork = trial.work ?? USUAL_WORK;
    this.deadline = Date.now() + 1000 * (trial.seconds ?? this.mostWork / SLOWEST_WORK_PER_SECOND);
  }

  get work(): number {
    return this.due - this.left;
  }

  get counts(): Run["counts"] {
    const counts: Run["counts"] = {};
    for (const type in this.kinds) counts[type] = this.kinds[type].count;
    return counts;
  }

  get onLine(): (() => void) | undefined {
    return this.watcher;
  }

  set onLine(watcher: (() => void) | undefined) {
    this.watcher = watcher;
    this.allow(0);
  }

  enter(site: Site, parameters: Variables): Frame {
    const { seen } = this;
    const call = new Call(this, this.spend(), this.top, site);
    const inner = this.sites.get(site) ?? this.meet(site);
    if (call.nesting > 1 && ++inner.calls > seen.recursiveCalls) seen.recursiveCalls = inner.calls;
    if (call.depth > seen.depth) seen.depth = call.depth;
    const { remember } = this.trial;
    if (remember) call.recall(remember === "fields" ? parameters : { ...parameters, this: {} });
    if (!call.known) this.top = call;
    return call;
  }

  tell(type: string, details?: Record<string, unknown>): void {
    const work = this.spend();
    const kind = this.kinds[type] ?? this.meetEvent(type);
    kind.count++;
    if (!kind.isKept || this.seen.events.length >= MOST_EVENTS) return;
    const { seen, trial, top } = this;
    const event: Run["events"][number] = { type, depth: top.depth, work, place: this.place() };
    for (const key in details) event[key] = this.numbered(details[key]);
    if (trial.callers) event.callers = top.chain().map(({ id, given }) => ({ id, given }));
    seen.events.push(event);
  }

  print(values: unknown[]): void {
    const { printed } = this.seen;
    if (printed.length >= MOST_LINES) return;
    printed.push(values.map((v) => (typeof v === "string" ? v : shown(toPlain(v, 100)))).join(" "));
  }

  callLibrary(name: string, run: () => unknown): unknown {
    if (this.rules.solvers.includes(name)) {
      this.seen.borrowed ??= { name, isWorkedAnswer: false, place: this.place() };
      return nothing;
    }
    const caller = this.top;
    this.top = new Call(this, this.spend(), caller, undefined, name);
    const value = run();
    this.top = caller;
    return value;
  }

  /** The line of their code that is running, or that was when it failed. */
  place(): Place | undefined {
    let call: Call | undefined = this.top;
    while (call && !call.site) call = call.caller;
    if (!call) return undefined;
    const { cell } = call.site!;
    const source = cell === this.rules.cell ? undefined : "another cell";
    return { line: call.at, code: linesOf(cell)[call.at - 1] ?? "", source, name: call.site!.name };
  }

  /** Counts one unit of work, and gives the count. */
  spend(): number {
    if (--this.left < 0) this.look();
    return this.due - this.left;
  }

  /** An async function of theirs may go on after the run. */
  end(): void {
    this.look = () => this.allow(WORK_PER_LOOK_AT_CLOCK);
  }

  private look(): void {
    const { work } = this;
    if (work > this.mostWork) this.stopped ??= { kind: "endless", place: this.place() };
    else if (work >= this.nextLookAtClock) {
      this.nextLookAtClock = work + WORK_PER_LOOK_AT_CLOCK;
      if (Date.now() > this.deadline) this.stopped ??= { kind: "slow", place: this.place() };
    }
    const isWatched = this.stopped || this.watcher;
    this.allow(isWatched ? 0 : Math.min(this.mostWork, this.nextLookAtClock - 1) - work);
    if (this.stopped) throw stop;
  }

  private allow(work: number): void {
    this.due = this.work + work;
    this.left = work;
  }

  private meet(site: Site): { calls: number } {
    this.seen.isObserved = true;
    if (this.rules.isWorkedAnswer(site.cell)) {
      this.seen.borrowed ??= { name: site.name, isWorkedAnswer: true, place: this.place() };
    }
    return this.sites.set(site, { calls: 0 }).get(site)!;
  }

  private meetEvent(type: string): Kind {
    const { keep, until } = this.trial;
    if (type === until?.event) {
      this.mostWork = this.work + until.work;
      this.allow(0);
    }
    return (this.kinds[type] = { count: 0, isKept: !!keep?.includes(type) });
  }

  private numbered(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return toPlain(value);
    const { ids } = this;
    return ids.get(value) ?? ids.set(value, { id: ids.size + 1 }).get(value);
  }
}

const lines = new WeakMap<CellInfo, string[]>();

function linesOf(cell: CellInfo): string[] {
  if (!lines.has(cell))
    lines.set(
      cell,
      cell.source.split("\n").map((line) => line.trim()),
    );
  return lines.get(cell)!;
}
