import { escapeHtml } from "../document/escape.js";
import type { Cell, CodeCell } from "../notebook/types.js";
import { asRecord, asText } from "./record.js";
import { isExercise, isSolution } from "./visibility.js";

const resultType = "application/vnd.algorithms-workbook.result+json";
const verdictLabels = {
  correct: "✓ Passed",
  wrong: "✗ Wrong",
  unreadable: "? Could not be read",
  "not-attempted": "– Not attempted",
  error: "✗ Error",
  unchecked: "? Not checked",
};

export interface ExerciseResult {
  title: string;
  verdict: keyof typeof verdictLabels;
  message: string;
}

/** The results in the cells' outputs, solutions aside. Of two for one exercise, the later counts. */
export function resultsOf(cells: Cell[]): ExerciseResult[] {
  const results = new Map<unknown, ExerciseResult>();
  let section = "Exercise";
  for (const cell of cells.filter((cell) => !isSolution(cell))) {
    if (cell.cell_type === "markdown") {
      const prose = cell.source.replace(/^```[^]*?(^```|$(?![^]))/gm, "");
      section = prose.match(/(?<=^#{1,6} ).+/gm)?.at(-1) ?? section;
    }
    if (cell.cell_type !== "code") continue;
    const reported = reportedIn(cell);
    const error = cell.outputs.find((output) => output.output_type === "error");
    if (error && isExercise(cell)) {
      const message = `${error.ename}: ${error.evalue}`;
      if (reported.size === 0) reported.set(cell, { title: section, verdict: "error", message });
      for (const [id, { title }] of reported)
        reported.set(id, { title, verdict: "error", message });
    }
    // Deleting or skipping a check must not improve the score.
    if (isExercise(cell) && reported.size === 0) {
      const message = "This cell reported no result.";
      reported.set(cell, { title: section, verdict: "unchecked", message });
    }
    for (const [id, result] of reported) results.set(id, result);
  }
  return [...results.values()];
}

/** The summary that opens a hand-in. This also runs in a browser. */
export function renderSummary(cells: Cell[]): string {
  const results = resultsOf(cells);
  if (results.length === 0) return "";
  const passed = results.filter(({ verdict }) => verdict === "correct").length;
  const rows = results.map(({ title, verdict, message }) => {
    const isExplained = verdict !== "correct" && verdict !== "not-attempted";
    const detail = isExplained ? `<small>${escapeHtml(message)}</small>` : "";
    return `<tr data-verdict="${verdict}"><th scope="row">${escapeHtml(title)}${detail}</th><td>${verdictLabels[verdict]}</td></tr>`;
  });
  return `<section class="nb-summary" aria-label="Summary of results"><table>
<caption>${passed} of ${results.length} ${results.length === 1 ? "exercise" : "exercises"} passed</caption>
${rows.join("\n")}
</table></section>`;
}

function reportedIn(cell: CodeCell): Map<unknown, ExerciseResult> {
  const reported = new Map<unknown, ExerciseResult>();
  for (const output of cell.outputs) {
    if (!("data" in output)) continue;
    const { version, id, title, verdict, message } = asRecord(output.data[resultType]);
    if (version !== 1 || !Object.hasOwn(verdictLabels, asText(verdict) ?? "")) continue;
    reported.set(id ?? output, {
      title: asText(title) ?? asText(id) ?? "Exercise",
      verdict: verdict as ExerciseResult["verdict"],
      message: asText(message) ?? "",
    });
  }
  return reported;
}
