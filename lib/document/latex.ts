import { isDrawable, latexPicture } from "./latex-picture.js";
import { escapeCharacters, escapeLatex } from "./latex-text.js";
import { numericColumns, plainText, spansOf } from "./model.js";
import type { Block, Listing, Table, Text } from "./model.js";
import { palette, type Picture } from "./picture.js";

/** About how many characters of a table fit across the page. */
const TABLE_WIDTH = 84;
/** Font sizes, each with the characters of a listing that fit across the page. */
const listingSizes = [
  { name: "small", columns: 86 },
  { name: "scriptsize", columns: 104 },
  { name: "tiny", columns: 140 },
];

/** A whole document for pdflatex, using only packages that every TeX installation has. */
export function* writeLatex(block: Block): Generator<string> {
  yield String.raw`\documentclass[11pt]{article}
\IfFileExists{lmodern.sty}{\usepackage[T1]{fontenc}\usepackage{lmodern}}{}
\usepackage[a4paper,margin=22mm]{geometry}
\usepackage{array,color,graphicx,longtable}
\setlength{\parindent}{0pt}\setlength{\parskip}{6pt}\setlength{\fboxsep}{1pt}
\setlength{\LTpre}{4pt}\setlength{\LTpost}{0pt}
\newenvironment{listed}{\smallskip\ttfamily\parskip=0pt}{\par}
\setcounter{LTchunksize}{300} % so that columns line up after one run
`;
  for (const [name, hex] of Object.entries(palette)) {
    const channels = hex.match(/\w\w/g)!.map((pair) => (parseInt(pair, 16) / 255).toFixed(2));
    yield `\\definecolor{${name}}{rgb}{${channels.join(",")}}\n`;
  }
  yield "\\begin{document}\n\\raggedright\n\n";
  yield* body(block, 1);
  yield "\\end{document}\n";
}

function* body(block: Block, level: number): Generator<string> {
  switch (block.kind) {
    case "answer":
      if (block.startsPage) yield "\\newpage\n";
      if (block.title) yield title(block.title, level);
      for (const inner of block.blocks) yield* body(inner, block.title ? level + 1 : level);
      return;
    case "heading":
      return yield title(block.text, level);
    case "paragraph":
      return yield `${inline(block.text)}\n\n`;
    case "table":
      return yield table(block);
    case "listing":
      return yield* listing(block);
    case "picture":
      if (isDrawable(block)) return yield `${figure(block)}\n\n`;
      return yield "The picture is too detailed to draw here. The HTML format has it.\n\n";
    case "steps":
      return yield `{\\lineskip=8pt\n${block.frames.map(figure).join("\\hspace{6pt}%\n")}\\par}\n\n`;
    case "room":
      yield "\\begin{minipage}{\\linewidth}\\raggedright\\parskip=6pt\n";
      for (const inner of block.blocks) yield* body(inner, level);
      return yield `\\rule{0pt}{${block.lines * 8}mm}\\end{minipage}\n\n`;
    case "hidden":
      yield `\\newpage\n${title(block.summary, level)}`;
      for (const inner of block.blocks) yield* body(inner, level + 1);
  }
}

function title(text: string, level: number): string {
  const command = ["section", "subsection"][level - 1] ?? "subsubsection";
  return `\\${command}*{${escapeLatex(text)}}\n`;
}

const LONGEST_CAPTION_LINE = 40;

function figure(picture: Picture): string {
  if (!picture.caption) return latexPicture(picture);
  const caption = `\\scriptsize\\strut ${escapeLatex(picture.caption)}`;
  if (picture.caption.length <= LONGEST_CAPTION_LINE)
    return `\\shortstack{${latexPicture(picture)}\\\\{${caption}}}`;
  return `\\shortstack{${latexPicture(picture)}\\\\\\parbox{0.3\\linewidth}{\\centering${caption}}}`;
}

function table(block: Table): string {
  const row = (cells: Text[]): string => `${cells.map(inline).join(" & ")} \\\\\n`;
  return (
    `{\\small\\begin{longtable}[l]{${columnTypes(block).join("")}}\n` +
    `${row(block.head.map((text) => ({ style: "strong", text })))}\\hline\\noalign{\\nobreak}\n` +
    `${block.rows.map(row).join("")}\\end{longtable}}\n\n`
  );
}

/** When a table is too wide, its long columns share the room that the short ones leave. */
function columnTypes(block: Table): string[] {
  const numeric = numericColumns(block);
  const widths = block.head.map((name, i) =>
    Math.max(name.length, ...block.rows.map((cells) => plainText(cells[i]).length)),
  );
  const total = (some: number[]): number => some.reduce((sum, width) => sum + width, 0);
  const room = TABLE_WIDTH - 3 * widths.length;
  const short = widths.filter((width) => total(widths) <= room || width <= room / widths.length);
  const share = (room - total(short)) / (widths.length - short.length) / TABLE_WIDTH;
  return widths.map((width, i) => {
    if (short.includes(width)) return numeric[i] ? "r" : "l";
    return `>{\\raggedright\\arraybackslash}p{${share.toFixed(2)}\\linewidth}`;
  });
}

function* listing({ lines }: Listing): Generator<string> {
  let [widest, seen, hasWords] = [0, 0, false];
  for (const line of lines()) {
    widest = Math.max(widest, line.length);
    hasWords ||= /\p{L}{2} \p{L}{2}/u.test(line);
    if (++seen === 100) break;
  }
  // Sentences are broken at spaces. Only rows of numbers are worth shrinking.
  const size =
    listingSizes.find(({ columns }) => hasWords || widest <= columns) ?? listingSizes.at(-1)!;
  const pieces = new RegExp(`.{1,${size.columns}}(?: |$)|.{1,${size.columns}}`, "gu");
  yield `\\begin{listed}\\${size.name}\n`;
  for (const line of lines()) {
    for (const piece of line.match(pieces) ?? [""]) {
      yield `\\mbox{${escapeCharacters(piece).replaceAll(" ", "~")}}\\par\n`;
    }
  }
  yield "\\end{listed}\n\n";
}

const commands = {
  strong: "\\textbf",
  code: "\\texttt",
  mark: "\\underline",
  whole: "\\mbox",
  faint: "\\textcolor{grey}",
};

function inline(text: Text): string {
  return spansOf(text)
    .map((span) => {
      if (typeof span === "string") return escapeLatex(span);
      const content = escapeLatex(span.text);
      if (span.style === "whole" && span.text.length > TABLE_WIDTH) return content;
      return `${commands[span.style]}{${span.style === "mark" ? `\\textbf{${content}}` : content}}`;
    })
    .join("");
}
