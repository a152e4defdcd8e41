import { div, element, enable, pressable } from "../../../page/dom.js";
import type { Group, Tile } from "../../../topics/by-hand.js";

/** One part of a board. Its tiles are made once and redrawn in place, so they keep the focus. */
export class GroupView {
  readonly root: HTMLElement;
  readonly shape: Group["shape"];
  private readonly name = element("span", { class: "nb-hand-name", "aria-hidden": "true" });
  private readonly tiles: HTMLElement[];

  constructor({ shape, tiles }: Group, play: (move: string) => void) {
    this.shape = shape;
    this.tiles = tiles.map(({ move }) => {
      if (move === undefined) return element("span", { class: "nb-tile" });
      const look = shape === "actions" ? "nb-button" : "nb-tile";
      return pressable({ class: look }, () => play(move));
    });
    const box = div("nb-tiles", ...this.tiles);
    const role = tiles.some(({ move }) => move) ? "group" : "img";
    this.root = element("div", { role, "data-shape": shape }, this.name, box);
    if (shape === "buckets" || shape === "towers") this.addArrows(box, 0);
    if (shape !== "squares") return;
    const side = Math.sqrt(tiles.length);
    box.style.setProperty("--nb-side", `${side}`);
    this.tiles.forEach((tile, i) =>
      tile.classList.toggle("nb-dark", (Math.floor(i / side) + (i % side)) % 2 === 1),
    );
    this.addArrows(box, side);
  }

  draw({ name, tiles }: Group, canMove: boolean): void {
    this.name.textContent = name;
    const left = tiles.filter(({ text, move, state }) => text && !move && state !== "done");
    const values = left.map(({ text }) => text).join(", ");
    this.root.setAttribute("aria-label", values ? `${name}: ${values}` : name);
    tiles.forEach((tile, i) => drawTile(this.tiles[i], tile, canMove));
  }

  /** Tab stops once in the group, and the arrows go round it. `side` is the length of a row. */
  private addArrows(box: HTMLElement, side: number): void {
    const stopAt = (stop: EventTarget | null): void => {
      for (const tile of this.tiles) tile.tabIndex = tile === stop ? 0 : -1;
    };
    stopAt(this.tiles[0]);
    box.addEventListener("focusin", ({ target }) => stopAt(target));
    box.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const at = this.tiles.indexOf(event.target as HTMLElement);
      const leavesRow = side > 0 && Math.floor(at / side) !== Math.floor((at + step) / side);
      if (Math.abs(step) > 1 || !leavesRow) this.tiles[at + step]?.focus();
    });
  }
}

function drawTile(view: HTMLElement, tile: Tile, canMove: boolean): void {
  const { text, label, holds = [], state = "plain", move } = tile;
  view.replaceChildren(text, ...holds.flatMap((value) => [" ", heldView(value)]));
  view.dataset.tile = state;
  if (label) view.setAttribute("aria-label", label);
  if (move !== undefined) enable(view, canMove);
}

function heldView(value: string): HTMLElement {
  const view = element("span", {}, value);
  view.style.setProperty("--nb-value", value);
  return view;
}
