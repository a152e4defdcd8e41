import { button, div, element, enable, group } from "../../page/dom.js";
import { looksLikeTitle } from "../../prose/titles.js";
import { isDrawn } from "../../trace/graph/picture.js";
import { stepName, type Column, type Form } from "../../trace/trace.js";
import {
  isAsked,
  isFull,
  readSheet,
  withNewRow,
  writeSheet,
  type Sheet,
  type SheetRow,
} from "../../trace/worksheet.js";
import { editors } from "./editors.js";
import { GraphView, isOneList } from "./graph-editor.js";

const TYPED = "The worksheet cannot follow what is typed below, and leaves it as it is.";
const NOT_ROWS = "What you pasted could not be read as rows. Paste it into the text box instead.";
const KEYS =
  "Keys: Space goes to the next value, and Enter to the next row. The arrows move about.";

/** A grid with a row for each step. All that it leaves behind is the ordinary written answer. */
export class WorksheetView {
  readonly root: HTMLElement;
  private readonly grid = div("nb-sheet-rows");
  private readonly frame = element("fieldset");
  private readonly message = element("p", { class: "nb-sheet-says", role: "status" });
  private readonly addButton = button("Add a row", () => this.add());
  private readonly removeButton = button("Remove the last row", () =>
    this.take(this.sheet.rows.slice(0, -1)),
  );
  private readonly extras = new Map<Column, HTMLInputElement>();
  private readonly graph?: GraphView;
  private sheet: Sheet = { rows: [], notes: [] };
  private written?: string;

  constructor(
    private readonly form: Form,
    private readonly write: (text: string) => void,
  ) {
    const controls = div("nb-sheet-controls", this.addButton, this.removeButton);
    const ticks = div("nb-sheet-controls", "Also show:");
    for (const column of form.columns.slice(1)) {
      const tick = element("input", { type: "checkbox" });
      tick.addEventListener("change", () => this.draw());
      this.extras.set(column, tick);
      ticks.append(element("label", {}, tick, ` ${column.labels[0]}`));
    }
    const [{ graph }] = form.columns;
    if (graph && isDrawn(graph)) this.graph = new GraphView(graph, form, (rows) => this.take(rows));
    this.frame.append(
      this.graph?.root ?? "",
      this.grid,
      isOneList(form) ? "" : controls,
      this.extras.size > 0 ? ticks : "",
      isOneList(form) ? "" : element("p", { class: "nb-sheet-keys" }, KEYS),
    );
    this.root = group("Worksheet", "nb-sheet nb-control", this.frame, this.message);
    this.grid.addEventListener("keydown", (event) => this.onKey(event));
    this.grid.addEventListener("paste", (event) => this.onPaste(event));
  }

  /** Takes up the answer as it stands, whoever wrote it. Says whether it could. */
  show(written: string): boolean {
    if (written === this.written) return !this.frame.disabled;
    this.written = written;
    const sheet = readSheet(written, this.form, looksLikeTitle);
    // The old rows stay, out of reach, so that the page does not jump while a line is half typed.
    this.sheet = sheet ?? this.sheet;
    this.frame.disabled = !sheet;
    this.message.textContent = sheet ? "" : TYPED;
    this.draw();
    return !!sheet;
  }

  private save(): void {
    this.message.textContent = "";
    this.write((this.written = writeSheet(this.sheet, this.form)));
    this.graph?.show(this.sheet.rows);
  }

  private take(rows: SheetRow[]): void {
    this.sheet.rows = rows;
    this.save();
    this.draw();
  }

  /** It goes on past rows that have nothing to fill in. */
  private add(): void {
    const before = this.sheet.rows;
    if (isFull(before, this.form) || isOneList(this.form)) return;
    this.take(withNewRow(before, this.form));
    const at = this.sheet.rows.findIndex((row) => !before.includes(row));
    if (this.grid.children[at + 1].querySelector("fieldset > div > *"))
      this.boxesIn(at)[0]?.focus();
    else this.add();
  }

  private draw(): void {
    const { rows } = this.sheet;
    if (rows.length === 0 && isOneList(this.form)) rows.push({ step: "last", state: {} });
    this.graph?.show(rows);
    // What the answer states is never out of sight.
    for (const [{ name }, tick] of this.extras) {
      tick.checked ||= rows.some(({ state }) => state[name] !== undefined);
    }
    const columns = this.form.columns.filter((column) => this.extras.get(column)?.checked ?? true);
    const given = columns.filter(({ name }) => String(this.form.start[name] ?? "") !== "");
    const hasStart = given.length === 0 || rows[0]?.step === "start" || rows[0]?.step === 0;
    const start = this.rowView({ state: this.form.start }, "Start", given);
    [start.disabled, start.hidden] = [true, hasStart];
    const views = rows.map((row, i) => this.rowView(row, this.nameOf(row, i), columns));
    this.grid.replaceChildren(start, ...views);
    enable(this.addButton, !isFull(rows, this.form));
    enable(this.removeButton, rows.length > 0);
  }

  private nameOf({ step }: SheetRow, index: number): string {
    if (step === undefined) return `Row ${index + 1}`;
    return step === "last" ? "Result" : stepName(this.form, step === "start" ? 0 : step);
  }

  private rowView(row: SheetRow, name: string, columns: Column[]): HTMLFieldSetElement {
    const { form } = this;
    const asked = columns.filter((column) => isAsked(row, column, form));
    const fields = asked.map((column) => {
      const label = form.columns.length > 1 ? column.labels[0] : "";
      const editor = editors[column.shape]({
        ...{ column, form, state: row.state[column.name] as never },
        name: column === form.columns[0] ? name : `${name}, ${label}`,
        change: (state) => {
          row.state[column.name] = state;
          this.save();
        },
      });
      return element("div", {}, element("small", {}, columns.length > 1 ? label : ""), editor);
    });
    return element("fieldset", {}, element("b", {}, name), element("div", {}, ...fields));
  }

  private boxesIn(row: number): HTMLInputElement[] {
    return [...(this.grid.children[row + 1]?.querySelectorAll("input") ?? [])];
  }

  private rowOf({ target }: Event): number {
    return [...this.grid.children].findIndex((view) => view.contains(target as Node)) - 1;
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target: box, altKey, ctrlKey, metaKey, shiftKey, isComposing } = event;
    if (
      !(box instanceof HTMLInputElement) ||
      altKey ||
      ctrlKey ||
      metaKey ||
      shiftKey ||
      isComposing
    )
      return;
    const row = this.rowOf(event);
    const at = this.boxesIn(row).indexOf(box);
    const way = key === "ArrowUp" ? -1 : 1;
    let next = row + way;
    while (this.sheet.rows[next] && this.boxesIn(next).length === 0) next += way;
    const [beside, beyond] = [this.boxesIn(row), this.boxesIn(next)];
    if (key === "Enter" && beyond.length === 0) this.add();
    else if (key === "Enter") beyond[0].focus();
    else if (key === "ArrowUp" || key === "ArrowDown") (beyond[at] ?? beyond.at(-1))?.focus();
    else if (key === "ArrowLeft" && box.selectionStart === 0) beside[at - 1]?.focus();
    else if (key === "ArrowRight" && box.selectionEnd === box.value.length) beside[at + 1]?.focus();
    else return;
    event.preventDefault();
  }

  /** Lines go to the rows that their labels name, or else from this row down. */
  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData!.getData("text").trim();
    if (!/[\n:]/.test(text)) return;
    event.preventDefault();
    const pasted = readSheet(text, this.form, looksLikeTitle);
    if (!pasted) return void (this.message.textContent = NOT_ROWS);
    const [{ sheet }, from] = [this, this.rowOf(event)];
    // A new row goes above the result, so all are made before any is filled.
    const needed = from + pasted.rows.findLastIndex(({ step }) => step === undefined) + 1;
    while (sheet.rows.length < needed) sheet.rows = withNewRow(sheet.rows, this.form);
    pasted.rows.forEach(({ step, state }, i) => {
      const row =
        step === undefined ? sheet.rows[from + i] : sheet.rows.find((one) => one.step === step);
      if (row) Object.assign(row.state, state);
      else sheet.rows.splice(step === "start" || step === 0 ? 0 : Infinity, 0, { step, state });
    });
    sheet.notes.push(...pasted.notes);
    this.take(sheet.rows);
    this.boxesIn(from)[0]?.focus();
  }
}
