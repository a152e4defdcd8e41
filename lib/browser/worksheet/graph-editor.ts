import type { Point } from "../../document/picture.js";
import { toSvg } from "../../document/svg.js";
import { endsOf, type Graph } from "../../input/graph.js";
import type { Value } from "../../input/value.js";
import { asTyped, div, element, pressable } from "../../page/dom.js";
import { graphPicture, layoutOf, type Progress } from "../../trace/graph/picture.js";
import { settledSoFar, takenSoFar, visitedSoFar, type Ends } from "../../trace/shapes/graph.js";
import type { Row } from "../../trace/shapes/row.js";
import { keyFor } from "../../trace/shapes/shape.js";
import { shapeOf } from "../../trace/shapes/shapes.js";
import type { Form } from "../../trace/trace.js";
import { readSheet, withNewRow, writeSheet, type SheetRow } from "../../trace/worksheet.js";
import type { Field } from "./editor.js";

const HOW: Record<string, string> = {
  vertices: "Press the vertices in order. Press the last one again to take it back.",
  edges: "Press the edges' weights in order. Press the last one again to take it back.",
  distances: "Press the vertex that is settled next, then change the distances in its row.",
};

/** The whole answer is one list of vertices or edges. */
export function isOneList({ columns: [{ shape }] }: Form): boolean {
  return shape === "vertices" || shape === "edges";
}

/** One box for the whole list. */
export function takenEditor({ name, column, state, change }: Field<unknown[]>): HTMLElement {
  const box = element("input", { "aria-label": name, ...asTyped });
  box.value = state?.length ? shapeOf(column).print(state, column) : "";
  box.addEventListener("input", () => change(box.value.trim() ? [[box.value.trim()]] : undefined));
  return div("nb-slots nb-taken", box);
}

/** The question's graph above a worksheet's rows. It shows the last row, and a press changes them. */
export class GraphView {
  readonly root: HTMLElement;
  private readonly drawing = div("nb-drawing");
  private readonly buttons = new Map<string, HTMLElement>();
  private rows: SheetRow[] = [];

  constructor(
    private readonly graph: Graph,
    private readonly form: Form,
    change: (rows: SheetRow[]) => void,
  ) {
    const { shape } = form.columns[0];
    const { width, height, centres, spots } = layoutOf(graph);
    const frame = div("nb-graph", this.drawing);
    frame.style.width = `${width}px`;
    const targets: [Value | Ends, Point][] =
      shape === "edges"
        ? graph.edges.map((edge, i) => [endsOf(edge), spots[i]])
        : graph.vertices.map((vertex, i) => [vertex, centres[i]]);
    for (const [item, [x, y]] of targets) {
      const name = Array.isArray(item) ? `Edge ${item.join("-")}` : `Vertex ${item}`;
      const target = pressable({ "aria-label": name }, () => {
        if (!isOneList(form) && this.chosen().includes(item)) return;
        change(isOneList(form) ? this.toggled(item) : this.settling(item));
      });
      Object.assign(target.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
      this.buttons.set(String(item), target);
      frame.append(target);
    }
    this.root = element("div", {}, element("small", {}, HOW[shape]), frame);
  }

  show(rows: SheetRow[]): void {
    // A list is held as it was typed, until it can be read.
    const read =
      isOneList(this.form) && readSheet(writeSheet({ rows, notes: [] }, this.form), this.form);
    this.rows = read && read.rows.length > 0 ? read.rows : rows;
    const chosen = this.chosen().map(String);
    for (const [name, target] of this.buttons)
      target.setAttribute("aria-pressed", String(chosen.includes(name)));
    this.drawing.innerHTML = toSvg(graphPicture(this.graph, this.progress())!);
  }

  private progress(): Progress {
    const { shape } = this.form.columns[0];
    if (shape === "vertices") return visitedSoFar(this.chosen() as Value[]);
    if (shape === "edges") return takenSoFar(this.chosen() as Ends[]);
    const row = this.rows.findLast(({ state }) => state.state)?.state ?? this.form.start;
    return settledSoFar(this.graph, this.chosen() as Value[], row.state as Row);
  }

  private chosen(): unknown[] {
    if (isOneList(this.form)) return (this.rows.at(-1)?.state.state as unknown[]) ?? [];
    return this.rows.flatMap(({ state }) => keyFor(String(state.settled ?? ""), this.form) ?? []);
  }

  private toggled(item: unknown): SheetRow[] {
    const list = this.chosen();
    const at = list.map(String).indexOf(String(item));
    if (at >= 0 && at < list.length - 1) return this.rows;
    const state = at < 0 ? [...list, item] : list.slice(0, -1);
    const kept = this.rows.at(-1)?.state;
    return [{ step: "last", state: { ...kept, state: state.length > 0 ? state : undefined } }];
  }

  private settling(vertex: unknown): SheetRow[] {
    // A click is always a step, even where only the result is asked for.
    const rows = withNewRow(this.rows, { ...this.form, isOneState: false });
    rows.find((row) => !this.rows.includes(row))!.state.settled = vertex;
    return rows;
  }
}
