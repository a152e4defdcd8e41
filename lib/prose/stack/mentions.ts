import type { Account } from "../reader/account.js";
import { sentencesOf } from "../reader/sentences.js";
import type { Statement } from "../reader/statements.js";
import { Unreadable } from "../../input/lines.js";
import type { Printout } from "./grammar.js";
import { verdictsIn } from "./verdict.js";

/** Some choices named together, and all that is said of them before the next are named. */
export interface Mention {
  letters: string[];
  /** It is of whichever choices are named nowhere else. */
  isRest?: boolean;
  /** A verdict that stands before the letters, as in "Impossible: B, D". */
  lead?: boolean;
  isDenied: boolean;
  line: Statement;
  statements: Statement[];
}

const AFTER = String.raw`(?=\)|[:.,;]? ?$|[:.;] |, \p{L}| ?[-=(→✓✗]|\t| (?:(?:is|are) (?:not |the |both |all |also )?(?:\w*possible|\w*valid|one|only|answer)|can|could|because|since|works?|fails?|only|\w*possible|\w*valid|yes|no)\b| cannot| couldn't)`;

export function mentionsIn(
  statements: Statement[],
  choices: Map<string, Printout>,
  account: Account,
): Mention[] {
  const letters = [...choices.keys()];
  const clashes = choices
    .get(letters[0])!
    .pushes.some((value) => choices.has(String(value).toUpperCase()));
  const one = String.raw`(?:\((?=\w+\)))?(?:${/\d/.test(letters[0]) ? String.raw`\d+` : `${letters.join("|")}|[a-h]`})(?![\p{L}\d'])\)?`;
  const several = String.raw`${one}(?:(?: ?[,&/+;] ?(?:and )?| and | n?or |\s)${one}(?! (?:is|lies) (?:on|above|under)))*`;
  // Where the values look like labels, only what stands round a label marks it as one.
  const named = clashes
    ? String.raw`(?<=^|(?:choices?|options?|answer|only|(?:\w*possible|\w*valid)(?: ones?| sequences?)?(?: is| are)?|answers? (?:is|are)|occur|but|while|except)[:=]? |[;.] |(?:\w*possible|\w*valid|yes|no), )${several}(?:(?<=\))|${AFTER})`
    : String.raw`(?<![\p{L}\d'.])(?!a (?!and|is|or|can|could|because|since|works|fails|only|\w*possible|\w*valid|yes|no\b|[b-h]\b|but|does)\p{L}|i \p{L}{2}(?<!is|an)|e\.g|i\.e)${several}`;
  const group = new RegExp(
    String.raw`(?:(all|every\w*)(?: of them)? (?:but|except(?: for)?) )?(${named})|(?<![\p{L}\d] )\b(none|neither|all|both)(?: of (?:them|these|the \w+))?(?=\W*$| (?:is|are|can|could|\w*possible|\w*valid)\b| \w+ (?:are|can)\b)|\b(?:the |all )(?:others|rest|other \w+)(?= (?:are|is|can|could|cannot|work))`,
    "giu",
  );

  const mentions: Mention[] = [];
  let heading: boolean | undefined;
  for (const line of statements) {
    const isLabel =
      line.marker &&
      choices.has(line.marker.toUpperCase()) &&
      !(clashes && /^(?:push|pop)\b[^,]*(?:$|;)/i.test(line.body));
    for (const text of sentencesOf(
      withLetters(
        spelledOut(isLabel ? `${line.marker}) ${line.body}` : line.body, letters),
        choices,
      ),
    )) {
      const found = [...text.matchAll(group)];
      const opening = text.slice(0, found[0]?.index);
      const leadIn = (words: string): boolean | undefined => {
        const verdicts = verdictsIn(words.replace(/[:=]\s*$/, ""));
        if (verdicts === "unsure") throw new Unreadable(line, "which choices are meant?");
        return verdicts.at(-1)?.possible;
      };
      if (found.length === 0) {
        const isHeading =
          (/:$/.test(text) && !/^(?:im)?possible:$/i.test(text)) ||
          (/^(?:im|not )?possible:?$/i.test(text) && !awaitsVerdict(mentions.at(-1), heading));
        if (isHeading && leadIn(text) !== undefined) heading = leadIn(text);
        else if (mentions.length > 0) mentions.at(-1)!.statements.push({ ...line, body: text });
        else account.setAside(line, text);
        continue;
      }
      const leads = leadIn(opening) !== undefined;
      found.forEach((match, i) => {
        const [whole, except, list, quantity] = match;
        const before = text.slice(
          i > 0 ? found[i - 1].index + found[i - 1][0].length : 0,
          match.index,
        );
        const after = text.slice(match.index + whole.length, found[i + 1]?.index);
        const listed: string[] = list?.toUpperCase().match(/\b(?!AND\b|N?OR\b)\w+/g) ?? [];
        const stranger = listed.find((letter) => !choices.has(letter));
        if (stranger) throw new Unreadable(line, `there is no choice ${stranger}`);
        // What leads the next letters is no part of what follows these.
        const body = leads && found[i + 1] ? after.replace(/[^,;()]*$/, "") : after;
        mentions.push({
          letters: except
            ? letters.filter((letter) => !listed.includes(letter))
            : quantity
              ? letters
              : listed,
          isRest: !list && !quantity,
          lead: leads
            ? (leadIn(before.split(/[,;)]/).at(-1)!) ?? mentions.at(-1)?.lead ?? leadIn(opening))
            : heading,
          isDenied: /^n/i.test(quantity ?? "") || /\b(?:not|neither)\s*$/i.test(before),
          line,
          statements: [
            { ...line, body: withVerdictRepeated(body.replace(/^[\s:.)=→-]+/, ""), text) },
          ],
        });
      });
    }
  }
  return mentions;
}

/** In "B is not possible, but A is", the verdict's word is left to be understood. */
function withVerdictRepeated(body: string, sentence: string): string {
  const word = /\b(?:(?:im)?possible|(?:in)?valid|occur|works?)\b/i.exec(sentence)?.[0];
  const verb = /^(?:is|are|can|could|do|does)(?: ?not|n't|'t)?(?=\W*$)/i.exec(body)?.[0];
  return word && verb ? `${verb} ${word}` : body;
}

function awaitsVerdict(last: Mention | undefined, heading?: boolean): boolean {
  return (
    !!last &&
    heading === undefined &&
    last.lead === undefined &&
    last.statements.every(({ body }) => verdictsIn(body).length === 0)
  );
}

/** "BD" is two choices, and the T and F of "a: T, b: F" are verdicts. */
function spelledOut(text: string, letters: string[]): string {
  const isRunTogether = [...text].every(
    (letter, i) => letters.includes(letter) && !(letter <= text[i - 1]),
  );
  if (isRunTogether && /^[A-Z]+$/.test(text)) return [...text].join(", ");
  return text.replace(/(?<=\b\w ?[:)=.-] ?)[TFYN]\b(?!')/g, (mark) =>
    letters.includes(mark) ? mark : /[TY]/.test(mark) ? "yes" : "no",
  );
}

/** A choice may be named by its values. Beside its letter, they only restate it. */
function withLetters(text: string, choices: Map<string, Printout>): string {
  if (/\b(?:push|output|print)/i.test(text) || text.length > 2_000) return text;
  return [...choices].reduce((rest, [letter, { pops }]) => {
    const values = pops
      .slice(0, 100)
      .map((value) => String(value).replace(/\W/g, "."))
      .join("[, ]{0,2}");
    const restated = new RegExp(
      String.raw`(\b${letter}\b[).:\s]*)?[([]?(?<![\w,]|\d )${values}(?!,? ?\d|\w)[)\]]?`,
      "gi",
    );
    return rest.replace(restated, `${letter})`);
  }, text);
}
