// A search tree is typed into its own picture. A heap's array is rearranged by pressing its nodes.
import type { Point } from "../../document/picture.js";
import type { Value } from "../../input/value.js";
import { asTyped, button, div, element, enable, pressable } from "../../page/dom.js";
import { indexAt } from "../../trace/shapes/heap.js";
import type { Row } from "../../trace/shapes/row.js";
import { keyFor } from "../../trace/shapes/shape.js";
import { completeTree, leaf, rotated, subtreeAt } from "../../trace/shapes/tree-nodes.js";
import { withSubtree, type Path, type Tree } from "../../trace/shapes/tree-nodes.js";
import { layOut, type Place } from "../../trace/shapes/tree-picture.js";
import type { Form } from "../../trace/trace.js";
import type { Editor, Field } from "./editor.js";

const LEVEL = 46;

/** Every node is a box, and so is each empty place under one. */
export function treeEditor({ name, form, state, change }: Field<Tree>): HTMLElement {
  let tree = state ?? null;
  let chosen: Path | undefined;
  const canvas = new Canvas(form, (path) => {
    const box = element("input", { "aria-label": `${name}, ${placeName(path)}`, ...asTyped });
    box.addEventListener("focus", () => {
      chosen = path;
      box.select();
      draw();
    });
    box.addEventListener("beforeinput", (event) => {
      if (!/^[ ,]$/.test(event.data ?? "")) return;
      event.preventDefault();
      (box.nextElementSibling as HTMLElement | null)?.focus();
    });
    box.addEventListener("input", () => {
      const key = keyFor(box.value.trim(), form) ?? box.value.trim();
      const node = { ...(subtreeAt(tree, path) ?? leaf(key)), key };
      // A node that is being retyped keeps its children.
      put(path, node);
    });
    return box;
  });
  const put = (path: Path, subtree: Tree): void => {
    tree = pruned(withSubtree(tree, path, subtree));
    change(tree);
    draw();
  };
  const lift = button("Rotate up", () => {
    const [above, side] = [chosen!.slice(0, -1), chosen!.at(-1)!];
    chosen = above;
    put(above, rotated(subtreeAt(tree, above)!, side));
  });
  const cut = button("Take out", () => {
    const { left, right } = subtreeAt(tree, chosen!)!;
    put(chosen!, left ?? right);
  });
  const draw = (): void => {
    canvas.show(tree, true, (box, { node, path }) => {
      if (box !== document.activeElement) box.value = String(node?.key ?? "");
      box.classList.toggle("nb-vacant", !node);
      box.classList.toggle("nb-chosen", String(path) === chosen?.join());
    });
    const node = chosen && subtreeAt(tree, chosen);
    enable(lift, !!node && chosen!.length > 0);
    enable(cut, !!node && !(node.left && node.right));
  };
  draw();
  return div("nb-tree", canvas.root, element("p", {}, lift, " ", cut));
}

/** The array's own editor, under a tree in which pressing two nodes swaps them. */
export function heapEditor(rowEditor: Editor<Row>, field: Field<Row>): HTMLElement {
  let keys = field.state ?? [];
  let chosen: number | undefined;
  const array = element("div");
  const change = (state?: Row): void => {
    [keys, chosen] = [state ?? [], undefined];
    field.change(state);
    draw();
  };
  const drawArray = (state?: Row): void =>
    array.replaceChildren(rowEditor({ ...field, state, change }));
  const press = (i: number): void => {
    if (chosen === undefined || chosen === i) {
      chosen = chosen === i ? undefined : i;
      return draw();
    }
    change(keys.with(i, keys[chosen]).with(chosen, keys[i]));
    drawArray(keys);
  };
  const canvas = new Canvas(field.form, (path) => {
    // The keyboard has the array, so these stay out of its way.
    return pressable({ tabindex: "-1" }, () => press(indexAt(path)));
  });
  const draw = (): void =>
    canvas.show(completeTree(keys), false, (view, { node, path }) => {
      view.textContent = String(node!.key);
      view.setAttribute("aria-label", `${field.name}, swap ${node!.key}`);
      view.setAttribute("aria-pressed", String(indexAt(path) === chosen));
      view.classList.toggle("nb-chosen", indexAt(path) === chosen);
    });
  draw();
  drawArray(field.state);
  const help = element("small", {}, "Press two nodes to swap them.");
  return div("nb-tree", array, canvas.root, help);
}

/** Lines, and a control for each place. A control lasts while its place does, and so keeps focus. */
class Canvas<View extends HTMLElement> {
  readonly root: HTMLElement;
  private readonly area = element("div");
  private readonly lines = element("div");
  private readonly views = new Map<string, View>();
  private readonly cell: Point;

  constructor(
    { keys }: Form,
    private readonly make: (path: Path) => View,
  ) {
    const width = 14 + 10 * Math.max(2, ...keys.map((key: Value) => String(key).length));
    this.cell = [width + 4, LEVEL];
    this.area.style.setProperty("--nb-node", `${width}px`);
    this.area.append(this.lines);
    this.root = div("nb-tree-canvas", this.area);
  }

  show(tree: Tree, hasVacancies: boolean, fill: (view: View, place: Place) => void): void {
    const { places, width, height } = layOut(tree, this.cell, hasVacancies);
    const names = new Set(places.map(({ path }) => String(path)));
    for (const [name, view] of this.views) {
      if (!names.has(name) && this.views.delete(name)) view.remove();
    }
    let last: Element = this.lines;
    for (const place of places) {
      const name = String(place.path);
      if (!this.views.has(name)) last.after(this.views.set(name, this.make(place.path)).get(name)!);
      const view = (last = this.views.get(name)!);
      Object.assign(view.style, { left: `${place.at[0]}px`, top: `${place.at[1]}px` });
      fill(view, place);
    }
    Object.assign(this.area.style, { width: `${width}px`, height: `${height}px` });
    this.lines.replaceChildren(...places.flatMap(edgeTo));
  }
}

function edgeTo({ node, at, from }: Place): HTMLElement[] {
  if (!from) return [];
  const [dx, dy] = [at[0] - from[0], at[1] - from[1]];
  const edge = element("span", { class: node ? "" : "nb-vacant" });
  const [width, rotate] = [`${Math.hypot(dx, dy)}px`, `${Math.atan2(dy, dx)}rad`];
  Object.assign(edge.style, { left: `${from[0]}px`, top: `${from[1]}px`, width, rotate });
  return [edge];
}

/** Without its blank leaves. */
function pruned(tree: Tree): Tree {
  if (!tree) return null;
  const [left, right] = [pruned(tree.left), pruned(tree.right)];
  return tree.key === "" && !left && !right ? null : { ...tree, left, right };
}

function placeName(path: Path): string {
  return ["root", ...path].join(" ");
}
