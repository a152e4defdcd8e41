import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";

/** Text with what stood above or before the values set aside. */
export interface Headed {
  body: string[];
  headings: string[];
}

const COLUMN_NAME =
  /^"?(values?|words?|names?|keys?|items?|numbers?|inputs?|list|sequence|data|pops?|push(es)?|order|operations?|ops|letters?|strings?)"?$/i;

/** Sets aside titles, a CSV header and a label such as `C)`. Blank lines go too. */
export function splitHeadings(text: string): Headed {
  const lines = text.split("\n").map((line) => line.trim());
  const content = lines.filter((line) => !isBlank(line));
  const count = throughColumnName(content) ?? countHeadings(lines, content);
  const [headings, body] = [content.slice(0, count), content.slice(count)];
  requireOneRowOrColumn(headings.at(-1), body);
  const label = body.length > 0 ? labelOf(body) : undefined;
  if (label) {
    headings.push(label.trim());
    body[0] = body[0].slice(label.length);
  }
  return { body, headings: headings.map((heading) => heading.replace(/[\s,;]{1,999}$/, "")) };
}

/** Empty spreadsheet rows, code fences and the rule under a table's header hold no values. */
function isBlank(line: string): boolean {
  return /^(?:[\s,;]|"")*-?$/.test(line) || /^```\w*$/.test(line) || /^[-=|: ]{3,}$/.test(line);
}

/** A header such as `value` settles it: what is above is titles, and all that is below is values. */
function throughColumnName(content: string[]): number | undefined {
  const index = content.slice(0, 20).findIndex((line, i) => {
    const [first, ...others] = cellsIn(line);
    const isTable = content.length > i + 2 && others.every((cell) => /^\p{L}/u.test(cell));
    return COLUMN_NAME.test(first) && (others.length === 0 ? content.length > i + 1 : isTable);
  });
  const isTitle = (line: string): boolean => /\p{L}/u.test(line) && /\S[ :]/.test(line);
  return index >= 0 && content.slice(0, index).every(isTitle) ? index + 1 : undefined;
}

function cellsIn(line: string): string[] {
  return line
    .split(/[,;\t|]/)
    .map((cell) => cell.trim())
    .filter(Boolean);
}

function countHeadings(lines: string[], content: string[]): number {
  const firstValues = content.findIndex((line) => !isMostlyWords(line));
  const numbersFollow =
    firstValues > 0 && content.slice(firstValues).every((line) => !isMostlyWords(line));
  // Several one-word lines before a number are more likely a mixed list than a stack of titles.
  const bareWords = content.slice(0, firstValues).filter((line) => /^\p{L}+$/u.test(line));
  const isBadCell = /^(?:nan|n\/?a|-?inf(?:inity)?|null|#[\w/]+[!?]?)$/i.test(
    content[firstValues - 1] ?? "",
  );
  if (numbersFollow && bareWords.length <= 2) return firstValues - Number(isBadCell);

  // Above a list of words, a heading has to look different from the values.
  const last = content.at(-1) ?? "";
  const valuesHaveSpaces = /[^\s,;]\s+[^\s,;]/.test(last) && !/[,;\t]/.test(last);
  let count = 0;
  for (; count < content.length - 1; count++) {
    const line = content[count].replace(/[,;]{1,999}$/, "");
    const isPhrase = /\S \S/.test(line) && !/[,;\t]/.test(line) && isMostlyWords(line);
    const standsApart = count === 0 && isBlank(lines[lines.indexOf(content[0]) + 1]);
    const isTitle = isPhrase && (!valuesHaveSpaces || standsApart) && !isPhraseLike(content, count);
    if (!isTitle && !COLUMN_NAME.test(line) && !/^#+ |^sep=|:$/.test(line)) break;
  }
  return count;
}

/** A list that merely wraps has more lines of several words after its first. */
function isPhraseLike(content: string[], index: number): boolean {
  const words = (line: string): number => line.split(" ").length;
  return content.length - index > 2 && words(content[index + 1]) === words(content[index]);
}

function isMostlyWords(line: string): boolean {
  const tokens = line.slice(0, 2_000).match(/[\p{L}\d][^\s,;]*/gu) ?? [];
  const words = tokens.filter((token) => /^\p{L}/u.test(token) && !/^and$/i.test(token));
  const labelled =
    /[:=)]\s*[[({]?-?\d[\d\s,;\]})-]*\.?$/.test(line.slice(0, 2_000)) &&
    // "Week: 4" is a title, but "Values: 4" starts the list.
    (tokens.length - words.length > 1 || startsList(line));
  return words.length > 0 && words.length * 2 >= tokens.length && !labelled;
}

function startsList(line: string): boolean {
  const label = line.slice(0, 100).split(/[:=)]/)[0].trim();
  return COLUMN_NAME.test(label) || /^\(?\p{L}$/u.test(label);
}

function requireOneRowOrColumn(header: string | undefined, body: string[]): void {
  const cells = (line: string): number => cellsIn(line).length;
  if (!header || body.length < 2 || cells(header) < 2) return;
  const full = body.filter((line) => cells(line) === cells(header)).length;
  if (full === body.length || (full > 0 && COLUMN_NAME.test(cellsIn(header)[0]))) {
    throw new InputError(
      `The table under ${quoted(header)} has ${cells(header)} columns and ${body.length} rows, so ` +
        "it is not clear which values you mean. Keep just one column or one row.",
    );
  }
}

function labelOf(body: string[]): string | undefined {
  const [first] = body;
  const candidates: [label: RegExp, again: RegExp][] = [
    [/^\(?[\p{L}\d]{1,3}\)(?:\s+|(?=[\d[]))(?=\S)/u, /^\(?\w+\)/],
    [/^(?:\p{L}|Q?\d{1,2})\.\s+(?=\S)/u, /^\w+\.(\s|$)/],
    [/^\p{L}[^:=,;\n]{0,80}(?::|=(?!=*>))(?:\s+|(?=[\d[({]))(?=\S)/u, /^[^\s,;]+(:|=(?!=*>))/],
  ];
  for (const [pattern, again] of candidates) {
    const label = pattern.exec(first)?.[0];
    if (!label) continue;
    // What every value carries is part of the values, not a label.
    const rest = first.slice(label.length);
    if (again.test(rest) || again.test(body[1] ?? "")) continue;
    return label;
  }
  const rowName = /^[^,;\t]+[,;\t]\s*(?=-?\d)/.exec(first)?.[0];
  return rowName && COLUMN_NAME.test(rowName.trim().replace(/[,;]$/, "")) ? rowName : undefined;
}
