import type { Recording } from "../../../marking/steps/recording.js";
import { element } from "../../../page/dom.js";
import { keepInSight, scroller, type GoTo, type Pane } from "./pane.js";

/** The cell that is running, with its line marked, and the lines whose calls are waiting. */
export function codePane(
  { sources, steps, frames, calls, functions }: Recording,
  goTo: GoTo,
): Pane {
  const root = scroller("Code", "nb-trace-code");
  let at = 0;
  const listings = sources.map((source, s) => {
    const visits = new Map<number, number[]>();
    steps.forEach(([, frame], index) => {
      const [call, line] = frames[frame];
      if (functions[calls[call][0]][1] !== s) return;
      if (!visits.get(line)?.push(index)) visits.set(line, [index]);
    });
    const lines = source.split("\n");
    return coloured(lines).map((parts, i) => {
      const row = element("div", { "data-line": `${i + 1}` }, element("code", {}, ...parts));
      row.hidden = !lines[i] && !lines[i - 1];
      const indexes = visits.get(i + 1);
      if (!indexes) return row;
      row.title = "Go to the next time that this line runs";
      row.addEventListener("click", () => goTo(indexes.find((index) => index > at) ?? indexes[0]));
      return row;
    });
  });
  return {
    root,
    show({ stack, top }, index) {
      at = index;
      const rows = listings[sources.indexOf(top.source)];
      if (root.firstChild !== rows[0]) root.replaceChildren(...rows);
      const waiting = stack.slice(0, -1).filter(({ source }) => source === top.source);
      rows.forEach((row, i) => {
        row.classList.toggle(
          "nb-waiting",
          waiting.some(({ line }) => line === i + 1),
        );
        row.setAttribute("aria-current", i + 1 === top.line ? "step" : "false");
      });
      keepInSight(root, rows[top.line - 1] ?? root);
    },
  };
}

/** The page has already coloured each cell, so the colours are taken from there. */
function coloured(wanted: string[]): (Node | string)[][] {
  const listing = [...document.querySelectorAll(".nb-source > pre")].find(({ textContent }) => {
    const held = textContent!.split("\n");
    return wanted.every((line, i) => !line || line === held[i]);
  });
  if (!listing) return wanted.map((line) => [line]);
  const lines: Node[][] = [[]];
  const texts = document.createTreeWalker(listing, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { textContent, parentElement } = texts.currentNode;
    const colour = parentElement!.matches("span") ? parentElement!.className : "";
    textContent!.split("\n").forEach((text, i) => {
      if (i > 0) lines.push([]);
      lines.at(-1)!.push(element("span", { class: colour }, text));
    });
  }
  return wanted.map((line, i) => (line ? lines[i] : []));
}
