import { phrase } from "../../trace/scan.js";
import { passOver, type Rule } from "../reader/phrases.js";
import { COUNT, countOf } from "../reader/totals.js";
import type { ValueLists } from "../reader/value-lists.js";
import { HIGH_LOW_MIDDLE } from "../../topics/stack/parse.js";

/** A reason, in its exact words. A value that is `wanted` only says when another is on top. */
export interface Claim {
  kind: "claim";
  says: "block" | "above" | "top" | "wanted" | "blocked" | "needs" | "holds" | "other";
  text: string;
  value?: unknown;
}

export function roomFor(says: "needs" | "holds", count: string): Claim {
  const value = Number(countOf(count));
  return { kind: "claim", says, text: `it needs room for ${value}`, value };
}

const IS = String.raw`(?:'s| (?:is|are|was|were|lies?|lying|sits?|sitting|stays|remains|would|will|be|being|gets|still|already|now|then|currently|buried|stuck|trapped|right|directly|pushed|placed|has been))*`;
const TAKE = "pop|print|get(?: to| at)?|reach|output|remove|take|access";
const TAKEN =
  "be (?:popped|printed|removed|reached|output|taken|accessed)(?: off| out)?|come(?: out| off)?|leave|appear|pop";
const CANNOT =
  "cannot|can't|cant|can not|couldn't|could not|can never|(?:unable|no way|impossible|not possible) to";
const ROOM = String.raw`capacity|depth|(?:stack )?size|height|room|space`;

export function claimRules({ value, run, valueOf, valuesIn }: ValueLists): Rule<Claim>[] {
  const V = `(?:the )?(?:value |number |element )?(${value})`;
  const claim = (says: Claim["says"], text: string): Claim => ({ kind: "claim", says, text });
  const above = (tops: string, under: string): Claim[] =>
    valuesIn(tops).map((top) => claim("above", `${top} lies on ${valueOf(under)}`));
  const one =
    (says: Claim["says"], words: string) =>
    (...found: string[]): Claim => {
      const value = valueOf(found.find(Boolean)!);
      return { ...claim(says, `${value} ${words}`), value };
    };
  const room =
    (says: "needs" | "holds") =>
    (...counts: string[]): Claim =>
      roomFor(says, counts.find(Boolean)!);
  const TOPS = `(${value}(?:(?:, | and )${value}){1,9}(?= (?:are|lie|sit|were)\\b)|${value})`;
  return [
    phrase(
      String.raw`(?:least|min\w*|smallest|required|needed|max\w*|peak|greatest)\.? (?:stack )?(?:${ROOM})(?: (?:needed|required|reached|of the stack|that would do|is|of|would be|must be))*[\s:=→]*(${COUNT})`,
      room("needs"),
    ),
    phrase(
      String.raw`(?:needs?|requires?|takes) (?:a |an )?(?:stack of )?(?:(?:${ROOM})(?: of| for)?(?: at least)? (${COUNT})|(?:at least )?(${COUNT}) (?:slots?|spaces?|places|cells))|(?:${ROOM}) (?:needed|required|must be)(?: is| at least)*[\s:=]*(${COUNT})|(${COUNT}) (?:slots|spaces|places) are needed`,
      room("needs"),
    ),
    phrase(
      String.raw`(?:capacity|(?:can )?(?:only )?holds? (?:only|at most)|can (?:only )?hold|room for)(?: (?:of|is|only|at least))*[\s:=]*(${COUNT})(?![, ]+\d)|(${COUNT}) (?:slots?|(?:values|items|elements)(?= (?:at once|at the same time|in the stack|on the stack)))`,
      room("holds"),
    ),
    phrase(
      `${V} (?:(?:does|will|would) not|doesn't|won't|cannot|can't) (?:fit|be pushed)|(?:no (?:room|space) (?:for|to push)|(?:${CANNOT}) push) ${V}`,
      one("block", "does not fit"),
    ),
    phrase(
      String.raw`(?<=is |already |gets |be |stack |becomes )full|overflow\w*|exceed\w*|too small|no (?:room|space)`,
      () => claim("block", "the stack is full"),
    ),
    phrase(
      `${TOPS}${IS} (?:on (?:the )?top of|on|above|over|atop|in front of|in the way of|blocks?|blocking|covers?|covering|buries) ${V}`,
      above,
    ),
    phrase(
      `${V}${IS} (?:under(?:neath)?|below|beneath|behind|(?:blocked|covered|buried) by) (?:the )?(${value}(?: and ${value}(?! is| was| must| has| can))?)`,
      (under, tops) => above(tops, under),
    ),
    phrase(
      `${V} (?:must|has to|would have to|needs to|should|will)(?: then| always)? (?:${TAKEN}) before ${V}|(?:must|have to|need to) (?:${TAKE}) ${V} before ${V}`,
      (a, b, c, d) => above(a ?? c, b ?? d),
    ),
    phrase(
      `(?:${V} (?:${CANNOT}) (?:${TAKEN})|(?:${CANNOT}) (?:${TAKE}) ${V}) (?:before|until|without(?: first)?)(?: popping| printing| removing)? ${V}`,
      (a, b, top) => above(top, a ?? b),
    ),
    phrase(`${V} (?:is|was) pushed (after|before) ${V}`, (a, when, b) => {
      const [top, under] = (when === "after" ? [a, b] : [b, a]).map(valueOf);
      return claim("other", `${top} is pushed after ${under}`);
    }),
    phrase(
      `${V}${IS} (?:(?:on|at) (?:the )?top(?: of (?:it|the stack))?|the top|in the way|(?:above|on|over|blocks|blocking|covers) it)|top(?: of (?:the )?stack| value| element| item)?${IS}[ :=]+${V}|(?:a |next )?pop (?:would|will) (?:print|give|return) ${V}|(?<=top[,;] (?:but )?)${V} is(?=\\W*$)|can only (?:${TAKE}) ${V}|${V} (?:must|has to) (?:${TAKEN}) first`,
      one("top", "is on top"),
    ),
    phrase(
      `${V}${IS} (?:blocked|buried|stuck|trapped|not (?:on|at) (?:the )?top|unreachable)|${V} (?:${CANNOT}) (?:${TAKEN})|(?:blocked|stuck|fails?|breaks|impossible|goes wrong|problem is) (?:at|on) ${V}|(?:blocked(?: value)?(?: is)?|(?:${CANNOT}) (?:${TAKE}))[ :=]+${V}(?![, ]+${value}[, ]+${value})`,
      one("blocked", "is blocked"),
    ),
    phrase(
      `${V}${IS} (?:wanted|needed|required|expected|next)|(?:wanted|wants?|needs?|needed|expect(?:s|ed)?|requires?|next(?: (?:value|output|one))?(?: is| should be| must be))(?: to (?:${TAKE}))?(?: is| next)?[ :=]+${V}|(?:in order )?(?<=^|[,;] |but |so |order )to (?:${TAKE}) ${V}`,
      one("wanted", "is wanted"),
    ),
    phrase(`(${value}(?:[, ]+${value}){2}) (?:is|are) (?:a )?${HIGH_LOW_MIDDLE}`, (values) =>
      claim("block", `${valuesIn(values).join(", ")} is high, low, middle`),
    ),
    phrase(String.raw`(?<=(?:impossible|not possible)[ :,;(-]{1,3})(${value})(?=[.)]*$)`, (named) =>
      claim("other", `stuck at ${valueOf(named)}`),
    ),
    passOver(
      `(?:after|once|when|by the time)(?: we| you| i)?(?: have)?(?: (?:pop|print|push|output)\\w*)? ${run}(?: (?:is|are|has been|have been) (?:popped|printed|pushed|out))?(?! is| lies)`,
    ),
    passOver(
      `(?:up to|until|as far as) ${run}|${value} (?:must|has to|would have to) be pushed|(?:at|in|by) (?:step|position) \\d+`,
    ),
  ];
}
