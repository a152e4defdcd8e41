import { callsFromArrays, callsFromTable, type Calls } from "../../input/calls.js";
import { callsIn, shortFormIn, type Vocabulary } from "../../input/operations.js";
import type { QuestionDraft } from "./wording.js";
import { isProse, listsIn, refuseOtherRules } from "./words.js";

const STARTS_FULL =
  /\b(?:hold(?:s|ing)|contain(?:s|ing)|has|start(?:s|ing) (?:with|as)|initially(?: is)?|initial (?:stack|queue|contents?|state)(?: is)?):? (?:the )?(?:(?:values?|elements?|items?|numbers?) )?[[(]?(?:-?\d+\b(?! (?:slots|places|cells|operations))|[a-z](?=,| and\b))/i;

/** The operations that a sentence asks about, for a stack or a queue. */
export function draftRun(text: string, names: Vocabulary<string>): QuestionDraft | undefined {
  const short = shortFormIn(text, names);
  if (short?.headings.length === 0) return undefined;
  const calls = short ?? callsInProse(text, names);
  if (STARTS_FULL.test(text)) {
    refuseOtherRules(
      (calls ?? callsIn(text, names)).headings.join(" "),
      STARTS_FULL,
      "operations are run from empty. Begin with pushes that put those values in",
    );
  }
  return calls && { input: calls.body.trim(), options: {} };
}

/** The one run of calls in a sentence, if the words round it cannot be operations too. */
function callsInProse(text: string, names: Vocabulary<string>): Calls | undefined {
  if (!isProse(text) || callsFromArrays(text) || callsFromTable(text)) return undefined;
  const { push: pushes, ...queries } = names;
  const any = (words: string[]): string =>
    `(?:${words.filter((word) => !word.endsWith("?")).join("|")})`;
  const push = String.raw`${any(pushes)}(?: ?\([^()]+\)| (?:-?\d+|\p{L})\b)`;
  const call = String.raw`(?:\w+\.)?(?:${push}|${any(Object.values(queries).flat())}\b(?: ?\(\w*\))?)`;
  const chain = new RegExp(
    String.raw`\b(?=(?:\w+\.)?${push})${call}(?:[\s,;]+(?:and |then )*${call})+`,
    "iu",
  );
  const found = chain.exec(text);
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const stray = new RegExp(
    String.raw`\b${push}|\w\(\w*\)|(?<!\b(?:each|every|the|last|and|by|a) )\b${any(queries.pop)}\b`,
    "iu",
  );
  const isWording =
    /(?:[:?]|\p{L}{2} \p{L}{2,}[.,]?|(?:^|\. )\p{Lu}\p{Ll}+)\s*$|^\s*$/u.test(before) &&
    /^\s*$|^ *[.?]|^\s+(?:on|to|for|using|in|are|is|were|what|which|show|give)\b/i.test(after) &&
    ![before, after].some((part) => stray.test(part) || listsIn(part).length > 0);
  const headings = [before, after]
    .flatMap((part) => part.split("\n"))
    .filter((part) => /\p{L}/u.test(part));
  return isWording ? { body: found[0], headings } : undefined;
}
