import { escapeHtml } from "../document/escape.js";
import { counted } from "../document/wording.js";
import { recordIn, type ResultRecord } from "../marking/result.js";
import type { Cell, CodeCell } from "../notebook/types.js";
import { isExercise, isSolution } from "./visibility.js";

const verdictLabels = {
  correct: "✓ Passed",
  wrong: "✗ Wrong",
  unreadable: "? Could not be read",
  "not-attempted": "– Not attempted",
  error: "✗ Error",
  unchecked: "? Not checked",
};

/** A result, or what stands in for one when an exercise's cell failed or reported none. */
export type ExerciseResult = Omit<ResultRecord, "version" | "verdict"> & {
  verdict: keyof typeof verdictLabels;
};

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
  const rows = results.map(({ title, verdict, message, partial, step, mistake }) => {
    const isExplained = verdict !== "correct" && verdict !== "not-attempted";
    const facts = [step && `First wrong step: ${step}.`, mistake && `Mistake: ${mistake}.`].filter(
      Boolean,
    );
    const detail = isExplained ? `<small>${escapeHtml([message, ...facts].join(" "))}</small>` : "";
    const label = partial ? "◐ Partly right" : verdictLabels[verdict];
    return `<tr data-verdict="${verdict}"><th scope="row">${escapeHtml(title)}${detail}</th><td>${label}</td></tr>`;
  });
  return `<section class="nb-summary" aria-label="Summary of results"><table>
<caption>${passed} of ${counted(results.length, "exercise")} passed</caption>
${rows.join("\n")}
</table></section>`;
}

function reportedIn(cell: CodeCell): Map<unknown, ExerciseResult> {
  const reported = new Map<unknown, ExerciseResult>();
  for (const output of cell.outputs) {
    const record = recordIn(output);
    if (record) reported.set(record.id ?? output, record);
  }
  return reported;
}
