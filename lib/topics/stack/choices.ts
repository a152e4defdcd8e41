/** Several printouts pasted together, still as text, and the wording round them. */
export interface PastedChoices {
  choices: { letter: string; text: string }[];
  wording: string[];
}

/** A choice that is about the other choices. */
export const NONE_OR_ALL =
  /^(none|neither|all)(?: of (?:these|them|the above)(?: \w+)?| the above)?\.?$/i;

const ROMAN = "i ii iii iv v vi vii viii ix x".split(" ");

/** Each way to label choices: a label's pattern, and its place in the order. */
const alphabets: [string, (label: string) => number][] = [
  ["[ivx]{1,4}", (label) => ROMAN.indexOf(label)],
  ["[IVX]{1,4}", (label) => ROMAN.indexOf(label.toLowerCase())],
  ["[a-z]", (label) => label.charCodeAt(0) - 97],
  ["[A-Z]", (label) => label.charCodeAt(0) - 65],
  [String.raw`\d{1,3}`, (label) => Number(label) - 1],
];

/** Finds lettered or numbered printouts. A numbered list of single values is one printout. */
export function labelledChoices(typed: string): PastedChoices | undefined {
  // A table may have its letters in the last column.
  const text = typed.replace(/^([\d"[(][^\p{L}\n]*?)[,;|\t] *"?(\p{L})"?[ ,;|\t]*$/gmu, "$2,$1");
  for (const [label, placeOf] of alphabets) {
    const isNumber = placeOf("1") === 0;
    const styles = [
      String.raw`\((${label})\)[.:]?`,
      // Not the end of a list in brackets, nor a value that closes a sentence.
      String.raw`(?<!\([^()\n]{0,300})(${label})\.?\)`,
      String.raw`(?:[A-Z]\w+ )?(${label})(?::|\.(?=\s|[[(]${isNumber ? "" : "|\\d"})| ?=)(?![ \t]+(?:${label})[.:]\s)(?:(?<=^[ \t]*\S+)|(?![ \t]*$))`,
      // The first cell of a row.
      ...(isNumber ? [] : [String.raw`(?<=^ {0,99})"?(${label})"?[ ,;|\t]+(?=["[(]?\d)`]),
    ];
    for (const style of styles) {
      const marks = [...text.matchAll(new RegExp(String.raw`(?<![^\s,;|])${style}`, "gm"))];
      // A question's own number or letter may stand before its first choice.
      const first = marks.findLastIndex((mark) => placeOf(mark[1]) === 0);
      const run = marks.slice(Math.max(first, 0));
      const places = run.map((mark) => placeOf(mark[1])).sort((a, b) => a - b);
      const follow = places.every((place, i) => place === places[0] + i) && places[0] >= 0;
      if (run.length < 2 || !follow) continue;
      const pasted = cutAt(text, run);
      const texts = pasted.choices.map(({ text }) => text).filter((one) => !NONE_OR_ALL.test(one));
      if (texts.length === 0) continue;
      if (texts.every((one) => wordsOf(one).length > 1) || areAnagrams(texts)) return pasted;
      if (!isNumber && texts.some((one) => wordsOf(one).length > 1)) return pasted;
    }
  }
}

function cutAt(text: string, marks: RegExpExecArray[]): PastedChoices {
  const wording = [text.slice(0, marks[0].index)];
  const choices = marks.map((mark, i) => {
    const whole = text.slice(mark.index + mark[0].length, marks[i + 1]?.index).trim();
    // A list may wrap, but words after a list of numbers, or after a blank line, are wording.
    const end = whole.search(/^[^\p{L}\n]*$/mu.exec(whole)?.index === 0 ? /\n.*\p{L}/u : /\n\s*\n/);
    if (end >= 0) wording.push(whole.slice(end));
    const own = end < 0 ? whole : whole.slice(0, end);
    return { letter: mark[1].toUpperCase(), text: own.replace(/(?:[\s,;|]| or| and){1,99}$/, "") };
  });
  return { choices, wording };
}

/** Lines, columns or bracketed lists that hold the same values cannot be one printout. */
export function unlabelledChoices(text: string): PastedChoices | undefined {
  const lines = text.split("\n").filter((line) => wordsOf(line).length > 0);
  const last = wordsOf(lines.at(-1) ?? "");
  const isList = (line: string): boolean =>
    /\p{L}/u.test(last.join("")) ? overlaps(wordsOf(line), last) : !/\p{L}/u.test(line);
  const start = Math.max(0, lines.findIndex(isList));
  const [wording, body] = [lines.slice(0, start), lines.slice(start)];
  const rows = body.map((line) => line.split(/[,;\t|]/));
  const columns = rows[0]?.map((_, i) => rows.map((row) => row[i] ?? "").join(" ")) ?? [];
  const byColumn = columns.filter((column) => wordsOf(column).length > 0);
  const header = wordsOf(wording.at(-1) ?? "");
  const isHeaded = header.length === byColumn.length && header.every((cell) => cell.length === 1);
  const ways = [body, body.join("\n").split(/[;/]|(?<=[\])])(?=[\s,]*[[(])/), byColumn];
  for (const way of isHeaded ? ways.toReversed() : ways) {
    const texts = way.filter((one) => wordsOf(one).length > 0);
    const lists = texts.map(wordsOf);
    const isSound = (list: string[]): boolean =>
      list.length > 1 && new Set(list).size === list.length && overlaps(list, lists[0]);
    if (lists.length < 2 || !(lists.every(isSound) || areAnagrams(texts, 4))) continue;
    const named = isHeaded && way === byColumn;
    const letter = (i: number): string =>
      named
        ? header[i].toUpperCase()
        : texts.length > 26
          ? String(i + 1)
          : String.fromCharCode(65 + i);
    return {
      choices: texts.map((one, i) => ({ letter: letter(i), text: one.replace(/^[\s,]+/, "") })),
      wording: named ? wording.slice(0, -1) : wording,
    };
  }
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\d]+/gu) ?? [];
}

function overlaps(list: string[], other: string[]): boolean {
  const known = new Set(other);
  const shared = list.filter((word) => known.has(word)).length;
  return 2 * shared > Math.min(list.length, other.length);
}

/** `2143` and `3124` are two printouts with their digits run together. */
function areAnagrams(texts: string[], shortest: number = 3): boolean {
  const sorted = texts.map((text) => [...new Set(wordsOf(text).join(""))].sort().join(""));
  const isOneWord = (text: string): boolean =>
    wordsOf(text).length === 1 && wordsOf(text)[0].length === sorted[0].length;
  return (
    sorted[0].length >= shortest &&
    texts.every((text, i) => isOneWord(text) && sorted[i] === sorted[0])
  );
}
