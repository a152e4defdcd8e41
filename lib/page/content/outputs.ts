import { addOutput } from "../../notebook/outputs.js";
import type { ErrorOutput, Output } from "../../notebook/types.js";
import { preformatted } from "../html.js";
import type { Context } from "./context.js";
import { renderDisplay } from "./display.js";
import { terminalText } from "./terminal-text.js";

/** The inside of a cell's `.nb-outputs` element, sanitised. This also runs in a browser. */
export function renderOutputs(outputs: Output[], context: Context): string {
  const joined: Output[] = [];
  for (const output of outputs) addOutput(joined, output);
  return joined
    .map((output) => `<div class="nb-output">${renderOutput(output, context)}</div>`)
    .join("\n");
}

function renderOutput(output: Output, context: Context): string {
  switch (output.output_type) {
    case "stream": {
      const className = output.name === "stderr" ? "nb-text nb-stderr" : "nb-text";
      return preformatted(terminalText(output.text), className);
    }
    case "error":
      return preformatted(terminalText(errorText(output)), "nb-text nb-error");
    default:
      return renderDisplay(output, context);
  }
}

// Most kernels repeat the message in the traceback, but not all.
function errorText({ ename, evalue, traceback }: ErrorOutput): string {
  const trace = traceback.join("\n");
  const isTold = trace.trim() !== "" && trace.includes(evalue.trim().split("\n")[0]);
  return isTold ? trace : `${ename}: ${evalue}\n${trace}`;
}
