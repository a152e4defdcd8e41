import { spaced } from "../../document/wording.js";
import { Unreadable } from "../../input/lines.js";
import type { Said } from "../../prose/reader/sentences.js";
import type { Account } from "../../prose/reader/account.js";
import { rule, type Rule } from "../../prose/reader/phrases.js";
import { column, type Column } from "../../prose/reader/statements.js";
import { isList, type ValueLists } from "../../prose/reader/value-lists.js";
import { FALSE_STATEMENT } from "./accounted.js";
import { wrong, type Marking } from "../marking.js";

/** A list written beside a step, such as what a stack holds after it. */
export interface State {
  kind: "state";
  /** What its label says it is, such as "the stack". */
  of?: string;
  held?: string;
  label: string;
  values: unknown[];
}

/** Something that a state may show: its name for code, its name in a message, and its labels. */
export interface Holder {
  held: string;
  of: string;
  labels: string;
}

const HOLDS = "is|holds|has|contains|becomes|now|was|be|still|ends|stays|remains|reads";

/** Reads "stack: 1 2", "the queue is now [4]" and "stack, top first = (2, 1)". */
export function holderRule(
  { held, of, labels }: Holder,
  { list, valuesIn }: ValueLists,
): Rule<State> {
  const gloss = String.raw`(?: ?\([^()\d]{1,60}\)|, [\p{L} ]{1,30}(?=:))?`;
  const link = String.raw`(?: (?:will|would|then|${HOLDS})){0,3}(?: ?[:=→] ?| ?(?=[\[{])|(?<=${HOLDS}|\((?:stack|queue|size)) )`;
  return rule(`((?:${labels})${gloss}${link})(${list})`, (label, values) => ({
    kind: "state",
    held,
    of,
    label,
    values: valuesIn(values),
  }));
}

/** A column of states. Its header may say which way round they are written. */
export function holderColumn({ held, labels }: Holder): Column {
  return column(labels, (cell, header) => {
    const list = /^[[({<]|^\W*(?:empty|none|nothing|null|nil)?\W*$/i.test(cell)
      ? cell
      : `[${cell}]`;
    return `; ${held} (${header.replace(/[()\d]|^(?:final|left|remain)/gi, " ").slice(-58)}): ${list}`;
  });
}

/** What a state might show, by name. */
export type Views = Record<string, readonly unknown[]>;

/**
 * Makes a function that checks each state in turn. People write a stack from either end, so any
 * view will do, but all the states of one `series` must keep to the same one.
 */
export function stateChecker(
  account?: Account,
): (state: Said<State>, series: string, views: Views, step: number) => Marking | undefined {
  const kept = new Map<string, string[]>();
  return ({ of, values, sentence: { line, unknown } }, series, views, step) => {
    const fitting = Object.keys(views).filter((name) => shows(values, views[name]));
    const before = kept.get(series) ?? Object.keys(views);
    const still = before.filter((name) => fitting.includes(name));
    if (still.length > 0) {
      account?.checked(of ?? "the values beside a step");
      return void kept.set(series, still);
    }
    if (!of && (fitting.length > 0 || unknown > 0)) {
      throw new Unreadable(
        line,
        `what does ${shown(values)} beside the step show? Give it a label`,
      );
    }
    const message = of
      ? `Line ${line.number} gives ${of} as ${shown(values)}, but it is ${shown(views[before[0]] ?? Object.values(views)[0])} by then.`
      : `Line ${line.number} has ${shown(values)} beside a step, which is neither what that step gives nor what is held after it.`;
    return wrong(message, { step: Math.max(1, step), code: FALSE_STATEMENT });
  };
}

/** A list from either end, unless its label says which end is `last`, as "top on the right" does. */
export function eitherWay(
  list: readonly unknown[],
  label: string = "",
  last: string = "top",
  first: string = "bottom",
): Views {
  const leads = (end: string, other: string): boolean =>
    new RegExp(
      String.raw`\b(?:${end})\W+(?:(?:is|on|at|the) )*(?:left|first|(?:up|down)\b|(?:to )?(?:${other}))|(?:${other})\W+(?:(?:is|on|at|the) )*(?:right|last)|left\W+(?:is )?(?:${end})|right\W+(?:is )?(?:${other})`,
      "i",
    ).test(label);
  if (leads(first, last)) return { forward: list };
  return leads(last, first)
    ? { backward: list.toReversed() }
    : { forward: list, backward: list.toReversed() };
}

/** Short values may be run together, as in 123. */
export function shows(values: readonly unknown[], view: readonly unknown[]): boolean {
  const isJoined =
    values.length === 1 && view.length < 40 && view.every((value) => String(value).length === 1);
  return (
    isList(values, view) ||
    (isJoined && String(values[0]) === view.join("").replace(/^0(?=\d)/, ""))
  );
}

function shown(values: readonly unknown[]): string {
  return values.length > 0 ? spaced(values, 20) : "empty";
}
