import { isLines, without, type JsonObject } from "./json.js";
import { list, object, text } from "./normalize.js";
import { parseJson } from "./parse-json.js";

/** A notebook in format 3 (IPython 2 and earlier), rearranged as format 4.5. */
export function upgradeVersion3(file: JsonObject): JsonObject {
  const cells = list(file.worksheets, 'its "worksheets"')
    .flatMap((sheet) => list(object(sheet, "a worksheet").cells, "the cells of a worksheet"))
    .map((cell, index) => object(cell, `cell ${index + 1}`));
  // Format 3 names the language in each cell.
  const language = cells.find((cell) => typeof cell.language === "string")?.language;
  const metadata = without(object(file.metadata ?? {}, "its metadata"), "signature");
  return {
    ...without(file, "worksheets"),
    nbformat_minor: 5,
    metadata: language ? { language_info: { name: language }, ...metadata } : metadata,
    cells: cells.map((cell, index) => upgradeCell(cell, `cell ${index + 1}`)),
  };
}

const mimeTypes = new Map([
  ["text", "text/plain"],
  ["html", "text/html"],
  ["latex", "text/latex"],
  ["svg", "image/svg+xml"],
  ["png", "image/png"],
  ["jpeg", "image/jpeg"],
  ["pdf", "application/pdf"],
  ["json", "application/json"],
  ["javascript", "application/javascript"],
]);

function upgradeCell(cell: JsonObject, where: string): JsonObject {
  const source = text(joined(cell.input ?? cell.source ?? ""), `the source of ${where}`);
  if (cell.cell_type === "heading") {
    const level = [1, 2, 3, 4, 5, 6].find((level) => level === cell.level) ?? 1;
    const heading = `${"#".repeat(level)} ${source.replace(/\r?\n/g, " ")}`;
    return { ...without(cell, "level"), cell_type: "markdown", source: heading };
  }
  if (cell.cell_type === "html") return { ...cell, cell_type: "markdown", source };
  if (cell.cell_type !== "code") return { ...cell, source };
  return {
    ...without(cell, "input", "language", "prompt_number", "collapsed"),
    source,
    metadata: {
      ...object(cell.metadata ?? {}, `the metadata of ${where}`),
      collapsed: cell.collapsed,
    },
    execution_count: cell.prompt_number,
    outputs: list(cell.outputs ?? [], `the outputs of ${where}`).map((output) =>
      upgradeOutput(object(output, `an output of ${where}`)),
    ),
  };
}

function upgradeOutput(output: JsonObject): JsonObject {
  const { output_type, prompt_number, metadata, stream, ...rest } = output;
  if (output_type === "pyerr") return { ...output, output_type: "error" };
  if (output_type === "stream")
    return { ...rest, output_type, name: stream, text: joined(rest.text) };
  if (output_type !== "pyout" && output_type !== "display_data") return output;

  const data = byMimeType(rest);
  const json = data["application/json"];
  if (typeof json === "string") data["application/json"] = parseJson(json);
  const shown = { data, metadata: byMimeType(object(metadata ?? {}, "the metadata of an output")) };
  if (output_type === "display_data") return { ...shown, output_type };
  return { ...shown, output_type: "execute_result", execution_count: prompt_number };
}

function byMimeType(values: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [mimeTypes.get(key) ?? key, joined(value)]),
  );
}

/** The oldest files leave out the line ends. */
function joined(value: unknown): unknown {
  return isLines(value) ? value.join(/[\r\n]$/.test(value[0]) ? "" : "\n") : value;
}
