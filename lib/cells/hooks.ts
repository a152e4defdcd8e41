// What compiled cells tell a check or a stepper. While `enter` is unset they tell nothing.
import type { AnyNode } from "acorn";

/** One run of one cell. */
export interface CellInfo {
  /** As it was typed, with \n for line ends. */
  source: string;
  /** Empty where the host is not told them. */
  tags: readonly string[];
}

/** A function as it stands in a cell, or the cell's own top level. There is one object for each. */
export interface Site {
  /** Empty for a function with no name, and for the top level. */
  name: string;
  line: number;
  cell: CellInfo;
  /** Its syntax, without types. Only tips read it. */
  node: AnyNode;
}

export type Variables = Record<string, unknown>;

/** One call in progress. A call that throws never exits; the next `line` shows who caught it. */
export interface Frame {
  /** Whether `line` should be given the variables, which is slower. */
  readonly wantsVariables: boolean;
  /** If `enter` sets this, a plain function returns its value at once, and tells nothing more. */
  readonly known?: { value: unknown };
  /** Set after `enter`, if it wants variables: a reader for each that the code uses from outside. */
  outside?: Record<string, () => unknown>;
  /** Before each statement, and on each turn of a loop. It may throw, to stop the run. */
  line(line: number, variables: Variables | false): void;
  /** `variables` comes only from code that has run to its end, with no `return`. */
  exit(value: unknown, variables?: Variables | false): void;
}

export interface Hooks {
  /** `parameters` holds the names that the parameters bind, and `this` in a method. */
  enter: ((site: Site, parameters: Variables) => Frame) | undefined;
  /** The cell that the host is running. */
  cell: CellInfo | undefined;
}

/** A class with `#private` fields gets a method of this name, which gives them. */
export const PRIVATE_FIELDS = Symbol.for("algorithms-workbook.private-fields");

const HOOKS = Symbol.for("algorithms-workbook.hooks");

/** The kernel and the library are bundled apart, so they meet on the global object. */
export const hooks: Hooks = ((globalThis as { [HOOKS]?: Hooks })[HOOKS] ??= {
  enter: undefined,
  cell: undefined,
});

/** Ends the name of a variable that hides another of the same call. */
export const INNER = " (inner)";
