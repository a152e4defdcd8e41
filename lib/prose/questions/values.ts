// Telling values from the words around them, whatever the topic.

const OPERATION =
  "push|pop|peek|top|size|(?:is_?)?empty|[ed][ne]q(?:ueue)?|front|add|offer|poll|insert|remove|delete";
const NOTATION = new RegExp(`^(?:${OPERATION}|and|then)$`, "i");
const WORD = /(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu;
const COMMON =
  /\?|\b(?:the|of|is|are|what|how|which|why|into|using|with|show|give|find|explain|\w*sort\w*|radix|stack|queue|heap|tree|graph|search)\b/i;
const NONE_OF_THESE = /\b(?:none|neither|all)(?: of (?:these|them|the above))?\b/gi;
const TWO_POPS = / [-*] [-*](?: |$)/;
const MOST_LOOKED_AT = 20_000;

/** Does any line read as English? Operations in the short form may be words, such as "is". */
export function isSentence(text: string): boolean {
  const lines = text.slice(0, MOST_LOOKED_AT).replace(NONE_OF_THESE, "").split("\n");
  return lines.some((line) => COMMON.test(line) && !TWO_POPS.test(line));
}

/** Without what a question is worth, as in "… 75, 90 [6]". */
export function withoutPoints(text: string): string {
  const end = /(?<=[^\s\])],?|[.?])\s+[[(]\d+(?: \w+)?[\])]\s*$/.exec(text.slice(-100))?.[0];
  return end && !/\b(?:push|enqueue)\s+\S+\s*$/i.test(text.slice(-30))
    ? text.slice(0, -end.length)
    : text;
}

/** Only values and operations. Words count as values if they are set out as a list. */
export function isBare(text: string): boolean {
  if (isSentence(text) || withoutPoints(text) !== text) return false;
  const opening = text.slice(0, MOST_LOOKED_AT).replace(NONE_OF_THESE, "");
  const words = (opening.match(WORD) ?? []).filter((word) => !NOTATION.test(word));
  if (words.length === 0) return true;
  const isAlike =
    words.every((word) => word.length === words[0].length) || !/\p{Ll}/u.test(opening);
  return !/[\d:]/.test(opening) && (isAlike || !/\p{L} +\p{L}/u.test(opening));
}

/** Each stretch of a worded question that may be its values, the longest first. */
export function valuesIn(worded: string): string[] {
  const text = withoutPoints(worded.slice(0, MOST_LOOKED_AT));
  if (worded.length > MOST_LOOKED_AT) return [];
  const GAP = "\0";
  const lines = text.replace(/.+/g, (line) => {
    if (!isSentence(line)) return line.replace(/^[\p{L} -]{4,}: /u, GAP);
    const rest = /(?<=[:?] )[^:?]*$/.exec(line)?.[0].replace(/\. \p{Lu}\p{Ll}.*/u, GAP);
    return rest && !isSentence(rest) ? GAP + rest : GAP;
  });
  const between = (kept: RegExp): string =>
    text.replace(WORD, (word) => (kept.test(word) ? word : GAP)).replace(/[.?!:](?=\s|$)|=/g, GAP);
  // One at the start is only the question's verb: "Insert 5, 3 and 8".
  const hasOperations = (one: string): boolean =>
    new RegExp(String.raw`\w\W+(?:\w+\.)?(?:${OPERATION})\b`, "i").test(one);
  const stretches = [
    ...between(/^and$/).split(GAP),
    ...between(NOTATION).split(GAP).filter(hasOperations),
    ...(text.match(/(?<![\w-])(?:\w+, ){2,}(?:\w+,? and )?\w+/g) ?? []),
    // A line that mixes words with numbers is more than a list.
    ...lines.split(GAP).filter((one) => !/\p{L}{3} +\d/u.test(one) || hasOperations(one)),
  ];
  const size = (one: string): number => one.match(/[\p{L}\d]+/gu)?.length ?? 0;
  return stretches
    .map((one) =>
      one.trim().replace(/^(?:[,;]|and\b|then\b)\s*|(?:[,;.]|,? and|(?<=\d),? a)$/g, ""),
    )
    .filter((one) => size(one) > 1)
    .sort((a, b) => size(b) - size(a));
}
