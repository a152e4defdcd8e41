// What passes between the kernel and the process that checks types.
import type { SideOutput } from "tslab/dist/converter.js";
import type { ErrorContent } from "../../cells/traceback.js";

/** All that earlier cells add to a check. */
export interface Context {
  declarations: string;
  /** Whether a cell has needed Node's full declarations. */
  hasNodeTypes: boolean;
}

export interface Passed {
  /** For the next cell. */
  context: Context;
  /** The names in its declarations. */
  declared: string[];
  /** The cell's JavaScript, if TypeScript had to make it. A module cell's is empty. */
  lowered?: string;
}

export type Check = Passed | { refusal: ErrorContent };

export interface FreshCheck {
  check: Check;
  /** False if the user's own files or packages had a say, or would have if they existed. */
  isRepeatable: boolean;
  /** The JavaScript of the user's files that have changed. */
  modules: SideOutput[];
}

/** `warm_up` checks nothing. The other types are Jupyter's requests about code. */
export interface Question {
  type: "check" | "warm_up" | (string & {});
  code: string;
  context: Context;
  cursor?: number;
}

export type Answer = { value: object } | { crash: string };
