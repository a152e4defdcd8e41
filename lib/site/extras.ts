import { topics } from "../course/topics.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { browserAsset, packedAsset } from "../page/assets.js";
import type { Extra } from "../page/document.js";
import { oldBrowserGuard } from "../page/old-browser.js";
import type { PageOptions } from "../page/render-page.js";
import { isSolution } from "../page/visibility.js";
import { canRunInPage, liveExtras } from "./live-extras.js";

/** Chooses the scripts, styles and data that a notebook's page carries. */
export function extrasFor(notebook: Notebook, html: string, options: PageOptions): Extra[] {
  const { name, folder, showInput = true, warn } = options;
  const isStatic = options.isStatic || options.isHandIn || !showInput;
  const hasCharts = html.includes('<figure class="nb-chart">');
  const hasDiagrams = html.includes('<pre class="wb-diagram"');
  const isLive =
    !isStatic && canRunInPage(notebook, (why) => warn?.(`${name}.html has no editor: ${why}.`));
  const markup = notebook.cells.flatMap(markupOf);
  const mayShow = (widget: string): boolean =>
    isLive || markup.some((one) => one.includes(`wb-${widget}`));
  const games = topics.flatMap(({ game }) => game ?? []).filter(mayShow);
  const hasAnswers = isLive || markup.some((one) => one.includes(" data-answer="));
  const extras: Extra[] = [{ scripts: [browserAsset("page.js")] }];
  // Besides the steppers and the switch for solutions, "play" has the styles of every button.
  if (
    games.length > 0 ||
    hasAnswers ||
    ["steps", "trace"].some(mayShow) ||
    notebook.cells.some(isSolution)
  ) {
    extras.push(...["play", ...games].map(scriptAndStyle));
  }
  if (hasAnswers) extras.push(scriptAndStyle("keep"));
  if (isLive || hasCharts) extras.push(scriptAndStyle("charts"), packedAsset("vega"));
  if (hasDiagrams) extras.push({ scripts: [browserAsset("diagrams.js")] }, packedAsset("mermaid"));
  return isLive ? [oldBrowserGuard, ...extras, ...liveExtras(notebook, name, folder)] : extras;
}

function scriptAndStyle(name: string): Extra {
  return { scripts: [browserAsset(`${name}.js`)], styles: [browserAsset(`${name}.css`)] };
}

function markupOf(cell: Cell): string[] {
  if (cell.cell_type !== "code") return [cell.source];
  return cell.outputs.map((output) => ("data" in output ? String(output.data["text/html"]) : ""));
}
