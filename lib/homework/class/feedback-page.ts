import { escapeHtml } from "../../document/escape.js";
import { toHtml } from "../../document/html.js";
import { heading, listing, paragraph, strong, verdict, type Block } from "../../document/model.js";
import { markingAnswer } from "../../marking/report.js";
import { isUnsettled } from "../../marking/result.js";
import { htmlDocument, type Extra } from "../../page/document.js";
import { messageOf, scoring } from "./marks-files.js";
import { waitingFiles, type Row } from "./rows.js";
import { isDecided, type Mark } from "./scores.js";

/** An answer in prose is one long line. */
const WRAPPED = ".nb-prose.wb-answer :is(pre,p){white-space:pre-wrap;overflow-wrap:anywhere}";

/** What one student gets back. It says nothing of anyone else. */
export function feedbackPage(title: string, row: Row): string {
  const who = row.name ?? row.file!;
  const waiting = row.results.filter((mark) => mark.needsPerson && mark.score < mark.outOf);
  const isOpen = waiting.length > 0 || waitingFiles(row).length > 0;
  const total = `${row.score} out of ${row.outOf}${isOpen ? " so far" : ""}.`;
  const opening = [
    paragraph(strong(`${who}: `), row.status === "marked" ? total : "not marked."),
    ...(row.others.some(({ status }) => status === "marked")
      ? [paragraph(`The file that counts is ${row.file}.`)]
      : []),
    ...row.unread
      .filter(({ isSeen }) => !isSeen || row.status !== "marked")
      .map(({ problem }) => verdict("neutral", strong("A file could not be marked: "), problem)),
  ];
  return reportPage(`${title}: feedback`, html(opening) + row.results.map(section).join(""));
}

function section(mark: Mark): string {
  const { title, score, outOf, question, answer, needsPerson, evidenceHtml = "" } = mark;
  const points = needsPerson && score === 0 ? `? of ${outOf}` : `${score} of ${outOf}`;
  const message = messageOf(mark);
  const blocks: Block[] = [
    heading(outOf > 0 ? `${title} (${points})` : title),
    ...(question && question !== title ? [paragraph(question)] : []),
    ...(answer?.trim() ? [listing(answer.replace(/^\n+|\s+$/g, ""))] : []),
    ...(mark.beside ? [paragraph("You also wrote:"), listing(mark.beside)] : []),
    ...scoring(mark).map((line) => paragraph(strong(line))),
  ];
  // The automatic verdict is left out where it would argue with the teacher's.
  const isOpen = mark.verdict === "unreadable" || isUnsettled(mark) || !!mark.doubt;
  if (isDecided(mark) && (isOpen || score !== mark.automatic)) return html(blocks);
  const found = isOpen
    ? [...draftBlocks(mark), verdict("neutral", strong("Left for your teacher. "), message)]
    : markingAnswer({ ...mark, message }).blocks;
  return html([...blocks, ...found]) + evidenceHtml;
}

function draftBlocks({ draft }: Mark): Block[] {
  return draft ? [paragraph("It was read as:"), listing(draft)] : [];
}

export function html(blocks: Block[]): string {
  return blocks.map((block) => toHtml(block, 2)).join("");
}

export function reportPage(title: string, content: string, extra: Extra = {}): string {
  const prose = `<div class="nb-prose wb-answer"><h1>${escapeHtml(title)}</h1>\n${content}</div>`;
  return htmlDocument(title, `<div class="nb-layout"><main>${prose}</main></div>`, [
    { styles: [WRAPPED] },
    extra,
  ]);
}
