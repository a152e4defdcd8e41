import { Console } from "node:console";
import { StringDecoder } from "node:string_decoder";
import type { MimeBundle } from "../../notebook/types.js";
import { replaceInTslab } from "./modules.js";
import type { CellOutputs } from "./outputs.js";

/** Sends all that code prints or displays to the outputs of the latest cell. */
export function captureOutput(current: () => CellOutputs | undefined): void {
  for (const name of ["stdout", "stderr"] as const) {
    const decoder = new StringDecoder();
    process[name].isTTY = false;
    process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      current()?.write(name, typeof chunk === "string" ? chunk : decoder.write(chunk));
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
  }
  // No colour, whatever the environment says, so that saved outputs are the same everywhere.
  const { stdout, stderr } = process;
  Object.assign(console, new Console({ stdout, stderr, colorMode: false, ignoreErrors: false }));

  Object.assign(globalThis, {
    [Symbol.for("algorithms-workbook.display")](bundle: MimeBundle | Promise<MimeBundle>): void {
      current()?.display("display_data", bundle);
    },
  });
  // The `display` that a cell imports from tslab needs no more of this module.
  replaceInTslab("./jupyter.js", {
    lastWriteDisplayData({ data, ...fields }: { data: MimeBundle }, update: boolean): void {
      current()?.display(update ? "update_display_data" : "display_data", data, fields);
    },
  });
}
