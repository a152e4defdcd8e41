import { InputError } from "../errors.js";
import { isLines, isObject, mapValues, type JsonObject } from "./json.js";
import type { Cell, MimeBundle, Notebook, Output } from "./types.js";

/**
 * Later formats may add kinds of cell and output. One that we don't know gets a stand-in, which
 * holds the original under this key so that it is written back unchanged.
 */
export const standsFor = Symbol("stands for");

/** Checks a version 4 notebook as parsed from JSON, and gives it the shape the rest relies on. */
export function normalize(file: JsonObject): Notebook {
  const saved = list(file.cells, 'its "cells"').map((cell, i) => object(cell, `cell ${i + 1}`));
  const ids = uniqueIds(saved);
  const minor = Number.isInteger(file.nbformat_minor) ? (file.nbformat_minor as number) : 0;
  return {
    ...file,
    nbformat: 4,
    // Ids exist from 4.5. Some tools add them without raising the version.
    nbformat_minor: saved.some((cell) => "id" in cell) ? Math.max(minor, 5) : minor,
    metadata: object(file.metadata ?? {}, "its metadata"),
    cells: saved.map((cell, i) => normalizeCell(cell, ids[i], `cell ${i + 1}`)),
  };
}

export function object(value: unknown, what: string): JsonObject {
  if (isObject(value)) return value;
  throw new InputError(`${what} should be a JSON object`);
}

export function list(value: unknown, what: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(`${what} should be a list`);
}

export function text(value: unknown, what: string): string {
  if (typeof value === "string") return value;
  if (isLines(value)) return value.join("");
  throw new InputError(`${what} should be text`);
}

/** Keeps the first use of each valid id. The others get one that is the same at every reading. */
function uniqueIds(cells: JsonObject[]): string[] {
  const saved = new Set(cells.map((cell) => cell.id));
  const used = new Set<string>();
  return cells.map(({ id }, index) => {
    let unique = typeof id === "string" && /^[\w-]{1,64}$/.test(id) && !used.has(id) ? id : "";
    for (let attempt = 0; unique === ""; attempt++) {
      const candidate = `cell-${index + 1}${attempt ? `-${attempt}` : ""}`;
      if (!saved.has(candidate)) unique = candidate;
    }
    used.add(unique);
    return unique;
  });
}

function normalizeCell(saved: JsonObject, id: string, where: string): Cell {
  const cell = {
    ...saved,
    id,
    metadata: object(saved.metadata ?? {}, `the metadata of ${where}`),
    source: text(saved.source ?? "", `the source of ${where}`),
  };
  const type = saved.cell_type;
  if (type === "code") {
    const outputs = list(saved.outputs ?? [], `the outputs of ${where}`).map((output, i) =>
      normalizeOutput(output, `output ${i + 1} of ${where}`),
    );
    return { ...cell, cell_type: type, execution_count: count(saved.execution_count), outputs };
  }
  if (type !== "markdown" && type !== "raw") {
    if (typeof type !== "string") throw new InputError(`${where} has no "cell_type"`);
    // Taken for a later format's, a mistyped code cell would be skipped without a word.
    const meant = /^\W*(code|markdown|raw)\W*$/.exec(type.normalize("NFKC").toLowerCase())?.[1];
    if (meant) throw new InputError(`${where} has the type "${type}", which should be "${meant}"`);
    const source = cell.source || `[A cell of the unknown type "${type}"]`;
    return { ...cell, ...{ [standsFor]: saved }, cell_type: "raw", source };
  }
  if (saved.attachments == null) return { ...cell, cell_type: type };
  const attachments = mapValues(object(saved.attachments, `the attachments of ${where}`), (data) =>
    bundle(data, `an attachment of ${where}`),
  );
  return { ...cell, cell_type: type, attachments };
}

export function normalizeOutput(value: unknown, where: string): Output {
  const saved = object(value, where);
  const type = saved.output_type;
  const field = (key: string): string => text(saved[key] ?? "", `"${key}" in ${where}`);
  if (type === "stream") {
    return { ...saved, output_type: type, name: field("name") || "stdout", text: field("text") };
  }
  if (type === "error") {
    const traceback = list(saved.traceback ?? [], `the traceback in ${where}`).map((line) =>
      text(line, `the traceback in ${where}`),
    );
    const [ename, evalue] = [field("ename"), field("evalue")];
    return { ...saved, output_type: type, ename, evalue, traceback };
  }
  if (type !== "display_data" && type !== "execute_result") {
    if (typeof type !== "string") throw new InputError(`${where} has no "output_type"`);
    const data = { "text/plain": `[An output of the unknown type "${type}"]` };
    return { ...{ [standsFor]: saved }, output_type: "display_data", data, metadata: {} };
  }
  const shown = {
    ...saved,
    data: bundle(saved.data ?? {}, `the data in ${where}`),
    metadata: object(saved.metadata ?? {}, `the metadata of ${where}`),
  };
  if (type === "display_data") return { ...shown, output_type: type };
  return { ...shown, output_type: type, execution_count: count(saved.execution_count) };
}

function bundle(value: unknown, what: string): MimeBundle {
  return mapValues(object(value, what), (data, type) =>
    isLines(data) && !/^application\/(.*\+)?json$/.test(type) ? data.join("") : data,
  );
}

function count(value: unknown): number | null {
  return Number.isInteger(value) ? (value as number) : null;
}
