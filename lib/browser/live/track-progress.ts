import type { Notebook } from "../../notebook/types.js";
import type { LivePage } from "./live-page.js";
import { editionOf, nextAnchor } from "./notes.js";
import { markContents, rootOf } from "./view/contents.js";

/** Keeps the score, the contents' marks and the index's note in step with the work. */
export function trackProgress({ data, work, notes, toolbar }: LivePage): void {
  const built = data.notebook;
  let shown: string | undefined;

  function update(): void {
    const results = work.results();
    const isStarted = work.cells.some((cell) => cell.toEdit());
    const state = JSON.stringify([isStarted, results]);
    if (state === shown || results.length === 0) return;
    shown = state;
    const left = results.filter(({ verdict }) => verdict !== "correct");
    const [passed, total] = [results.length - left.length, results.length];
    toolbar.setScore(passed, total);
    markContents(results);
    if (!isStarted) return notes.set("progress");
    const next = left[0] && (sectionOf(built, left[0].cell) ?? left[0].title);
    notes.set("progress", { edition: editionOf(built), passed, total, next, at: Date.now() });
  }

  work.listen((_, change) => ["activity", "output", "basis"].includes(change) || update());
  update();
  if (location.hash !== nextAnchor) return;
  const next = work.results().find(({ verdict }) => verdict !== "correct");
  // The question stands above its box.
  if (next) rootOf(next.cell)?.scrollIntoView({ block: "center" });
  history.replaceState(null, "", location.href.slice(0, -nextAnchor.length));
}

/** The heading that a cell stands under, which means more to a reader than an exercise's title. */
function sectionOf({ cells }: Notebook, id: string): string | undefined {
  const above = cells.slice(0, cells.findIndex((cell) => cell.id === id) + 1);
  const prose = above.filter(({ cell_type }) => cell_type === "markdown");
  const headings = prose.flatMap(({ source }) => source.match(/(?<=^#{2,6} ).+/gm) ?? []);
  return headings.at(-1)?.replace(/[`*$]/g, "");
}
