// What passes between Node and the JVM. The other end is runner/Main.java.
import type { Outcome, Run, Trial } from "../marking/run.js";
import type { JavaClass } from "../topics/java.js";

/** A place is one number: this times the file's index, plus the line. */
export const LINES_PER_FILE = 10_000_000;

export interface Outline {
  packageName: string;
  imports: string[];
  /** Where the package and import lines end. */
  bodyAt: number;
  /** Its methods and classes have no class around them, and this JDK allows that. */
  isCompact: boolean;
  classes: JavaClass[];
  /** Every simple name that is used. */
  names: string[];
}

export interface CompileRequest {
  compile: string[];
  given?: string[];
  watchesStacks?: boolean;
  /** The files, by index, that may use only what runner/Allowed.java lists. */
  guarded?: number[];
}

export interface Compiled {
  errors?: CompileError[];
  /** Errors that only the hooks cause. */
  hookErrors?: CompileError[];
  /** The first thing that a guarded file may not use. Then there is nothing to run. */
  refused?: { name: string; at: number };
  identityTests?: number[];
  /** The first error that only Java 8 would give. */
  tooNew?: CompileError;
}

export interface CompileError {
  /** The compiler's own key, which is the same in every language and release. */
  code: string;
  message: string;
  /** The text that it complains of. */
  subject: string;
  at: number;
}

export interface RunRequest {
  trial: Trial;
  /** More inputs, tried in turn while the runs are small and give values. It saves round trips. */
  also?: unknown[];
  driver: string;
  className: string;
  settings?: object;
  /** Whether static fields start again. */
  isFresh?: boolean;
}

export interface Ran extends Pick<Run, "work" | "depth" | "recursiveCalls" | "counts" | "events"> {
  /** `missing` names a member that the driver needs. */
  outcome: (Outcome & { at?: number }) | { missing: string };
  printed: string;
  /** The runs of the first few of `also`. */
  more?: Ran[];
  /** The run was stuck, so the JVM has ended. */
  isLast?: boolean;
}
