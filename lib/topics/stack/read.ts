import { quoted, spaced } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { headingsNote, readSequence, valueOf, type Sequence } from "../../input/sequence.js";
import { tidy } from "../../input/tidy.js";
import { MOST_VALUES, type Value } from "../../input/value.js";
import { refuseFlood } from "../../input/values.js";
import { pastLimit } from "../../input/whole-number.js";
import type { Reading, TopicOptions } from "../topic.js";
import { NONE_OR_ALL } from "./choices.js";
import { splitPasted, type Pasted } from "./pasted.js";
import { isRun, readStackRun, type RunQuestion } from "./run.js";

export type Listed = string | ArrayLike<Value>;

export type StackQuestion = PopQuestion | ChoiceQuestion | RunQuestion;

export interface PopQuestion {
  kind: "pops";
  pops: ArrayLike<Value>;
  pushes?: ArrayLike<Value>;
  capacity?: number;
  /** Set when the question is the least capacity that prints it. */
  ask?: "capacity";
}

export interface ChoiceQuestion {
  kind: "choices";
  /** Which letters an answer gives. */
  ask: "impossible" | "possible";
  choices: (PopQuestion & { letter: string })[];
  /** The letters of the choices "none of these" and "all of these". */
  none?: string;
  all?: string;
}

export interface StackOptions {
  /** The push order. By default, the values in ascending order. */
  pushes?: Listed;
  /** The most values that the stack can hold. */
  capacity?: number;
  ask?: "impossible" | "possible" | "capacity";
  /** The input is operations, and the question is what they print. */
  run?: boolean;
}

const MOST_CHOICES = 1_000;

export function stackOptions({ pushes, capacity, ask, run }: TopicOptions): StackOptions {
  return {
    pushes,
    capacity:
      capacity === undefined
        ? undefined
        : Number(readCount("The capacity", capacity, 1, MOST_VALUES)),
    ask: ask?.trim().toLowerCase() as StackOptions["ask"],
    run: run !== undefined,
  };
}

/** Reads one printout, several to choose between, or operations to run. */
export function readStack(input: Listed, options: StackOptions): Reading<StackQuestion> {
  if (![undefined, "impossible", "possible", "capacity"].includes(options.ask)) {
    throw new InputError(`Ask for impossible, possible or capacity, not ${quoted(options.ask)}.`);
  }
  const text = typeof input === "string" ? input : undefined;
  if (text) refuseFlood(text, "values");
  if (options.run || (text && isRun(text))) {
    if (options.pushes !== undefined || options.ask !== undefined) {
      throw new InputError("Operations are run as they stand, so leave out pushes and ask.");
    }
    return readStackRun(text ?? Array.from(input).join(" "), options.capacity);
  }
  const pasted = text && splitPasted(tidy(text));
  return pasted ? readPasted(pasted, options) : readPops(input, options);
}

function readPasted(pasted: Pasted, options: StackOptions): Reading<StackQuestion> {
  const all = "choices" in pasted ? pasted.choices : [];
  const sweeping = all.filter(({ text }) => NONE_OR_ALL.test(text));
  const others = all.filter(
    (one) => !sweeping.includes(one) && /^(?:none|all|both|neither)\b.* /i.test(one.text),
  );
  const named = "pops" in pasted && options.pushes === undefined ? pasted.pushes : undefined;
  const settled = { ...options, pushes: named ?? options.pushes };
  const notes = named
    ? [`Read from the question: the pushes are ${spaced(listOf(named, []).values)}.`]
    : [];
  const aside = [
    ...pasted.wording.flatMap((part) => part.split("\n")),
    ...others.map(({ letter, text }) => `${letter}) ${text}`),
  ].filter((line) => /[\p{L}\d]/u.test(line));
  if (aside.length > 0) notes.unshift(headingsNote(aside));
  const read = (pops: string): PopQuestion => {
    const reading = readPops(pops, settled);
    notes.push(...reading.notes.filter((note) => !notes.includes(note)));
    return reading.question;
  };
  if ("pops" in pasted) return { question: read(pasted.pops), notes };
  if (settled.ask === "capacity") {
    throw new InputError("Ask for the least capacity of one sequence at a time.");
  }
  if (all.length > MOST_CHOICES)
    throw pastLimit("The number of sequences", String(all.length), MOST_CHOICES);
  const choices = all
    .filter((choice) => !others.includes(choice) && !sweeping.includes(choice))
    .map(({ letter, text }) => ({ letter, ...naming(`choice ${letter}`, () => read(text)) }));
  const letters = sweeping.map(({ letter, text }) => [/^all/i.test(text) ? "all" : "none", letter]);
  const ask = settled.ask ?? "impossible";
  return { question: { kind: "choices", ask, choices, ...Object.fromEntries(letters) }, notes };
}

/** Reads whichever of the two lists is text. */
function readPops(
  popped: Listed,
  { pushes: pushed, capacity, ask }: StackOptions,
): Reading<PopQuestion> {
  const notes: string[] = [];
  const read = (list: Listed, known: ArrayLike<Value> = []): ArrayLike<Value> => {
    if (typeof list !== "string") return list;
    const sequence = listOf(list, known);
    notes.push(...sequence.notes);
    return sequence.values;
  };
  const pushes = pushed === undefined ? undefined : read(pushed);
  const pops = read(popped, pushes);
  return {
    question: { kind: "pops", pops, pushes, capacity, ...(ask === "capacity" && { ask }) },
    notes,
  };
}

/** `52314` is five digits and `cab` three letters. */
function listOf(text: string, pushes: ArrayLike<Value>): Sequence {
  const sequence = readSequence(text);
  if (!isRunTogether(sequence, pushes)) return sequence;
  return { ...sequence, values: [...sequence.typed[0]].map(valueOf) };
}

function isRunTogether({ typed, values }: Sequence, pushes: ArrayLike<Value>): boolean {
  if (typed.length !== 1 || !/^(\d+|\p{L}+)$/u.test(typed[0])) return false;
  const known = Array.from(pushes);
  const isOnePush = known.includes(values[0]) && String(values[0]) === typed[0];
  return !isOnePush && (known.length === 0 || known.some((value) => String(value).length === 1));
}
