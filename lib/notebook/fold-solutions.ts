import { tagsOf } from "./tags.js";
import type { Cell, CodeCell, Notebook, Output } from "./types.js";

/**
 * The notebook for an editor that ignores Jupyter's folding, as VS Code does. Each solution
 * becomes Markdown in a `<details>`, and an output that was folded waits until its cell is run.
 */
export function withSolutionsFolded(notebook: Notebook): Notebook {
  return { ...notebook, cells: notebook.cells.map(folded) };
}

function folded(cell: Cell): Cell {
  const tags = tagsOf(cell);
  if (tags.includes("solution")) {
    const parts = cell.cell_type === "code" ? withOutputs(cell) : [cell.source];
    const source = ["<details><summary>Worked answer</summary>", ...parts, "</details>"];
    return { cell_type: "markdown", id: cell.id, metadata: { tags }, source: source.join("\n\n") };
  }
  if (cell.cell_type !== "code" || !tags.includes("hide-output")) return cell;
  return { ...cell, metadata: { tags }, outputs: [], execution_count: null };
}

function withOutputs({ source, outputs }: CodeCell): string[] {
  return [fenced(source, "ts"), ...outputs.map(asMarkdown)];
}

function asMarkdown(output: Output): string {
  if (output.output_type === "stream") return fenced(output.text);
  const { "text/html": html, "text/plain": text = "" } = "data" in output ? output.data : {};
  // In Markdown, a blank line would end the HTML.
  return html ? String(html).trim().replaceAll("\n", "&#10;") : fenced(String(text));
}

function fenced(text: string, language: string = "text"): string {
  return `~~~${language}\n${text.trimEnd()}\n~~~`;
}
