import { div, element } from "../../../page/dom.js";
import type { LiveCell } from "../cell.js";
import type { LivePage } from "../live-page.js";
import { CellView } from "./cell.js";
import { TextView } from "./text-cell.js";

/** Gives each of the reader's cells a view, and keeps those that they added in their places. */
export class CellViews {
  private readonly views = new Map<LiveCell, CellView | TextView>();
  private readonly roots = new Map<string, HTMLElement>();

  constructor(private readonly page: LivePage) {
    const { work } = page;
    for (const root of document.querySelectorAll<HTMLElement>(".nb-cell[data-cell-id]")) {
      this.roots.set(root.dataset.cellId!, root);
    }
    let number = 0;
    for (const cell of work.cells) {
      this.add(cell, cell.place || !cell.isCode ? undefined : `Code cell ${++number}`);
    }
    work.listen((cell, change) => {
      if (!cell.place) return;
      if (change === "add") this.add(cell);
      if (change === "remove") {
        this.of(cell).root.remove();
        this.views.delete(cell);
      }
      if (change === "move" || change === "load") this.arrange();
    });
  }

  /** The code cells' views, in order. */
  get code(): CellView[] {
    return this.page.work.cells
      .map((cell) => this.of(cell))
      .filter((view) => view instanceof CellView);
  }

  of(cell: LiveCell): CellView | TextView {
    return this.views.get(cell)!;
  }

  private add(cell: LiveCell, label = "Your code cell"): void {
    if (cell.place) {
      this.roots.set(cell.id, blankRoot(cell));
      // Its saved charts and steppers come to life only once it is in the page.
      this.arrange();
    }
    const root = this.roots.get(cell.id)!;
    const view = cell.isCode
      ? new CellView(cell, root, label, this.page)
      : new TextView(cell, root, this.page);
    this.views.set(cell, view);
  }

  /** A cell that is in its place is left there, since moving it would lose the focus. */
  private arrange(): void {
    const { cells } = this.page.work.notebook(({ saved }) => saved);
    let above: Element | null | undefined;
    for (const { id } of this.page.work.added.length > 0 ? cells : []) {
      const root = this.roots.get(id);
      if (!root) continue;
      if (this.page.work.cell(id)?.place && above && !isNextCell(above, root)) {
        // The toolbar stays under the title.
        while (above.nextElementSibling?.matches(".nb-control")) above = above.nextElementSibling;
        above.after(root);
      }
      above = root.closest("main > *");
    }
  }
}

function isNextCell(above: Element, root: Element): boolean {
  const next = above.nextElementSibling;
  return next?.matches(".nb-control") ? isNextCell(next, root) : next === root;
}

function blankRoot({ id, isCode }: LiveCell): HTMLElement {
  const classes = `nb-cell nb-own ${isCode ? "nb-code" : "nb-prose"}`;
  const root = element("div", { class: classes, "data-cell-id": id });
  if (!isCode) return root;
  const listing = element("pre", { class: "nb-listing", tabindex: "0" }, element("code"));
  root.append(
    element("p", { class: "nb-label" }, "Your cell"),
    div("nb-source", listing),
    div("nb-outputs"),
  );
  return root;
}
