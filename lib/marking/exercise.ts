import type { Marking } from "./marking.js";
import type { Run, Trial } from "./run.js";
import type { Tip } from "./tips.js";

export type Exercise = CodeExercise<unknown> | TextExercise;

export interface TextExercise {
  title: string;
  takes: "text";
  /** What the letters a, b and so on stand for, if the answer is one of them. */
  options?: string[];
  /** What is asked, where its id and title do not say. */
  question?: string;
  points?: number;
  mark(typed: string): Marking | Promise<Marking>;
}

export interface CodeExercise<Input> {
  title: string;
  takes: "function" | "class";
  /** The library's exports that would do the work. In a check they give nothing. */
  solvers?: string[];
  /** For slips that only this exercise invites. */
  tips?: Tip[];
  /** Sets up the apparatus and calls their code. Only a runner uses it. */
  drive(attempt: never, input: Input): unknown;
  /** The call as the learner could type it. */
  call(input: Input, name: string): string;
  /** Asks for runs, smallest first, and reads them. It never sees the code. */
  judge(): Judging<Input, Marking>;
}

/** A run, with the words for what was asked. */
export interface Tried<Input> extends Run {
  input: Input;
  call: string;
  /** What they named their function or class. */
  name: string;
}

/** Part of a judge. It yields each trial, is handed its run, and ends with any fault it found. */
export type Judging<Input, End = Marking | undefined> = Generator<Trial<Input>, End, Tried<Input>>;
