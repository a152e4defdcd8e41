import { resolve } from "node:path";
import { factsOf } from "../cells/facts.js";
import { runnableLanguage } from "../kernel/language.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { browserAsset, packedAsset } from "../page/assets.js";
import type { Extra } from "../page/document.js";
import { assignmentOf, type Identity, sourceOf } from "../page/identity.js";
import { exercisesListedIn, withExercisesListed } from "../page/results.js";
import { isRemoved, visibilityOf } from "../page/visibility.js";
import { type PageData, pageDataId } from "../browser/live/page-data.js";
import { offeredImports } from "../browser/live/protocol.js";

/** Whether the notebook has code, all of it in the page and none of it in need of Node. */
export function canRunInPage(notebook: Notebook, explain?: (why: string) => void): boolean {
  try {
    runnableLanguage(notebook, "");
  } catch {
    return false;
  }
  const cells = notebook.cells.filter(
    (cell) => cell.cell_type === "code" && !tagsOf(cell).includes("skip-execution"),
  );
  const blocking = cells.find(obstacleIn);
  if (blocking) explain?.(`cell ${notebook.cells.indexOf(blocking) + 1} ${obstacleIn(blocking)}`);
  return !blocking && cells.some(({ source }) => source.trim() !== "");
}

export function identityOf(notebook: Notebook, name: string, folder = ""): Identity {
  return assignmentOf(notebook) ?? { source: sourceOf(notebook, resolve(folder, name)) };
}

/** The script that makes a page's cells run, and all that it may come to need. */
export function liveExtras(notebook: Notebook, name: string, folder?: string): Extra[] {
  const packs = ["worker", "editor", "renderer", "answering"];
  const isListed = exercisesListedIn(notebook).length > 0;
  const shown = withoutRemoved(isListed ? notebook : withExercisesListed(notebook));
  const identity = identityOf(notebook, name, folder);
  const data: PageData = { name, identity, notebook: shown, facts: factsOf(shown.cells) };
  const live = {
    scripts: [browserAsset("live.js")],
    styles: [browserAsset("live.css")],
    data: { [pageDataId]: data },
    // A worker inherits this policy, and loads each cell from a blob. Markup cannot make one.
    policy: { "script-src": ["blob:"], "worker-src": ["blob:"] },
  };
  return [live, ...packs.map(packedAsset)];
}

function hasItsSource(cell: Cell): boolean {
  return !isRemoved(cell) && visibilityOf(cell, "input") !== "removed";
}

function obstacleIn(cell: Cell): string | undefined {
  if (!hasItsSource(cell)) return "has a tag that removes its code";
  if (/^\s*\/\*\*[^/]*@module\b/.test(cell.source)) return "is a tslab module";
  const code = cell.source.replace(/^\s*\/\/.*/gm, "");
  const imports = code.matchAll(
    /(?:^[ \t]*import\s+(?!type\s)(?:[\w$\s{},*]{1,2000}from\s*)?|\bimport\(\s*)["']([^"'\n]+)["']/gm,
  );
  const needed =
    [...imports].find(([, id]) => !(offeredImports as readonly string[]).includes(id)) ??
    /(?<![\w$.])(require(?=\(["'])|(?:process|Buffer)(?=\.[a-z])|__dirname\b)/.exec(code);
  return needed ? `needs Node for ${JSON.stringify(needed[1])}` : undefined;
}

/** What a `remove-` tag keeps out of the page stays out of the copy that the page carries. */
function withoutRemoved(notebook: Notebook): Notebook {
  const cells = notebook.cells
    .filter(hasItsSource)
    .map((cell) =>
      cell.cell_type === "code" && visibilityOf(cell, "output") === "removed"
        ? { ...cell, outputs: [] }
        : cell,
    );
  return { ...notebook, cells };
}
