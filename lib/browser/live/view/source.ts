import { div } from "../../../page/dom.js";
import type { LiveCell } from "../cell.js";
import type { Editor } from "../editor.packed.js";
import { editorPack } from "../packs.js";

/**
 * A cell's code. It is still text until the reader clicks it, or presses Enter on it. The still
 * text is kept up to date, because it is what gets printed and handed in.
 */
export class SourceView {
  private readonly listing: HTMLElement;
  private editor?: Editor;

  constructor(
    private readonly cell: LiveCell,
    readonly box: HTMLElement,
    private readonly label: string,
    private readonly names: () => string[],
  ) {
    this.listing = box.querySelector("pre")!;
    this.listing.setAttribute("role", "group");
    this.listing.setAttribute("aria-label", `${label}. Enter edits it, and Shift+Enter runs it.`);
    this.listing.addEventListener("click", () => this.edit(selectionIn(this.listing)));
    box.addEventListener("keydown", (event) => this.onKey(event));
    let shown = cell.original;
    cell.follow(() => {
      this.listing.dataset.lines = cell.source
        .split("\n")
        .map((_, i) => i + 1)
        .join("\n");
      if (shown === cell.source) return;
      shown = cell.source;
      this.listing.firstElementChild!.innerHTML = editorPack().highlighted(cell.source);
      this.editor?.setSource(cell.source);
    });
  }

  /** Takes the focus without starting to edit. */
  select(): void {
    (this.editor ? this.box : this.listing).focus({ preventScroll: true });
  }

  edit(selection?: [number, number]): void {
    this.editor ??= this.mount();
    this.editor.focus(selection);
  }

  private mount(): Editor {
    const parent = div("nb-editor nb-control");
    this.box.append(parent);
    this.box.classList.add("nb-editing");
    this.box.tabIndex = 0;
    for (const name of ["role", "aria-label"]) {
      this.box.setAttribute(name, this.listing.getAttribute(name)!);
    }
    return editorPack().createEditor({
      parent,
      source: this.cell.source,
      label: `${this.label}. Escape leaves the editor.`,
      names: this.names,
      onChange: (source) => this.cell.edit(source),
    });
  }

  private onKey(event: KeyboardEvent): void {
    const isSelected = event.target === this.box || event.target === this.listing;
    if (event.key === "Enter" && isSelected) {
      event.preventDefault();
      this.edit();
    }
    // The editor uses Escape first, to close its list of completions.
    if (event.key === "Escape" && !event.defaultPrevented) this.select();
  }
}

/** Where the click or drag fell, counted in characters. */
function selectionIn(listing: HTMLElement): [number, number] | undefined {
  const { anchorNode, anchorOffset, focusNode, focusOffset } = getSelection()!;
  if (!listing.contains(anchorNode) || !listing.contains(focusNode)) return undefined;
  const offsetOf = (node: Node, offset: number): number => {
    const range = new Range();
    range.setStart(listing, 0);
    range.setEnd(node, offset);
    return range.toString().length;
  };
  return [offsetOf(anchorNode!, anchorOffset), offsetOf(focusNode!, focusOffset)];
}
