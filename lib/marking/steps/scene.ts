import { PRIVATE_FIELDS } from "../../cells/hooks.js";
import type { Picture } from "../../document/picture.js";

/** How a topic draws someone's run. It knows things by their shape, as their names are theirs. */
export interface Scene {
  /**
   * Begins one run. `input` is the trial's, in a check of the topic's own. In any other run, draw
   * only when the topic's apparatus is in sight.
   */
  start(input?: never): (view: View) => Picture | undefined;
  /** A short text for a piece of the topic's apparatus. `describe` gives that of a part. */
  brief?(value: object, describe: (part: unknown) => string): string | undefined;
}

/** A run at one step. The values are the run's own, and are not to be changed. */
export interface View {
  /** The variables and the fields of `this`, innermost call first. */
  variables: [name: string, value: unknown][];
  /** What the apparatus is telling, or was when it threw, if that is where the run went wrong. */
  fault?: Record<string, unknown> & { type: string };
}

/** The variables that hold such a value. One with two names goes by the first. */
export function holding<Value>(
  { variables }: View,
  fits: (value: unknown) => value is Value,
): [name: string, value: Value][] {
  const found = new Map<Value, [string, Value]>();
  for (const [name, value] of variables) {
    if (fits(value) && !found.has(value)) found.set(value, [name, value]);
  }
  return [...found.values()];
}

/** An object's own fields, `#private` ones too, without running a getter. */
export function fieldsOf(holder: object): [name: string, value: unknown][] {
  const open = Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(
    ([name, field]): [string, unknown][] =>
      field.enumerable && "value" in field ? [[name, field.value]] : [],
  );
  const hidden = Object.getPrototypeOf(holder)?.[PRIVATE_FIELDS]?.call(holder);
  return hidden ? [...open, ...Object.entries(hidden)] : open;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
