import { passOver, rule, setAside, type Rule } from "../../prose/reader/phrases.js";
import type { Grammar } from "../../prose/reader/sentences.js";
import { COUNT, countOf, totalRules } from "../../prose/reader/totals.js";
import { BLANK, digitName, type Keys } from "./keys.js";
import type { Vocabulary } from "./vocabulary.js";

/** What a label says of the values after it. */
export interface Label {
  number?: number;
  /** How far from the right the digit is, or just its name where people count differently. */
  place?: number | string;
  digit?: string;
  role?: "before" | "order" | "result" | "counts" | "starts" | "ends" | "aside";
}
export type TracePhrase = ({ kind: "label" } & Label) | { kind: "value"; word: string };

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth".split(" ");
const PLACES = [
  "ones?|units?",
  "tens?",
  "hundreds?",
  "thousands?",
  "ten[- ]thousands?",
  "hundred[- ]thousands?",
  "millions?",
];
const PASS = "pass|round|iteration|iter|phase|stage|call";
const UNIT = "digit|letter|char(?:acter)?|bit|byte|position|place|column";
const NOT_A_LABEL = String.raw`(?!(?<=^[^:]{0,60})[^:]{0,60}:)`;
const label = (parts: Label): TracePhrase => ({ kind: "label", ...parts });
const role = (name: Label["role"], pattern: string): Rule<TracePhrase> =>
  rule(pattern, () => label({ role: name }));
const ordinal = (word: string): number =>
  ORDINALS.indexOf(word.toLowerCase()) + 1 || parseInt(word);

/** The labels that name a pass, or say what a list is. */
export function labelRules({ base }: Keys): Rule<TracePhrase>[] {
  const power = (worth: string): TracePhrase =>
    label({ place: Math.round(Math.log(Number(worth)) / Math.log(base)) });
  return [
    rule(
      String.raw`(before )?(?:(?:${PASS}|p(?=\d)|sort(?= \d ?[=:])|a(?=\d ?[=:])(?<=^a))[ _#=-]{0,3}(${COUNT})|(?:the )?(${ORDINALS.join("|")}|\d+(?:st|nd|rd|th))(?: and (?:final|last))? (?:${PASS})|after (${COUNT}) pass(?:es)?)`,
      (before, count, nth, done) =>
        label({
          number: nth ? ordinal(nth) : Number(countOf(count ?? done)),
          ...(before && { role: "before" }),
        }),
    ),
    ...PLACES.map((name, place) =>
      rule(String.raw`(?:${name})(?:(?<=s)'?|'s|(?= (?:${UNIT})))(?: (?:${UNIT}))?`, () =>
        label({ place }),
      ),
    ).reverse(),
    rule(String.raw`(\d+)'?s(?: (?:${UNIT}))?|(?:exp|place|divisor) ?= ?(\d+)`, (a, b) =>
      power(a ?? b),
    ),
    rule(
      String.raw`((?:${UNIT}|[dijk](?= ?=)) ?[=#]? ?\d+|\d+\^\d+(?: place)?|^\(?\p{L}* ?(?:[%/]|mod)[^:]{1,20}(?=:)|(?:${ORDINALS.join("|")}|\d+(?:st|nd|rd|th)|last|middle|(?:left|right)most|(?:least|most)[- ]significant) (?:${UNIT}|[lm]s[db])|sign(?= ?[):]|$))`,
      (name) => label({ place: name.toLowerCase() }),
    ),
    role(
      "ends",
      String.raw`(?:cumul\w+|running|prefix)(?: (?:counts?|sums?|totals?))?|end(?:s| index(?:es)?| positions?)(?= ?[:=[]|$)`,
    ),
    role(
      "starts",
      String.raw`(?:start(?:ing)?|first)[ _-]?(?:ind(?:ex|exes|ices)|positions?)|(?:starts|offsets?|start(?=\[))(?= ?[:=[\t]|$| \d)`,
    ),
    role(
      "counts",
      String.raw`(?:counts?|frequenc(?:y|ies)|freq)(?: array| table)?(?:\[\])?(?= ?[:=[\t]|$| \d)`,
    ),
    role(
      "aside",
      String.raw`(?:digits|keys|idx|ind(?:ex|ices)|positions?)(?= ?[:=\t]| \d)|digit(?= ?:)(?<=^digit)`,
    ),
    role(
      "before",
      String.raw`input|original|initial(?:ly)?|unsorted|given|padded|before|(?:start|from|data)(?= ?[:=\t]|$| with| \d)|(?:to )?sort(?: of(?: the)?|(?= ?:)|(?= \S+[, ]+\S+))(?! by| on| the| each)`,
    ),
    role(
      "order",
      String.raw`(?<=: ?[[({][^[({]{0,999}[\])}] ?)[→=](?= ?[[({]?[^\s,:]+[, ]+[^\s,:]+[^:]*$)`,
    ),
    role("result", String.raw`sorted(?! by| on)|final(?! pass)|answer`),
    role(
      "order",
      String.raw`order|results?|output|collect(?:ed|ing)?|gives|after|concatenated?|combined?|merged?|becomes`,
    ),
  ];
}

/** The name of a bucket, as the solver spells it. In an MSD sort it may be several digits. */
export function digitOf(
  { words, base }: Keys,
  word: string,
  msd: boolean = false,
): string | undefined {
  const name = word.replace(/^(?:bucket|bin|queue|digit) ?|^[bq](?=\d)/i, "");
  if (/^(?:[_*-]|blank|space)$/i.test(name)) return words ? BLANK : undefined;
  if (/^(?:negative|the rest)$/i.test(name)) return name.toLowerCase();
  if (!words && /^\d{2,3}$|^\d$/.test(name) && Number(name) < base && base > 10)
    return digitName(Number(name), base);
  if (!words)
    return /^-?\d$/.test(name) ||
      (msd && /^\d+$/.test(name)) ||
      (/^[a-z]$/i.test(name) && parseInt(name, 36) < base)
      ? name.toUpperCase()
      : undefined;
  return [...name].length === 1 || (msd && /^\p{L}{2,3}$/u.test(name)) ? name : undefined;
}

export function traceGrammar(
  question: Keys,
  { valueOf, overlap }: Vocabulary,
  msd: boolean,
): Grammar<TracePhrase> {
  const WORD = String.raw`(?<![^\s,;:|()[\]{}→=.])[^\s,;:|()[\]{}→=]{0,9999}[^\s,;:|()[\]{}→=.!?]`;
  const DIGIT = String.raw`the rest|-?[\p{L}\d]+|[^\s,;:|()[\]]`;
  const bucket = (...names: string[]): TracePhrase | undefined => {
    const digit = digitOf(question, names.find(Boolean)!, msd);
    return digit === undefined ? undefined : label({ digit });
  };
  const value = (word: string): TracePhrase | undefined =>
    valueOf(word) !== undefined || /^\d+$/.test(word) ? { kind: "value", word } : undefined;
  const isOurs = (word: string): boolean =>
    valueOf(word) !== undefined && overlap([valueOf(word)!]) > 0;
  return {
    columns: [],
    rules: [
      setAside(String.raw`(?<=(?:digits|ones|tens|hundreds) )\(\d(?:,? \d){1,99}\)(?=.*\d)`),
      setAside(
        String.raw`(?<=[\d\]] ?)\((?=[^()]*\p{L}{2} (?:\d+ )?\p{L}{2})(?![^()]*(?:pass|digit|place))[^()]{1,200}\)`,
      ),
      rule(
        String.raw`(${WORD}) ?(?:→|goes|go) ?(?:(?:in|into|to) )?(?:bucket|bin|queue) (${DIGIT})`,
        (word, name) => {
          const [to, what] = [bucket(name), value(word)];
          return to && what && [to, what];
        },
      ),
      rule(
        String.raw`(?:bucket|bin|queue)s? ?[#[]?(${DIGIT})\]?(?<!s \S+)|(?<=counts?|start|starts|end)\[(${DIGIT})\]|[bq]\[?(\d)\]?|(?<=^)digit (\w)(?=:)(?!:(?:[ ,[]+\w+){${question.keys.length}})`,
        bucket,
      ),
      // A word that is being sorted is a value, unless it stands as a label.
      rule(String.raw`${NOT_A_LABEL}(${WORD})(?![^\s,;|()[\]]*:| \d)`, (word) =>
        question.words && isOurs(word) ? value(word) : undefined,
      ),
      ...totalRules({ pass: "pass" }, false),
      rule(String.raw`(?:number of )?passes ?[:=] ?(\d+)`, (count) => ({
        kind: "total",
        unit: "pass",
        count: BigInt(count),
      })),
      passOver(
        String.raw`(?:base|radix|n|max(?:imum)?|largest|width|number of \w+)(?: (?:value|number|is))*[ :=-]+\d+(?![, ]+\d)|${COUNT}[- ](?:digits?|letters?|bits?|buckets|numbers?|values|words?)|(?:buckets )?0 ?(?:-|to|…) ?9`,
      ),
      ...labelRules(question),
      rule(
        String.raw`(${DIGIT})\*? ?(?::|=)|^\[(${DIGIT})\](?= [^[]|$)|(?<=^|[;,] )(${DIGIT}) ?(?:→|- |\t|\|)(?![^;,]*[→\t|])`,
        bucket,
      ),
      rule(String.raw`^(${DIGIT}) ?→`, (name) => (isOurs(name) ? undefined : bucket(name))),
      rule(`${question.words ? NOT_A_LABEL : ""}(${WORD})`, (word) => value(word)),
      passOver(
        "empty|none|has|holds|contains|buckets?|list|arr(?:ay)?|values|numbers|group|sort(?:ed|ing)?|lsd|msd|radix|pass|digit|place",
      ),
    ],
    about: /^[^\p{L}]*$|\d[ ,]+\w*\d[ ,]+\w*\d/u,
    expected: "one of the values",
  };
}
