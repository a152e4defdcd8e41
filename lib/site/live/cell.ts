import { tagsOf } from "../../notebook/tags.js";
import type { CodeCell, Output } from "../../notebook/types.js";
import { resultsOf } from "../../page/results.js";
import { isExercise, isSolution } from "../../page/visibility.js";

export type Activity = "idle" | "waiting" | "running";

/** A code cell as the reader has it now. It tells its listeners what changed. */
export class LiveCell {
  readonly original: string;
  readonly isExercise: boolean;
  source: string;
  outputs: Output[];
  /** The source that `outputs` came from. */
  outputsOf: string;
  /** The number of the run that made `outputs`. The page's saved outputs have none. */
  count?: number;
  activity: Activity = "idle";
  /** A source that has passed the exercise's check. */
  passedWith?: string;
  /** The page's own version of the cell has changed since the reader edited it. */
  isRevised = false;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(readonly saved: CodeCell) {
    this.source = this.outputsOf = this.original = saved.source.replace(/\r\n?/g, "\n");
    this.outputs = saved.outputs;
    this.isExercise = isExercise(saved) && !isSolution(saved);
  }

  get isEdited(): boolean {
    return this.source !== this.original;
  }

  get hasPassed(): boolean {
    return this.passedWith === this.source;
  }

  get hasFailed(): boolean {
    return this.outputs.some(({ output_type }) => output_type === "error");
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

  edit(source: string): void {
    if (source === this.source) return;
    this.source = source;
    this.announce("edit");
  }

  /** Takes a source from storage, or the original, with the outputs that go with it. */
  load(source: string, { passed = false, isRevised = false } = {}): void {
    this.source = source;
    this.passedWith = passed ? source : undefined;
    this.isRevised = isRevised;
    this.outputs = this.isEdited ? [] : this.saved.outputs;
    this.outputsOf = this.original;
    this.count = undefined;
    this.announce("load");
  }

  setActivity(activity: Activity): void {
    this.activity = activity;
    this.announce("activity");
  }

  begin(count: number): void {
    [this.count, this.outputs, this.outputsOf] = [count, [], this.source];
    this.setActivity("running");
  }

  add(output: Output): void {
    const last = this.outputs.at(-1);
    if (
      output.output_type === "stream" &&
      last?.output_type === "stream" &&
      last.name === output.name
    ) {
      // A new object, which is how the view tells that this output has changed.
      this.outputs[this.outputs.length - 1] = { ...last, text: last.text + output.text };
    } else this.outputs.push(output);
    this.announce("output");
  }

  finish(): void {
    const results = resultsOf([{ ...this.saved, outputs: this.outputs }]);
    const passed = results.length > 0 && results.every(({ verdict }) => verdict === "correct");
    this.passedWith = passed ? this.outputsOf : undefined;
    this.activity = "idle";
    this.announce("finish");
  }

  /** The cell for a notebook file. Outputs that came from other code are left out. */
  toCell(): CodeCell {
    const isCurrent = this.outputsOf === this.source;
    return {
      ...this.saved,
      source: this.isEdited ? this.source : this.saved.source,
      outputs: isCurrent ? this.outputs : [],
      execution_count: isCurrent ? (this.count ?? this.saved.execution_count) : null,
    };
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}

export type Change = "edit" | "load" | "activity" | "output" | "finish";
