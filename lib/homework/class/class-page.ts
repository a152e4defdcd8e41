import { escapeHtml } from "../../document/escape.js";
import { grid, heading, listing, paragraph, type Block } from "../../document/model.js";
import { counted } from "../../document/wording.js";
import { isUnsettled } from "../../marking/result.js";
import { draftBlocks, html, reportPage } from "./feedback-page.js";
import { messageOf, type Marks } from "./marks-files.js";
import { isRightAsRead, notesOn, sum, type Row } from "./rows.js";
import type { Mark } from "./scores.js";
import { tally } from "./summary.js";

const MOST_MISTAKES = 15;

/** The teacher's page: how each question went, what went wrong most, and what is left to do. */
export function classPage(marks: Marks): string {
  const marked = marks.rows.filter(({ status }) => status === "marked");
  const mean = sum(marked.map(({ score }) => score)) / marked.length;
  const average = `The mean is ${rounded(mean)} out of ${marked[0]?.outOf}.`;
  const asRead = answersWhere(marks, isRightAsRead);
  const parts = [
    html([
      paragraph(`${tally(marks.rows)} ${marked.length > 0 ? average : ""}`),
      heading("Scores by question"),
      byQuestion(marks, marked),
      heading("Commonest mistakes"),
      commonest(marked),
      heading("For a person to look at"),
    ]),
    forAPerson(marks) || html([paragraph("Nothing.")]),
    asRead && html([heading("Correct, as read"), paragraph("These have their points.")]) + asRead,
    html([heading("Students")]),
    students(marks),
  ];
  return reportPage(`${marks.title}: the class`, parts.join(""));
}

function byQuestion({ questions }: Marks, marked: Row[]): Block {
  const rows = questions.map(({ title, points }, i) => {
    const all = marked.map(({ results }) => results[i]);
    const settled = all.filter(({ needsPerson }) => !needsPerson);
    const having = (wanted: Mark["verdict"]): number =>
      settled.filter(({ verdict }) => verdict === wanted).length;
    const mean =
      settled.length > 0 ? rounded(sum(settled.map((one) => one.score)) / settled.length) : "";
    const counts = [having("correct"), having("wrong"), having("not-attempted")];
    return [title, points, mean, ...counts, all.length - settled.length].map(String);
  });
  return grid(["Question", "Points", "Mean", "Correct", "Wrong", "Not tried", "To look at"], rows);
}

function commonest(marked: Row[]): Block {
  const groups = new Map<string, Mark[]>();
  for (const mark of marked.flatMap(({ results }) => results)) {
    if (!mark.mistake || isUnsettled(mark)) continue;
    const key = `${mark.id} ${mark.mistake}`;
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(mark);
  }
  const rows = [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_MISTAKES)
    .map(({ length, 0: { mistake, title, message } }) => [`${length}`, mistake!, title, message]);
  if (rows.length === 0) return paragraph("No named mistake was made.");
  return grid(["Students", "Mistake", "Question", "For example"], rows);
}

function forAPerson(marks: Marks): string {
  const files = marks.rows.flatMap((row) => (row.problem ? [entry(row, row.problem)] : []));
  const answers = answersWhere(marks, ({ needsPerson }) => needsPerson);
  return group(counted(files.length, "unreadable file"), files) + answers;
}

/** Question by question, as one would mark a pile of papers. */
function answersWhere({ questions, rows }: Marks, isListed: (mark: Mark) => boolean): string {
  const groups = questions.map(({ title }, i) => {
    const entries = rows.flatMap((row) => {
      const mark = row.results[i];
      if (!mark || !isListed(mark)) return [];
      const theirs = mark.answer ? [listing(mark.answer.trim())] : [];
      return [entry(row, messageOf(mark)) + html([...theirs, ...draftBlocks(mark)])];
    });
    return group(`${title}: ${counted(entries.length, "answer")}`, entries);
  });
  return groups.join("");
}

function entry(row: Row, text: string): string {
  return `<p>${link(row)}: ${escapeHtml(text)}</p>\n`;
}

function group(title: string, entries: string[]): string {
  if (entries.length === 0) return "";
  return `<details open><summary>${escapeHtml(title)}</summary>\n${entries.join("")}</details>\n`;
}

function students({ rows }: Marks): string {
  const lines = rows.map((row) => {
    const waiting = row.results.filter(({ needsPerson }) => needsPerson).length;
    const notes = [
      ...(row.status === "marked" ? [] : [row.status]),
      ...notesOn({ ...row, problem: undefined }),
      ...(waiting > 0 ? [`${waiting} to look at`] : []),
    ];
    const score = row.status === "marked" ? row.score : "";
    return `<tr><td>${link(row)}</td><td class="wb-number">${score}</td><td>${escapeHtml(notes.join("; "))}</td></tr>\n`;
  });
  const head = '<tr><th>Student</th><th class="wb-number">Score</th><th>Notes</th></tr>';
  return `<div class="wb-table" tabindex="0"><table><thead>${head}</thead>\n<tbody>${lines.join("")}</tbody></table></div>\n`;
}

function link({ name, file, page }: Row): string {
  const text = escapeHtml(name ?? file!);
  return page ? `<a href="${escapeHtml(encodeURI(page))}">${text}</a>` : text;
}

function rounded(mean: number): string {
  return mean.toFixed(1);
}
