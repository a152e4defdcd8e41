import type { Sentence } from "../reader/sentences.js";
import { Unreadable } from "../../input/lines.js";

const DONE =
  "done|achieved|produced|printed|made|obtained|generated|reached|output|formed|created|reali[sz]ed|gotten";
const IT = "(?:it|this|that|the (?:whole |given )?(?:sequence|order|output|printout|permutation))";
const GOOD = [
  "possible|valid|achievable|feasible|do-?able|obtainable|reali[sz]able|attainable|reachable|producible|printable|legal|legit|works?|ok(?:ay)?|fine|✓|✔|✅",
  String.raw`(?:occurs?|happens?)(?! when| if| at| before| after)|(?<!\d (?:\S{1,9} ){1,3})be (?:${DONE})(?! before| until| first| next| yet| sooner)`,
  String.raw`(?<=(?:can|could|will|does|way to|able to|not|n't|cant|never) )(?:print|produce|make|generate|give|get|do|output|obtain|achieve) ${IT}`,
  String.raw`(?:that|which|will|can) (?:prints?|produces?|gives?|generates?) ${IT}(?<=\bno (?:\w+ ){1,9}\w+)`,
  String.raw`(?<=\bno (?:such )?)(?:way|solution)(?=\W*$|[,:]| exists| because| since)|exists?|stack[- ]permutation`,
  String.raw`(?:can|could)(?: ?not|n?'?t)?(?= ?(?:$|[.,;:(]|because|since|but|and|while))`,
].join("|");
const BAD = String.raw`impossible|impos+ible|imposs|invalid|infeasible|illegal|un(?:achievable|obtainable|attainable|reachable)|fails?|✗|✘|❌`;
const YES_NO = String.raw`(?:^it is(?: not|n't)?(?=\W*$)|yes|yep|yeah|true|no|nope|false|(?<=^|: )[yntf](?=\W*$))(?= ?(?:$|[^\p{L}\d\s'])|\t| (?:it|this|that|because|since|as|the|push|you|we)\b| \d)`;

/** Any word that may give a verdict. What it says depends on the rest of its clause. */
export const VERDICT_WORD = `${BAD}|${GOOD}|${YES_NO}`;

const whole = (pattern: string, flags: string = "iu"): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d'])(?:${pattern})(?![\p{L}\d'])`, flags);
const [WORDS, IS_BAD, IS_YES_NO] = [whole(`${BAD}|${GOOD}`, "giu"), whole(BAD), whole(YES_NO)];
const NEGATION = whole(
  String.raw`no|not|never|none|neither|nothing|cannot|cant|isnt|doesnt|dont|wont|couldnt|unable|non|false that|\p{L}+n't`,
  "giu",
);
const CLAUSE_END =
  /[,;:(|\t→]| - |\b(?:but|so|because|since|as|therefore|thus|hence|however|although|though|while|whereas|and(?= it| th| so| no)|which)\b/i;
const DOUBT =
  /\b(?:not sure|unsure|doubt(?<!no doubt)|unlikely|hardly|far from|anything but|(?:wrong|incorrect|untrue|mistake|a lie) (?:to|that)|den(?:y|ies)|disagree|(?:not|n't|dont) (?:know|tell|say|decide)|no idea|maybe|perhaps|might|may (?:or|be)|idk|whether|not certain|either)\b|possible ?(?:or|\/) ?(?:not|impossible)|yes ?(?:or|\/) ?no/i;
/** A verdict on only a part, or on another question. */
const LIMITED =
  /\b(?:up ?to|until|till|so far|at first|initially|if|unless|would(?! say| think| guess)|only|other(?:wise)?|(?:larger|bigger|smaller|unlimited|unbounded)|without (?:a|the) limit|first \w+|looks?|seem(?:s|ed)?|thought|assume|suppose|determine|decide|check|which of)\b/i;
/** It is said of one step: "it is not possible to pop 0". */
const OF_A_STEP =
  /^ (?:to (?:pop|push|reach|remove|take|get to|access)|(?:move|pop|push|choice|option|step|operation)\b(?! \d| ?\(|,| push| pop)|it out|through|out\b)/i;

interface Verdict {
  possible: boolean;
  /** A bare yes or no, or a remark on one step, gives way to a verdict in so many words. */
  isFirm: boolean;
}

/** Every verdict in a sentence, negations included. "unsure" if the writer is. */
export function verdictsIn(sentence: string): Verdict[] | "unsure" {
  const text = sentence
    .slice(0, 2_000)
    .replace(/\((?:yes|y) ?\/ ?no?\)|\([\d, ]+\)(?= (?:is|are|can))/gi, "");
  if (DOUBT.test(text))
    return /^\W*(?:\w+ )?(?:determine|decide|state|say)/i.test(text) ? [] : "unsure";
  const verdicts: Verdict[] = [];
  let end = 0;
  for (const found of text.matchAll(WORDS)) {
    const clause = text.slice(0, found.index).split(CLAUSE_END).at(-1)!;
    const after = text.slice(found.index + found[0].length);
    const rest = after.split(CLAUSE_END)[0];
    const before = clause.slice(Math.max(0, clause.length - (found.index - end)));
    const reply =
      /^(?:[^?,;:]{0,80}\?|[\s")]*[:=|,;→\t-])[\s:|"→-]*(?:answer\W+)?(?:(yes|true|y|it is(?=\W*$))|no|false|n|none|it is(?: not|n't))(?= ?(?:$|[^\p{L}\d\s'])|\t| because| since| it)/iu.exec(
        after,
      );
    end = found.index + found[0].length + (reply?.[0].length ?? 0);
    if (!reply && (/^[^.:]*\?/.test(after) || LIMITED.test(clause + rest))) continue;
    // In "no valid order exists", the one negation covers both words.
    if (before !== clause && !IS_BAD.test(found[0]) && !before.match(NEGATION)) continue;
    const negations = (before + found[0]).match(NEGATION)?.length ?? 0;
    const flips = negations + Number(IS_BAD.test(found[0])) + Number(!!reply && !reply[1]);
    const isAside =
      OF_A_STEP.test(after) ||
      /^(?:ok|fine|works?$|exist|✓|✔|✗|✘|fail|legal|illegal)/i.test(found[0]) ||
      /\b(?:pop|push)\w* \S+ is (?:not )?$/i.test(clause);
    verdicts.push({
      possible: flips % 2 === 0,
      isFirm: !isAside || (text.split(" ").length < 5 && !/\d/.test(text)),
    });
  }
  // "It starts out possible, but the rest is not."
  if (
    end > 0 &&
    !IS_BAD.test(text) &&
    /\bbut\b.{0,40}\b(?:is|are|can)(?: ?not|n't)\W*$/i.test(text.slice(end))
  )
    verdicts.push({ possible: false, isFirm: true });
  const bare = IS_YES_NO.exec(text);
  const isConclusion = /\b(?:so|answer(?: is)?|therefore|hence)\W+(?:yes|no)\W*$/i.test(text);
  if (bare && bare.index >= end && (verdicts.length === 0 || isConclusion))
    verdicts.push({
      possible: /^[yt]|^it is$/i.test(bare[0]),
      isFirm: bare.index === 0 || isConclusion || /^\W*(?:answer|verdict)/i.test(text),
    });
  return verdicts;
}

/** The verdict of a whole answer, if it gives one. */
export function verdictOf(sentences: Sentence[]): boolean | undefined {
  const all = sentences.flatMap((sentence, i) => {
    // A question may have its reply on the next line.
    const isReply = (at: number): boolean =>
      /\?$/.test(sentences[at - 1]?.text ?? "") &&
      IS_YES_NO.exec(sentences[at]?.text ?? "")?.index === 0;
    const verdicts = verdictsIn(
      isReply(i + 1) ? `${sentence.text} ${sentences[i + 1].text}` : sentence.text,
    );
    if (verdicts === "unsure") throw new Unreadable(sentence.line, "is it possible, or not?");
    return isReply(i) ? [] : verdicts.map((verdict) => ({ ...verdict, sentence }));
  });
  const firm = all.filter(({ isFirm }) => isFirm);
  const other = firm.find(({ possible }) => possible !== firm[0].possible);
  if (other)
    throw new Unreadable(
      other.sentence.line,
      "the answer says both possible and impossible. Which is meant?",
    );
  // Any number of steps may be fine, and one that fails decides it.
  return firm[0]?.possible ?? (all.length > 0 ? all.every(({ possible }) => possible) : undefined);
}
