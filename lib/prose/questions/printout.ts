import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { Pasted } from "../../topics/stack/pasted.js";
import { around, isProse, listsIn, type Found } from "./words.js";

/** A sentence that holds the printout, and perhaps the pushes: "Can a stack print 3 1 2?" */
export function printoutInProse(text: string): Pasted | undefined {
  const isSentence = isProse(text) || /^(?:is|can) .{0,200}\?\s*$/i.test(text);
  if (!isSentence || !/\b(?:stack|push|pop)/i.test(text)) return undefined;
  const lists = listsIn(text);
  if (lists.length === 0 || lists.length > 2) return undefined;
  const pops = lists.length === 1 ? lists[0] : printoutOf(text, lists);
  const [before, after] = around(text, pops);
  // A list that runs on past what was found is left to the list reader.
  if (/^[\s,;]*-?\d/.test(after) || /(?:\d\w*[,;]|^\W*\d+\n)\s*$/m.test(before.slice(-20)))
    return undefined;
  if (lists.length === 1 && /^ (?:are|were) pushed\b/i.test(after)) {
    throw new InputError(
      `${quoted(pops.text)} is what is pushed. Write out the order of the pops too.`,
    );
  }
  return { pops: pops.text, wording: [before, after] };
}

const PUSH_WORD = /^(?:push|input|insert|enter|arriv|permutation of|turn)/i;
const ROLE = String.raw`(push|input|insert|enter|arriv|permutation of(?= $)|turn|pop|output|print|permutation|produc|obtain|come out|leave)\w*`;

/** Which of two lists is the printout, by the word that goes with each. It is never guessed. */
function printoutOf(text: string, lists: Found[]): Found {
  const [first, second] = lists.map((list, i) => {
    const from = i === 0 ? 0 : lists[0].index + lists[0].text.length;
    const [before, after] = [
      text.slice(from, list.index),
      text.slice(list.index + list.text.length),
    ];
    const word =
      new RegExp(
        String.raw`^ (?:(?:are|is|were|be|being|as|an?|the|valid|possible|stack) )+${ROLE}`,
        "i",
      ).exec(after) ?? new RegExp(String.raw`^[^]*\b${ROLE}[^.?]*$`, "i").exec(before);
    return word ? (PUSH_WORD.test(word[1]) ? 1 : -1) : 0;
  });
  if (first !== second) return lists[first > second ? 1 : 0];
  throw new InputError(
    `It is not plain which of ${quoted(lists[0].text)} and ${quoted(lists[1].text)} is pushed. ` +
      'Write "pushed = […], popped = […]".',
  );
}
