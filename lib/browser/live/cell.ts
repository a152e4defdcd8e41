import { addOutput } from "../../notebook/outputs.js";
import { tagsOf } from "../../notebook/tags.js";
import type { Cell, Output } from "../../notebook/types.js";
import { isMarked, resultsOf } from "../../page/results.js";
import { isSolution } from "../../page/visibility.js";
import {
  hasResult,
  isInterrupted,
  type Outcome,
  partFor,
  saysLess,
  sealOf,
  withdrawn,
  worded,
} from "./outcome.js";
import type { Edit, Place } from "./store.js";

export type Activity = "idle" | "waiting" | "running";
/** "basis" is a change to another cell, which has made the outputs outdated or good again. */
export type Change = "edit" | "load" | "move" | "basis" | "activity" | "output" | "finish";

/** A code cell or a text box as the reader has it now. It tells its listeners what changed. */
export class LiveCell {
  readonly original: string;
  readonly isExercise: boolean;
  source: string;
  /** Where it stands, if the reader added it. */
  place?: Place;
  /** The latest run, or the outputs that the page was built with. */
  outcome: Outcome;
  /** The latest finished run, if that is worth keeping over a reload. */
  mark?: Outcome;
  /** A cell that the outputs rest on has changed. */
  isOutdated = false;
  /** The number of the run that made the outputs, if that was in this visit. */
  count?: number;
  activity: Activity = "idle";
  /** The page's own version of the cell has changed since the reader edited it. */
  isRevised = false;
  private readonly built: Outcome;
  /** What was earned before the run in progress, and stands unless that gets to its end. */
  private held?: Outcome;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(readonly saved: Cell) {
    this.source = this.original = saved.source.replace(/\r\n?/g, "\n");
    const outputs = saved.cell_type === "code" ? saved.outputs : [];
    this.outcome = this.built = { source: this.original, outputs };
    this.isExercise = isMarked(saved);
  }

  get id(): string {
    return this.saved.id;
  }

  get isCode(): boolean {
    return this.saved.cell_type === "code";
  }

  get isEdited(): boolean {
    return this.source !== this.original;
  }

  /** The outputs came from other code than is there now, in this cell or in one that it needs. */
  get isStale(): boolean {
    return this.isOutdated || this.outputsOf !== this.source;
  }

  /** The outputs to show, which hold no stale mark. */
  get outputs(): Output[] {
    return this.isStale ? this.outcome.outputs.flatMap(withdrawn) : this.outcome.outputs;
  }

  get outputsOf(): string {
    return this.outcome.source;
  }

  /** As much of the mark as holds now. */
  get standingMark(): Outcome | undefined {
    return (this.held ?? this.outcome) === this.mark ? this.standing : undefined;
  }

  /** The outputs that came from this code. A result also needs all that it rests on unchanged. */
  private get standing(): Outcome | undefined {
    const outcome = this.held ?? this.outcome;
    const isMark = this.isExercise || hasResult(outcome);
    return isMark && this.isOutdated ? undefined : partFor(this.source, outcome);
  }

  get hasPassed(): boolean {
    const results = resultsOf([this.toCell()]);
    return results.length > 0 && results.every(({ verdict }) => verdict === "correct");
  }

  get hasFailed(): boolean {
    return !this.isStale && this.outputs.some(({ output_type }) => output_type === "error");
  }

  /** The reader's own code has failed, or has not passed its check. */
  get needsAnotherTry(): boolean {
    return this.isEdited && (this.hasFailed || (this.isExercise && !this.hasPassed));
  }

  get tags(): readonly string[] {
    return tagsOf(this.saved);
  }

  hasTag(tag: string): boolean {
    return this.tags.includes(tag);
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Calls back now, and whenever the cell has another source. */
  follow(update: () => void): void {
    this.listen((change) => (change === "edit" || change === "load") && update());
    update();
  }

  edit(source: string): void {
    if (source === this.source) return;
    this.source = source;
    this.announce("edit");
  }

  move(place: Place): void {
    this.place = place;
    this.announce("move");
  }

  /** Takes what was stored, or with nothing goes back to the original. */
  load(edit?: Edit): void {
    const isEdited = edit !== undefined && edit.source !== edit.original;
    const source = isEdited ? edit.source : this.original;
    const isSame = source === this.source && !this.mark && !edit?.mark;
    // An edit that was undone has left outputs that are of no use.
    const isWanted = edit?.mark && (isEdited || this.isExercise || hasResult(edit.mark));
    const mark = isWanted ? worded(edit.mark!) : undefined;
    [this.source, this.place, this.mark] = [source, edit?.place, mark];
    if (this.activity === "running") this.hold(this.outcome.source, this.outcome.basis, mark);
    this.isRevised = isEdited && edit.original !== this.original;
    if (this.activity !== "running" && !(isSame && edit)) {
      // An exercise's first output may hold its question.
      const isKept = this.isExercise || !this.isEdited;
      this.outcome = this.mark ?? (isKept ? this.built : { ...this.built, outputs: [] });
      this.count = undefined;
    }
    this.announce("load");
  }

  /** What there is to store, if anything. */
  toEdit(): Edit | undefined {
    const { source, original, place, mark } = this;
    if (!this.isEdited && !place && !(mark && (this.isExercise || hasResult(mark))))
      return undefined;
    return { source, original, passed: this.isExercise && this.hasPassed, place, mark };
  }

  setOutdated(isOutdated: boolean): void {
    if (isOutdated === this.isOutdated) return;
    this.isOutdated = isOutdated;
    this.announce("basis");
  }

  setActivity(activity: Activity): void {
    this.activity = activity;
    this.announce("activity");
  }

  begin(count: number, source: string, basis: string): void {
    const isCurrent = this.hasPassed && this.outputsOf === source;
    if (isCurrent) this.held = this.outcome;
    else this.hold(source, basis, this.mark);
    [this.count, this.outcome] = [count, { source, basis, outputs: [] }];
    this.setActivity("running");
  }

  add(output: Output): void {
    addOutput(this.outcome.outputs, output);
    this.announce("output");
  }

  finish(): void {
    const { outcome, held } = this;
    if (held && saysLess(outcome, held)) this.outcome = held;
    else if (!isInterrupted(outcome))
      this.mark = this.isWorthKeeping(outcome) ? outcome : undefined;
    this.held = undefined;
    this.setActivity("idle");
    this.announce("finish");
  }

  /** The cell for a notebook file. Outputs that came from other code are left out. */
  toCell(): Cell {
    const source = this.isEdited ? this.source : this.saved.source;
    if (this.saved.cell_type !== "code") return { ...this.saved, source };
    const { standing } = this;
    return {
      ...{ ...this.saved, source },
      outputs: standing?.outputs ?? [],
      execution_count: standing ? (this.count ?? this.saved.execution_count) : null,
    };
  }

  private hold(source: string, basis: string | undefined, mark: Outcome | undefined): void {
    this.held = mark && mark.basis === basis && partFor(source, mark) ? mark : undefined;
  }

  /** The page itself has the outputs of its own code, apart from the results that are earned. */
  private isWorthKeeping(outcome: Outcome): boolean {
    if (outcome.source !== this.original) return true;
    const isMark = this.isExercise || (hasResult(outcome) && !isSolution(this.saved));
    return isMark && sealOf(outcome) !== sealOf(this.built);
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
