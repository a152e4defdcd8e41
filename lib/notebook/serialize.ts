import {
  isObject,
  mapValues,
  numberSpellings,
  without,
  type JsonObject,
  type Spelled,
} from "./json.js";
import { standsFor } from "./normalize.js";
import type { Cell, MimeBundle, Notebook, Output } from "./types.js";

/** The text of the `.ipynb` file, laid out as Jupyter does it so that diffs stay small. */
export function serializeNotebook(notebook: Notebook): string {
  const cells = notebook.cells.map((cell) => cellOnDisk(cell, notebook.nbformat_minor));
  return `${stringify({ ...notebook, cells }, "\n")}\n`;
}

function cellOnDisk(cell: Cell, minorVersion: number): JsonObject {
  if (standsFor in cell) return cell[standsFor] as JsonObject;
  const saved: JsonObject = { ...cell, source: splitLines(cell.source) };
  saved.metadata = without(cell.metadata, "trusted");
  if (minorVersion < 5) delete saved.id;
  if (cell.cell_type === "code") saved.outputs = cell.outputs.map(outputOnDisk);
  else if (cell.attachments) saved.attachments = mapValues(cell.attachments, bundleOnDisk);
  return saved;
}

function outputOnDisk(output: Output): JsonObject {
  if (standsFor in output) return output[standsFor] as JsonObject;
  const saved = without(output, "transient");
  if (output.output_type === "stream") saved.text = splitLines(output.text);
  if (output.output_type === "display_data" || output.output_type === "execute_result") {
    saved.data = bundleOnDisk(output.data);
  }
  return saved;
}

function bundleOnDisk(bundle: MimeBundle): JsonObject {
  const textual = /^(text\/.*|image\/svg\+xml|application\/javascript)$/;
  return mapValues(bundle, (value, type) =>
    typeof value === "string" && textual.test(type) ? splitLines(value) : value,
  );
}

/** Splits where Python's `splitlines` does, keeping the line ends. */
function splitLines(text: string): string[] {
  // eslint-disable-next-line no-control-regex
  return text === "" ? [] : text.split(/(?<=[\n\v\f\x1c-\x1e\x85\u2028\u2029]|\r(?!\n))/);
}

/** `JSON.stringify` cannot sort keys: it always puts those that look like numbers first. */
function stringify(value: unknown, newline: string): string {
  const inner = `${newline} `;
  const block = (open: string, items: string[], close: string): string =>
    items.length === 0 ? open + close : open + inner + items.join(`,${inner}`) + newline + close;
  const member = (item: unknown, key: string): string => {
    const spelling = (value as Spelled)[numberSpellings]?.get(key);
    return spelling && Object.is(Number(spelling), item) ? spelling : stringify(item, inner);
  };
  if (Array.isArray(value)) {
    const items = value.map((item, index) => member(item ?? null, String(index)));
    return block("[", items, "]");
  }
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}: ${member(value[key], key)}`);
  return block("{", members, "}");
}
