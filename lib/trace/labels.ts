// A label is an address: it says which step, column and slot the values beside it belong to.
import type { Claim, Form } from "./trace.js";

export interface Label {
  step?: Claim["step"];
  column?: string;
  slot?: string;
  /** A header over cells that are themselves labels, such as "Pass", "Bucket" or "Index". */
  heads?: "step" | "slot" | "position" | "note";
}

const STEP = /^(?:step|pass|iteration|round|phase)$/;
const SLOT = /^(?:buckets?|bins?|slots?|digits?|chains?)$/;
const POSITION = /^(?:index|indexes|indices|idx|i|pos|position|no|row)$/;
const START = /^(?:start|starting|initial|initially|input|original|given|unsorted)$/;
const LAST = /^(?:sorted|final|result|answer|output|end)$/;
const PLAIN = /^(?:after|the|of|array|arr|list|order|state|values?|keys?|contents?|table)$/;
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const LONGEST_NAME = 4;

export const WORD = /-?[\p{L}\d_]+(?:'s)?/gu;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** Reads the labels of one answer, from its top down. */
export class Labels {
  private readonly steps = new Map<string, number[]>();
  private readonly columns = new Map<string, string>();
  /** A name that several steps bear means the next of them. */
  reached = 0;
  /** Until a step or a column is named, "start" is the start, even if a column is called that. */
  private hasBegun = false;

  constructor(private readonly form: Form) {
    form.names?.forEach((names, i) => {
      for (const name of names.map((one) => wordsOf(one).join(" ")))
        if (!this.steps.get(name)?.push(i + 1)) this.steps.set(name, [i + 1]);
    });
    for (const { name, labels } of form.columns)
      for (const label of labels) this.columns.set(wordsOf(label).join(" "), name);
  }

  /** The label that is the whole of a text. */
  whole(text: string): Label | undefined {
    if (text.length > 200 || /[^\p{L}\d\s_()[\],.:#'"-]/u.test(text)) return undefined;
    if (text.trim() === "#") return { heads: "position" };
    const words = wordsOf(text);
    if (/^notes?$/.test(words.join(" "))) return { heads: "note" };
    const { label, length } = this.leading(words);
    return length > 0 && length === words.length ? label : undefined;
  }

  /** The longest label that these words begin with. It stops before a second address. */
  leading(words: string[]): { label: Label; length: number } {
    let [label, length]: [Label, number] = [{}, 0];
    while (length < words.length) {
      const part = this.partAt(words, length, label);
      const longer = part && joined(label, part[0]);
      if (!longer) break;
      [label, length] = [longer, length + part[1]];
    }
    return { label, length };
  }

  private partAt(words: string[], at: number, so: Label): [Label, length: number] | undefined {
    const [word, next = ""] = words.slice(at, at + 2);
    const isUnit = (text: string): boolean =>
      STEP.test(text) || text === this.form.unit.toLowerCase();
    const isSlot = this.form.columns.some(({ slots }) =>
      slots?.some((s) => s.toLowerCase() === next),
    );
    if (/^(?:bucket|bin|slot|chain)$/.test(word) && (isSlot || /^\d+$/.test(next)))
      return [{ slot: next }, 2];
    for (let length = Math.min(LONGEST_NAME, words.length - at); length > 0; length--) {
      const name = words.slice(at, at + length).join(" ");
      const [column, steps] = [this.columns.get(name), this.steps.get(name)];
      if (column && !this.hasBegun && START.test(name)) break;
      this.hasBegun ||= !!(column ?? steps);
      if (column) return [{ column, ...(SLOT.test(name) && { heads: "slot" }) }, length];
      if (!steps) continue;
      const step = steps.find((one) => one === so.step) ?? steps.find((one) => one > this.reached);
      return [{ step: step ?? steps.at(-1) }, length];
    }
    this.hasBegun ||= isUnit(word) && next !== "0";
    const [, unit = "", figures] = /^(\p{L}+)(\d+)$/u.exec(word) ?? [];
    if (isUnit(unit)) return [{ step: Number(figures) }, 1];
    if (isUnit(word) && /^\d+$/.test(next) && (typeof so.step !== "number" || so.step === +next))
      return [{ step: Number(next) }, 2];
    const ordinal = ORDINALS.indexOf(word) + 1 || Number(/^(\d+)(?:st|nd|rd|th)$/.exec(word)?.[1]);
    if (ordinal && isUnit(next)) return [{ step: ordinal }, 2];
    if (isUnit(word)) return [{ heads: "step" }, 1];
    if (SLOT.test(word)) return [{ heads: "slot" }, 1];
    if (POSITION.test(word)) return [{ heads: "position" }, 1];
    if (START.test(word)) return [{ step: "start" }, 1];
    if (LAST.test(word)) return [{ step: "last" }, 1];
    return PLAIN.test(word) || this.form.labelWords?.includes(word) ? [{}, 1] : undefined;
  }
}

/** Two labels as one, unless they disagree. "Result after pass 1" is pass 1. */
export function joined(a: Label, b: Label): Label | undefined {
  const steps = [a.step, b.step].filter((step) => step !== undefined);
  const numbered = steps.filter((step) => step !== "last");
  const isStart = steps.includes("start") && steps.includes(0);
  const differ = (one: unknown, other: unknown): boolean =>
    one !== undefined && other !== undefined && one !== other;
  if (differ(numbered[0], numbered[1]) && !isStart) return undefined;
  if (differ(a.column, b.column) || differ(a.slot, b.slot)) return undefined;
  return {
    step: isStart ? "start" : (numbered[0] ?? steps[0]),
    column: a.column ?? b.column,
    slot: a.slot ?? b.slot,
    heads: a.heads ?? b.heads,
  };
}
