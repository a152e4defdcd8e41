import { asTyped, div, element } from "../../page/dom.js";
import { slotName, type Chains } from "../../trace/shapes/chains.js";
import { result, type Result } from "../../trace/shapes/result.js";
import { slotText, wordsIn, type Row } from "../../trace/shapes/row.js";
import type { Editor, Field } from "./editor.js";
import { heapEditor, treeEditor } from "./tree-editors.js";
import { takenEditor } from "./graph-editor.js";

/** By the name of the shape. A question with any other shape has no worksheet. */
export const editors: Record<string, Editor> = {
  row: rowEditor,
  chains: chainsEditor,
  result: resultEditor,
  tree: treeEditor,
  heap: (field) => heapEditor(rowEditor, field),
  distances: rowEditor,
  vertices: takenEditor,
  edges: takenEditor,
};

/** A box for each value. A row of no fixed length always has one to spare. */
function rowEditor({ name, column, form, state, change }: Field<Row>): HTMLElement {
  const { gap, width, slots } = column;
  const root = div("nb-slots");
  const longest = Math.max(2, ...[...form.keys, ...(slots ?? [])].map((key) => `${key}`.length));
  root.style.setProperty("--nb-letters", `${longest}`);
  const hasOnlyFigures = form.keys.every((key) => /^\d+$/.test(`${key}`));
  const boxes: HTMLInputElement[] = [];
  const boxAt = (at: number): HTMLInputElement => {
    for (let i = boxes.length; i <= at; i++) {
      const caption = gap || slots ? slotName(column, i) : "";
      boxes.push(
        addBox(root, `${name}, ${caption ? `slot ${caption}` : `value ${i + 1}`}`, caption),
      );
      if (hasOnlyFigures) boxes[i].inputMode = "numeric";
      if (gap && gap !== "_") boxes[i].placeholder = gap;
    }
    return boxes[at];
  };
  const fill = (from: number, values: Row): void =>
    values.forEach(
      (value, i) => (boxAt(from + i).value = value === null ? "" : slotText(value, column)),
    );
  const used = (): number => boxes.findLastIndex(({ value }) => value.trim()) + 1;
  const makeRoom = (): unknown => boxAt(width === undefined ? used() : width - 1);
  fill(0, state ?? []);
  makeRoom();

  let wasComma = false;
  root.addEventListener("beforeinput", (event) => {
    const box = event.target as HTMLInputElement;
    const isSkipped = wasComma && event.data === " ";
    wasComma = event.data === ",";
    if (!/^[ ,]$/.test(event.data ?? "") || /^"[^"]*$/.test(box.value)) return;
    event.preventDefault();
    if (!isSkipped) boxes[boxes.indexOf(box) + 1]?.focus();
  });
  root.addEventListener("input", (event) => {
    const box = event.target as HTMLInputElement;
    const words = wordsIn(box.value.replaceAll("\t", "|"), column);
    if (words.length > 1 && !box.value.includes('"')) fill(boxes.indexOf(box), words);
    makeRoom();
    const values = boxes.slice(0, Math.max(width ?? 0, used())).flatMap(({ value }): Row => {
      const typed = wordsIn(value, column);
      return typed.length === 0 && gap ? [null] : typed;
    });
    const mayBeEmpty = state && column.name in form.start && (gap || width === undefined);
    change(used() > 0 || mayBeEmpty ? values : undefined);
  });
  return root;
}

/** A box for each bucket or chain. */
function chainsEditor({ name, column, form, state, change }: Field<Chains>): HTMLElement {
  const root = div("nb-slots nb-chains");
  const boxes = Array.from({ length: column.width! }, (_, i) => {
    const box = addBox(root, `${name} ${slotName(column, i)}`, slotName(column, i));
    box.value = state?.[i].map((value) => slotText(value, column)).join(" ") ?? "";
    return box;
  });
  root.addEventListener("input", () => {
    const lists = boxes.map(({ value }) => wordsIn(value, column));
    change(lists.flat().length > 0 || (state && column.name in form.start) ? lists : undefined);
  });
  return root;
}

/** One box, which stays blank where a step returns nothing. */
function resultEditor({ name, column, state, change }: Field<Result>): HTMLElement {
  const root = div("nb-slots");
  root.style.setProperty("--nb-letters", "7");
  const box = addBox(root, name, "");
  box.value = state === undefined ? "" : result.print(state, column);
  box.addEventListener("input", () => change(box.value.trim() || undefined));
  return root;
}

function addBox(root: HTMLElement, name: string, caption: string): HTMLInputElement {
  const box = element("input", { "aria-label": name, enterkeyhint: "next", ...asTyped });
  box.addEventListener("focus", () => box.select());
  root.append(element("label", {}, box, element("small", {}, caption)));
  return box;
}
