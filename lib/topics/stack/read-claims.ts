import type { Value } from "../../input/value.js";
import { valueFinder } from "../../input/value-finder.js";

/** What an answer of "impossible" says about the block. */
export interface Claim {
  wanted: Value;
  top?: Value;
  /** A value named with no word on whether it is the one wanted or the one in the way. */
  isBare?: boolean;
}

const MOST_CLAIMS = 50;
const VALUE = String.raw`[^\s,;:.!()]{1,60}`;
const [WANTED, TOP] = ["wanted", "top"].map((name) => `(?:the )?(?<${name}>${VALUE})`);
const IS = "(?:(?:is|are|was|lies|sits|would be|will be|gets|still|already|now|buried|stuck) )*";

const pairs = [
  `${TOP} ${IS}(?:on top of|on|above|over|blocks|blocking|covers) ${WANTED}`,
  `${WANTED} ${IS}(?:under|underneath|below|beneath|blocked by|covered by) ${TOP}`,
  `${TOP} (?:must|has to) (?:be \\w+|come(?: out| off)?) before ${WANTED}`,
];
const singles = [
  `${WANTED} (?:is|gets|was) (?:blocked|buried|wanted|needed|stuck)`,
  `(?:blocked|stuck|fails|impossible) (?:at|on) ${WANTED}`,
  `(?:blocked(?: value)?(?: is)?|wanted|wants?|needs?|(?:cannot|can'?t) (?:pop|print|get|reach))[ :=]+${WANTED}`,
];
const bare = [`possible[ :,;(-]+${WANTED}[.)]?$`];

/** The claims of the most telling kind that the text makes: pairs, then single values. */
export function readClaims(values: Value[], text: string): Claim[] {
  const find = valueFinder(values);
  const prose = text.slice(-10_000).replace(/\s+/g, " ");
  for (const patterns of [pairs, singles, bare]) {
    const claims = patterns
      .flatMap((pattern) => [
        ...prose.matchAll(new RegExp(`(?<![^\\s,;:.(])(?:im|not )?${pattern}`, "gi")),
      ])
      .flatMap(({ groups }): Claim[] => {
        const [wanted, top] = [groups!.wanted, groups!.top].map((word) => word && find(word));
        const isWhole = wanted !== undefined && (patterns !== pairs || top !== undefined);
        return isWhole ? [{ wanted, top, isBare: patterns === bare }] : [];
      });
    if (claims.length > 0) return claims.slice(0, MOST_CLAIMS);
  }
  return [];
}
