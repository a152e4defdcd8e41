// The top of a hand-in: a summary for people, and the work as data. This also runs in a browser.
import { escapeHtml } from "../document/escape.js";
import { toHtml } from "../document/html.js";
import type { Answer } from "../document/model.js";
import { counted } from "../document/wording.js";
import { InputError, naming } from "../errors.js";
import { isUnsettled } from "../marking/result.js";
import { isObject } from "../notebook/json.js";
import { normalize } from "../notebook/normalize.js";
import { parseJson } from "../notebook/parse-json.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { answerLayout, jsonElement } from "./html.js";
import { asRecord, asText } from "./record.js";
import { type ExerciseResult, resultOutputs, resultsIn } from "./results.js";
import { isExercise, isRemoved, isSolution, visibilityOf } from "./visibility.js";

export interface HandIn {
  /** The notebook's file name without `.ipynb`. */
  file: string;
  title: string;
  /** The learner's, if they gave one. */
  name?: string;
  /** Every cell but the solutions. Only the learner's own keep more outputs than results and errors. */
  notebook: Notebook;
}

const version = 1;
const dataId = "nb-hand-in";
const dataElement = new RegExp(`<script\\b[^<>]{0,99}\\sid="${dataId}"[^<>]{0,99}>([^<]*)`);

export const verdictLabels = {
  correct: "✓ Passed",
  wrong: "✗ Wrong",
  unreadable: "? Could not be read",
  "not-attempted": "– Not attempted",
  error: "✗ Error",
  unchecked: "? Not checked",
  partial: "◐ Partly right",
  draft: "? To confirm",
  deferred: "○ To be marked",
};

/** Which of `verdictLabels` a result is shown with. */
export function standingOf(result: ExerciseResult): keyof typeof verdictLabels {
  if (result.deferred) return "deferred";
  return isUnsettled(result) ? "draft" : result.partial ? "partial" : result.verdict;
}

export function writeHandIn(handIn: HandIn): string {
  const name = handIn.name ? `<p class="nb-learner">${escapeHtml(handIn.name)}</p>` : "";
  return name + summaryOf(resultsIn(handIn.notebook)) + handInData(handIn);
}

/** The body of a page that shows only the answers, and still carries the work for `mark` and Open. */
export function writeAnswersOnly(answers: Answer, handIn: HandIn): string {
  return answerLayout(toHtml(answers, 1), handInData(handIn));
}

function handInData({ notebook, ...about }: HandIn): string {
  const cells = notebook.cells.filter((cell) => !isSolution(cell)).flatMap(asHandedIn);
  return jsonElement({ version, ...about, notebook: { ...notebook, cells } }, dataId);
}

/** Runs nothing. The results are the file's own claim. `fileName` is what a refusal calls it. */
export function readHandIn(html: string, fileName: string): HandIn & { results: ExerciseResult[] } {
  return naming(`cannot read ${fileName}`, () => {
    const json = dataElement.exec(html)?.[1];
    if (json === undefined) {
      throw new InputError(
        'it holds no hand-in data. Choose "Download", then "Hand-in", in an up-to-date page',
      );
    }
    const data = asRecord(naming("its data is damaged", () => parseJson(json)));
    if (Number(data.version) > version) {
      throw new InputError("it was made by a newer version of the workbook");
    }
    const { file, title, notebook: saved } = data;
    const isWhole = typeof file === "string" && typeof title === "string" && isObject(saved);
    if (data.version !== version || !isWhole) throw new InputError("its data is damaged");
    const notebook = naming("its data is damaged", () => normalize(saved));
    return { file, title, name: asText(data.name), notebook, results: resultsIn(notebook) };
  });
}

/** Takes practice keys out of rendered cells. */
export function withoutKeys(html: string): string {
  return html.replace(/<details class="wb-key"[^]*?<\/details>/g, "");
}

/** What a `remove-` tag keeps out of the page stays out of its data. */
function asHandedIn(cell: Cell): Cell[] {
  if (cell.cell_type !== "code")
    return isRemoved(cell) ? [] : [{ ...cell, attachments: undefined }];
  const isKept = !isRemoved(cell) && visibilityOf(cell, "input") !== "removed";
  const isOwn = asRecord(cell.metadata.workbook).edited === true && !isExercise(cell);
  const hasKey = JSON.stringify(cell.outputs).includes("wb-key");
  const outputs = isOwn && !hasKey ? cell.outputs : resultOutputs(cell.outputs);
  return [{ ...cell, source: isKept ? cell.source : "", outputs }];
}

function summaryOf(results: ExerciseResult[]): string {
  if (results.length === 0) return "";
  const passed = results.filter(({ verdict }) => verdict === "correct").length;
  const rows = results.map((result) => {
    const [standing, words] = [standingOf(result), detailOf(result)];
    const detail = words && `<small>${escapeHtml(words)}</small>`;
    return `<tr data-verdict="${standing}"><th scope="row">${escapeHtml(result.title)}${detail}</th><td>${verdictLabels[standing]}</td></tr>`;
  });
  return `<section class="nb-summary" aria-label="Summary of results"><table>
<caption>${passed} of ${counted(results.length, "exercise")} passed</caption>
${rows.join("\n")}
</table></section>`;
}

function detailOf({ verdict, message, step, mistake, exact }: ExerciseResult): string {
  if (exact === false) return "The answer is in words, and how they were read is not confirmed.";
  if (verdict === "correct" || verdict === "not-attempted") return "";
  const facts = [step && `First wrong step: ${step}.`, mistake && `Mistake: ${mistake}.`];
  return [message, ...facts.filter(Boolean)].join(" ");
}
