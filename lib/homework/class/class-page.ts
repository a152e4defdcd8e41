import { grid, heading, paragraph, type Block } from "../../document/model.js";
import { isUnsettled } from "../../marking/result.js";
import { browserAsset } from "../../page/assets.js";
import { DATA_ID } from "../review/data.js";
import { html, reportPage } from "./feedback-page.js";
import type { Marks } from "./marks-files.js";
import { reviewData } from "./review-data.js";
import { sum, type Row } from "./rows.js";
import type { Mark } from "./scores.js";
import { tally } from "./summary.js";

const MOST_MISTAKES = 15;

/** The teacher's page: how each question went, and the place to finish marking. */
export function classPage(marks: Marks): string {
  const marked = marks.rows.filter(({ status, isStray }) => status === "marked" && !isStray);
  const mean = sum(marked.map(({ score }) => score)) / marked.length;
  const average = `The mean is ${rounded(mean)} out of ${marked[0]?.outOf}.`;
  const opening = html([paragraph(`${tally(marks.rows)} ${marked.length > 0 ? average : ""}`)]);
  const overview = html([
    heading("Scores by question"),
    byQuestion(marks, marked),
    heading("Commonest mistakes"),
    commonest(marked),
  ]);
  return reportPage(
    `${marks.title}: the class`,
    `${opening}<div id="nb-overview">${overview}</div>`,
    {
      scripts: [browserAsset("review.js")],
      styles: [browserAsset("review.css")],
      data: { [DATA_ID]: reviewData(marks) },
    },
  );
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

function rounded(mean: number): string {
  return mean.toFixed(1);
}
