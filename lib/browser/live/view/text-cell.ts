import { div, element, isRunKey, quietButton } from "../../../page/dom.js";
import type { LiveCell } from "../cell.js";
import type { LivePage } from "../live-page.js";
import { rendererPack } from "../packs.js";

/**
 * A text box. An exercise's answer is shown and printed exactly as typed. The reader's own note is
 * Markdown, which is shown as that once they are done.
 */
export class TextView {
  private readonly text = element("textarea");
  private readonly box = div("nb-answer-box nb-control", this.text);
  private readonly still = element("div");
  private readonly toggle = quietButton("", () => this.swap());
  /** The part of the cell that is the question, and stays before the answer. */
  private readonly prompt: string;

  constructor(
    readonly cell: LiveCell,
    readonly root: HTMLElement,
    page: LivePage,
  ) {
    const placeholder = /^\s*(?:[*_]([^*_\n]*)[*_]\s*)?$/.exec(cell.original);
    this.prompt = placeholder ? "" : `${cell.original}\n\n`;
    const label = cell.place ? "Your note" : (placeholder?.[1] ?? "Your answer, in words");
    this.text.setAttribute("aria-label", (this.text.placeholder = label));
    this.text.addEventListener("input", () => {
      cell.edit(this.text.value ? this.prompt + this.text.value : cell.original);
    });

    const state = element(
      "span",
      { class: "nb-state" },
      cell.place ? "" : "Saved, not checked here",
    );
    const buttons = [cell.place ? this.toggle : "", state, ...page.ownCells.buttonsFor(cell)];
    const bar = div("nb-cell-bar nb-control", ...buttons);
    if (placeholder) root.replaceChildren();
    root.prepend(element("p", { class: "nb-label" }, cell.place ? "Your note" : "Your turn"));
    root.append(this.box, this.still, bar);
    root.classList.add("nb-text-cell");
    if (cell.place) this.foldWhenDone();
    else this.still.className = "nb-typed";
    cell.listen(() => this.update());
    this.update();
  }

  resume(): void {
    this.box.hidden = false;
    this.update();
    this.text.focus({ preventScroll: true });
  }

  private foldWhenDone(): void {
    this.box.hidden = this.cell.isEdited;
    this.still.addEventListener("dblclick", () => this.resume());
    this.text.addEventListener("keydown", (event) => {
      if (!isRunKey(event) && event.key !== "Escape") return;
      event.preventDefault();
      this.swap();
    });
  }

  private swap(): void {
    if (this.box.hidden) return this.resume();
    this.box.hidden = true;
    this.update();
    this.toggle.focus();
  }

  private update(): void {
    const { source, isEdited, place } = this.cell;
    const start = source.startsWith(this.prompt) ? this.prompt.length : 0;
    const typed = isEdited ? source.slice(start) : "";
    if (this.text.value !== typed) this.text.value = typed;
    this.text.rows = Math.max(3, typed.split("\n").length + 1);
    this.toggle.textContent = this.box.hidden ? "Edit" : "Done";
    if (place && typed) this.still.innerHTML = rendererPack().markdown(typed);
    else this.still.textContent = typed;
  }
}
