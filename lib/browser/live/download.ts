import { serializeNotebook } from "../../notebook/serialize.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { type HandIn, writeHandIn } from "../../page/hand-in.js";
import { removeScripts } from "../still-page.js";
import type { Edit } from "./store.js";
import { leftoversTitle } from "./view/leftovers.js";

/** The notebook with the reader's code and outputs. Leftover edits follow as text. */
export function notebookFile(notebook: Notebook, leftovers: Map<string, Edit>): string {
  const sources = [...leftovers.values()].map(({ source }) => source);
  const source = [`${leftoversTitle}:`, ...sources].join("\n\n");
  const kept: Cell = { cell_type: "raw", id: `edits-${Date.now()}`, metadata: {}, source };
  const cells = sources.length > 0 ? [...notebook.cells, kept] : notebook.cells;
  // Ids are how "Open" knows the cells again, and only 4.5 has them.
  const nbformat_minor = Math.max(notebook.nbformat_minor, 5);
  return serializeNotebook({ ...notebook, nbformat_minor, cells });
}

/** A still copy of the page that opens with the results, and has no solutions or scripts. */
export function handInFile(handIn: HandIn): string {
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  const all = (selector: string): Element[] => [...copy.querySelectorAll(selector)];
  for (const part of all(".nb-control, .nb-solution, .wb-key, .nb-bar, .nb-pager")) part.remove();
  for (const part of all(".nb-playing")) part.classList.remove("nb-playing");
  for (const link of all(".nb-contents a")) link.removeAttribute("aria-current");
  for (const part of all(".nb-editing")) part.classList.remove("nb-editing");
  for (const part of all(".nb-source, .nb-source > pre")) {
    for (const name of ["role", "aria-label"]) part.removeAttribute(name);
    if (part.matches("div")) part.removeAttribute("tabindex");
  }
  removeScripts(copy);

  copy.querySelector("main")!.insertAdjacentHTML("afterbegin", writeHandIn(handIn));
  return `<!doctype html>\n${copy.outerHTML}\n`;
}

/** Resolves once the page's charts are drawn, or once it is plain that one never will be. */
export async function chartsDrawn(): Promise<void> {
  const undrawn = (): boolean => document.querySelector(".nb-chart > div > .nb-note") !== null;
  for (let tries = 0; tries < 100 && undrawn(); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
