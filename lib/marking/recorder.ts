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

/** Takes down one run, from the compiler's hooks and from the apparatus. */
export class Recorder implements Probe {
  // prettier-ignore
  readonly seen: Omit<Run, "outcome"> = {
    isObserved: false, work: 0, depth: 0, recursiveCalls: 0, counts: {}, events: [], printed: [],
  };
  onLine?: () => void;
  /** The functions that ran, and how often each was called from within itself. */
  readonly sites = new Map<Site, number>();
  stopped?: Outcome;
  private readonly root: Call = new Call(this, 0);
  top: Call = this.root;
  private mostWork: number;
  private readonly deadline: number;
  private readonly ids = new Map<unknown, number>();

  constructor(
    private readonly trial: Trial,
    private readonly rules: Rules,
  ) {
    this.mostWork = trial.work ?? USUAL_WORK;
    this.deadline = Date.now() + 1000 * (trial.seconds ?? this.mostWork / SLOWEST_WORK_PER_SECOND);
  }

  enter(site: Site, parameters: Variables): Frame {
    const { seen, sites } = this;
    const call = new Call(this, this.spend(), this.top, site);
    if (!sites.has(site)) this.meet(site);
    if (call.nesting > 1) {
      sites.set(site, sites.get(site)! + 1);
      seen.recursiveCalls = Math.max(seen.recursiveCalls, sites.get(site)!);
    }
    seen.depth = Math.max(seen.depth, call.depth);
    const { remember } = this.trial;
    if (remember) call.recall(remember === "fields" ? parameters : { ...parameters, this: {} });
    if (!call.known) this.top = call;
    return call;
  }

  tell(type: string, details: Record<string, unknown> = {}): void {
    const { seen, trial, top } = this;
    const work = this.spend();
    seen.counts[type] = (seen.counts[type] ?? 0) + 1;
    if (type === trial.until?.event && seen.counts[type] === 1) {
      this.mostWork = seen.work + trial.until.work;
    }
    if (!trial.keep?.includes(type) || seen.events.length >= MOST_EVENTS) return;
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
    const work = ++this.seen.work;
    if (work > this.mostWork) this.stopped ??= { kind: "endless", place: this.place() };
    else if (work % WORK_PER_LOOK_AT_CLOCK === 0 && Date.now() > this.deadline) {
      this.stopped ??= { kind: "slow", place: this.place() };
    }
    if (this.stopped) throw stop;
    return work;
  }

  /** An async function of theirs may go on after the run. */
  end(): void {
    this.spend = () => 0;
  }

  private meet(site: Site): void {
    this.sites.set(site, 0);
    this.seen.isObserved = true;
    if (!this.rules.isWorkedAnswer(site.cell)) return;
    this.seen.borrowed ??= { name: site.name, isWorkedAnswer: true, place: this.place() };
  }

  private numbered(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return toPlain(value);
    if (!this.ids.has(value)) this.ids.set(value, this.ids.size + 1);
    return { id: this.ids.get(value) };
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
