import type { Exports } from "../../../cells/cells.js";
import { display } from "../../../document/display.js";
import { toBase64 } from "../../../document/escape.js";
import * as workbook from "../../../index.js";
import { loadMath } from "../../../measure/math.js";
import { offeredImports } from "../protocol.js";

const loaders: Record<(typeof offeredImports)[number], () => Promise<Exports>> = {
  "algorithms-workbook": async () => workbook,
  mathjs: async () => withDefault(await loadMath()),
  tslab: async () => withDefault({ display: tslabDisplay(), newDisplay: tslabDisplay }),
};

export async function loadPackage(id: string): Promise<Exports> {
  if (Object.hasOwn(loaders, id)) return loaders[id as keyof typeof loaders]();
  throw new Error(
    `This page cannot import "${id}". It has ${offeredImports.join(", ")}. ` +
      "For anything else, download the notebook and run it in JupyterLab.",
  );
}

function withDefault(members: object): Exports {
  return { ...members, default: members };
}

function tslabDisplay(): Exports {
  const raw = (type: string, data: string | Uint8Array): void =>
    display({ [type]: typeof data === "string" ? data : toBase64(data) } as never);
  const types = {
    javascript: "text/javascript",
    html: "text/html",
    markdown: "text/markdown",
    latex: "text/latex",
    svg: "image/svg+xml",
    png: "image/png",
    jpeg: "image/jpeg",
    gif: "image/gif",
    pdf: "application/pdf",
    text: "text/plain",
  };
  const methods = Object.entries(types).map(([name, type]) => [name, raw.bind(undefined, type)]);
  return { raw, ...Object.fromEntries(methods) };
}
