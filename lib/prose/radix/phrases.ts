// The words that people put around the lists of a radix sort.
import type { Keys } from "../../topics/radix/keys.js";
import { slotOf } from "../../trace/shapes/chains.js";
import { keyFor } from "../../trace/shapes/shape.js";
import type { Form } from "../../trace/trace.js";
import { phrase } from "../../trace/scan.js";
import { passOver, setAside, type Rule } from "../reader/phrases.js";
import { COUNT, countOf } from "../reader/totals.js";

export type Role = "input" | "before" | "order" | "result" | "counts" | "starts" | "ends" | "aside";

/** One of these is set, or none for a word that only ends a list. */
export interface Phrase {
  value?: string;
  number?: number;
  /** The pass that takes the digit that is named, or NaN where people count digits differently. */
  place?: number;
  role?: Role;
  slot?: string;
  /** The bucket of the values before it. */
  into?: string;
  total?: number;
  isUnknown?: boolean;
  /** It is nearly a number, as 2O7 is. */
  isMistyped?: boolean;
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const NTH = String.raw`${ORDINALS.join("|")}|\d+(?:st|nd|rd|th)`;
const PASS = "pass|round|iteration|iter|phase|stage|call";
const UNIT = "digit|letter|char(?:acter)?|bit|byte|position|place|column";
const WORD = String.raw`(?<![^\s,;:|()[\]{}<>/→=.])[^\s,;:|()[\]{}<>/→=]{0,9999}[^\s,;:|()[\]{}<>/→=.!?]`;
const DIGIT = String.raw`the rest|-?[\p{L}\d]+|[_*]`;
const ROLES: [Role, string][] = [
  [
    "ends",
    String.raw`(?:cumul\w+|running|prefix)(?: (?:counts?|sums?|totals?))?|end(?:s| index(?:es)?| positions?)`,
  ],
  [
    "starts",
    String.raw`(?:start(?:ing)?|first)[ _-]?(?:ind(?:ex|exes|ices)|positions?)|starts|offsets?|start(?=\[)`,
  ],
  ["counts", String.raw`(?:counts?|frequenc(?:y|ies)|freq)(?: array| table)?`],
  [
    "aside",
    String.raw`(?:digits|idx|ind(?:ex|ices)|positions?)(?= ?[:=|]| \d)|^digit(?= ?[:|]| 0\W+1)`,
  ],
  ["input", "input|original|initial(?:ly)?|unsorted|given|padded|sort of|to sort"],
  ["before", String.raw`before|(?:start|from|data)(?= ?[:=|,]|$| with| \d)`],
  ["result", "sorted(?! by| on)|final(?! pass)|answer"],
  [
    "order",
    "order|results?|output|collect(?:ed|ing)?|gives|after|concatenated?|combined?|merged?|becomes",
  ],
];

export function rulesFor(form: Form, { words }: Keys): Rule<Phrase>[] {
  const buckets = form.columns[1];
  const slotNamed = (typed: string): string | undefined => {
    const name = typed.replace(/^(?:\*|blank|space)$/i, "_").replace("the ", "");
    // Digits past 9 may be given as numbers, and an MSD bucket by all its digits so far.
    const names = [
      name,
      Number(name).toString(36),
      ...(buckets.isExtra && name.length < 4 ? [name.at(-1)!] : []),
    ];
    return buckets.slots![names.map((one) => slotOf(one, buckets)).find((at) => at >= 0) ?? -1];
  };
  const bucket = (...names: string[]): Phrase | undefined => {
    const slot = slotNamed(names.find(Boolean)!);
    return slot === undefined ? undefined : { slot };
  };
  const value = (word: string): Phrase | undefined => {
    const bare = words
      ? word.replace(/^[_*·-]{1,99}|[_*·-]{1,99}$/g, "")
      : word.replace(/^0[box](?=\w)/i, "");
    const known = [word, bare].find((one) => keyFor(one, form) !== undefined);
    return known || /^-?\d+$/.test(word) ? { value: known ?? word } : undefined;
  };
  const placed = (name: string): Phrase => {
    const plural = name.toLowerCase().replace(/'?s?'?$/, "s");
    return { place: (form.names?.findIndex((names) => names.includes(plural)) ?? -1) + 1 || NaN };
  };
  const ordinal = (word: string): number =>
    ORDINALS.indexOf(word.toLowerCase()) + 1 || parseInt(word);
  return [
    setAside(String.raw`(?<=(?:digits|ones|tens|hundreds) )\(\d(?:,? \d){1,99}\)(?=.*\d)`),
    setAside(
      String.raw`(?<=[\d\]] ?)\((?=[^()]*\p{L}{2} (?:\d+ )?\p{L}{2})(?![^()]*(?:pass|digit|place))[^()]{1,200}\)`,
    ),
    phrase(
      String.raw`(?:→|goes|go) ?(?:(?:in|into|to) )?(?:bucket|bin|queue) (${DIGIT})`,
      (name) => ({ into: slotNamed(name) }),
    ),
    phrase(
      String.raw`(?:bucket|bin|queue) ?[#[]?(${DIGIT})\]?|(?<=counts?|starts?|end)\[(${DIGIT})\]|[bq]\[?(\d)\]?|^digit (\w)(?=:)`,
      bucket,
    ),
    // A word that is being sorted is a value, unless it stands as a label.
    phrase(
      String.raw`(?!(?<=^[^:]{0,60})[^:]{0,60}:)(${WORD})(?![^\s,;|()[\]]{0,99}:| \d)`,
      (word) => (words && !/^\d+$/.test(word) ? value(word) : undefined),
    ),
    phrase(
      String.raw`(before )?(?:(?:${PASS}|p(?=\d))[ _#=-]{0,3}(${COUNT})(?:/\d+| of \d+)?|(${NTH})(?: and (?:final|last))? (?:${PASS})|after (${COUNT}) pass(?:es)?)`,
      (before, count, nth, done) => [
        { number: nth ? ordinal(nth) : Number(countOf(count ?? done)) },
        ...(before ? [{ role: "before" as const }] : []),
      ],
    ),
    phrase(String.raw`(${COUNT}) passes|passes ?[:=] ?(\d+)`, (a, b) => ({
      total: Number(countOf(a ?? b)),
    })),
    phrase(
      String.raw`((?:ten[- ]|hundred[- ])?(?:one|unit|ten|hundred|thousand|million|\d+)(?:'?s'?|(?<=\p{L})(?= (?:${UNIT}))))(?: (?:${UNIT}))?`,
      placed,
    ),
    phrase(
      String.raw`(?:${UNIT}|(?:exp|divisor|[dijk])(?= ?=)) ?[=#]? ?\d+(?! \d+ \d+ ?$)|\d+\^\d+|^\(?\p{L}* ?(?:[%/]|mod)[^:]{1,20}(?=:)|(?:${NTH}|last|middle|next|(?:left|right)most|significant) (?:${UNIT}|[lm]s[db])|sign(?= ?[):]|$)`,
      () => ({ place: NaN }),
    ),
    phrase(
      String.raw`(?:base|radix|step|n|max(?:imum)?|largest|width)(?: (?:value|number|is))*[ :=#-]+\d+(?![, ]+\d)|step \d+|${COUNT}[- ](?:digits?|letters?|bits?|buckets|numbers?|values|words?)|0 ?(?:-|to|…) ?9`,
      () => ({}),
    ),
    ...ROLES.map(([role, pattern]) => phrase<Phrase>(pattern, () => ({ role }))),
    phrase(
      String.raw`(?<!\p{L}{2} (?=\d+ ?[:=] ?\D?(?:\w+[, ]+){${form.keys.length - 1}}\w))(${DIGIT})\*? ?[:=]|^\[(${DIGIT})\](?= [^[]|$)|(?<=^\|? ?|[;,] )(${DIGIT}) ?(?:→|- |\t|\|)(?![^;,]{0,999}[→\t|] ?\w)`,
      bucket,
    ),
    phrase(String.raw`^(${DIGIT}) ?→`, (name) =>
      keyFor(name, form) === undefined ? bucket(name) : undefined,
    ),
    phrase(String.raw`(?:${WORD}) ?[:=]`, () => ({ isUnknown: true })),
    phrase(`(${WORD})`, value),
    passOver("and|empty|none|has|holds|contains"),
    phrase(String.raw`([\p{L}\d][\p{L}\d']*)`, (word) => ({
      isUnknown: true,
      isMistyped: /\d/.test(word),
    })),
    phrase(
      String.raw`(?<=: ?[[({][^[({]{0,999}[\])}] ?)[→=](?= ?[[({]?[^\s,:]+[, ]+[^\s,:]+[^:]*$)`,
      () => ({ role: "order" }),
    ),
  ];
}

/** Takes off the brackets that mark the digit in use, as in `24[5]`, and a gloss in another base. */
export function withoutMarks(text: string, { base, typed }: Keys): string {
  const digit = base === 256 ? String.raw`[[(](\d{3})[\])]` : String.raw`[[(]([\p{L}\d_])[\])]`;
  const glued = String.raw`(?<=[\p{L}\d_.-])(?<!bucket|bin|queue|counts?|starts?|end|\b[bq](?=\[\d))`;
  const marked = new RegExp(String.raw`${glued}${digit}|${digit}(?=\.?[\p{L}\d_])`, "giu");
  const plain =
    base === 10 && !typed ? text : text.replace(/(?<=[\w\]]) \(-?(?:\d+|[\dA-Z]+)\)/g, "");
  return plain
    .replace(marked, "$1$2")
    .replace(/(?<![\w-])\d+(?:-\d+){3,}/g, (list) => list.replaceAll("-", " "));
}
