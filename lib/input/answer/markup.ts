import { withoutLatex } from "./latex.js";

const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  nbsp: " ",
  rarr: "→",
  "#39": "'",
};

/** Each line as its reader would see it. A line of LaTeX or HTML may hold several rows. */
export function withoutMarkup(text: string): string[][] {
  const source = text.replace(/\\u+([\da-f]{4})/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return withoutLatex(source.split("\n").map(withoutComment)).map((rows) =>
    rows.flatMap(withoutHtml).map(withoutMarkdown).map(withoutOffice),
  );
}

/** Marks become spaces, so that columns still line up. */
const blank = (marks: string): string => " ".repeat(marks.length);

function withoutComment(line: string): string {
  return line.replace(/\*+\/\s{0,99}$|^ ?\*$/, "").replace(/^\s*(?:\/\*+|\/\/+)|^ \*(?=\s)/, blank);
}

function withoutHtml(line: string): string[] {
  if (!/[<&]/.test(line)) return [line];
  return line
    .replace(/<t[dh]\b[^<>]{0,200}>/gi, "|")
    .replace(/<\/(?:tr)>/gi, "|\n")
    .replace(/<br ?\/?>/gi, line.includes("|") ? " " : "\n")
    .replace(/<\/(?:li|p|h\d|div)>/gi, "\n")
    .replace(
      /<\/?(?:table|t[rdh]|thead|tbody|[ou]l|li|p|h\d|div|span|code|pre|[biu]|em|strong)(?: \w+=[^<>]{0,200})?>/gi,
      "",
    )
    .replace(/&(#?\w{2,4});/g, (entity, name) => ENTITIES[name] ?? entity)
    .split("\n");
}

function withoutMarkdown(line: string): string {
  if (/^\s*(?:```|~~~)\w*\s*$/.test(line)) return "";
  return line
    .replace(/^\s*(?:#{1,6} (?![ |])|(?:> )+)/, "")
    .replace(/\b2\*\*(?=\w+ ?- ?1\b)/g, "2^")
    .replace(/(?<!\\)(?:\*\*|`)/g, "")
    .replace(/(?<![\w*\\])(__|[*_])([\p{L}\d](?:[^*_]{0,200}[\p{L}\d.:])?)\1(?![\w*])/gu, "$2")
    .replace(/\\([\\`*_[\]|~$#@:.)+=&%{}-])/g, "$1");
}

/** Word's bullets, a drawn table's bars, and the 12.0 or 1.2E+01 that a spreadsheet saves for 12. */
function withoutOffice(line: string): string {
  return line
    .replace(/^\s*(?:[•◦▪▫‣⁃●○■□➢✓\uE000-\uF8FF]\s?|[o·§]\t|· {2})/, (marks) => blank(marks))
    .replace(/[│┃║]/g, "|")
    .replace(/\b\d(?:\.\d{1,15})?E\+0\d\b/g, (number) => String(Number(number)))
    .replace(/(?<=^|[,;\t]|\| ?)("?\d{1,99})\.00?(?="?(?:$|[,;\t]| ?\|))/g, "$1");
}
