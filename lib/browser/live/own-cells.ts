import { counted } from "../../document/wording.js";
import { quietButton } from "../../page/dom.js";
import { isSolution } from "../../page/visibility.js";
import type { LiveCell } from "./cell.js";
import type { LivePage } from "./live-page.js";
import type { Edit, Place } from "./store.js";

/** Adding, moving and deleting the reader's own cells. */
export class OwnCells {
  private readonly deleted: [id: string, edit: Edit][] = [];

  constructor(private readonly page: LivePage) {}

  /** "Add cell" for a cell's bar, and what else the reader can do with a cell of their own. */
  buttonsFor(cell: LiveCell): HTMLElement[] {
    if (isSolution(cell.saved)) return [];
    const add = quietButton("Add cell", () => this.addBelow(cell));
    if (!cell.place) return [add];
    return [
      quietButton("Move up", () => this.move(cell, -1)),
      quietButton("Move down", () => this.move(cell, 1)),
      quietButton(cell.isCode ? "Change to text" : "Change to code", () => this.changeType(cell)),
      quietButton("Delete", () => this.remove(cell)),
      add,
    ];
  }

  private addBelow(cell: LiveCell): void {
    const { work } = this.page;
    const id = `own-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    this.make(id, "", { type: "code", ...work.places.below(cell, work.added) });
  }

  private changeType({ id, source, place, isCode }: LiveCell): void {
    this.make(id, source, { ...place!, type: isCode ? "markdown" : "code" });
  }

  private make(id: string, source: string, place: Place): void {
    this.page.set(id, { source, original: "", place });
    this.page.focus(id);
  }

  private move(cell: LiveCell, step: 1 | -1): void {
    const { work } = this.page;
    const pressed = document.activeElement as HTMLElement;
    cell.move({ ...cell.place!, ...work.places.beside(cell, step, work.added) });
    pressed.focus();
    pressed.scrollIntoView({ block: "nearest" });
  }

  private remove(cell: LiveCell): void {
    if (cell.source.trim() && !confirm("Delete this cell of yours?")) return;
    const { cells } = this.page.work;
    const near = cells.slice(0, cells.indexOf(cell)).findLast((one) => !one.hasTag("solution"));
    if (cell.source.trim()) this.deleted.push([cell.id, cell.toEdit()!]);
    this.page.set(cell.id);
    this.offerUndo();
    if (near) this.page.focus(near.id);
  }

  private offerUndo(): void {
    const { page, deleted } = this;
    if (deleted.length === 0) return;
    const undo = (): void => {
      const [id, edit] = deleted.pop()!;
      // Opening a file may have brought it back already.
      if (!page.work.cell(id)) page.set(id, edit);
      page.focus(id);
      this.offerUndo();
    };
    const text = `You deleted ${counted(deleted.length, "cell")}.`;
    page.toolbar.tell(text, ["Undo", undo], ["OK", () => deleted.splice(0)]);
  }
}
