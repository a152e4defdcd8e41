// The kernel's process: tslab, with its faults mended by the files in tslab/.
// Usage: kernel.js [--javascript] CONNECTION_FILE
// With "-" for the file, it reads the settings from standard input, and writes the addresses it
// listens on to file descriptor 3.
import { closeSync, writeSync } from "node:fs";
import { exitWithParent } from "./tslab/exit-with-parent.js";

exitWithParent();
const args = process.argv.slice(2);
const isJavaScript = args[0] === "--javascript";
const connectionFile = args[isJavaScript ? 1 : 0];
if (!connectionFile) {
  console.error("Jupyter starts this program. To register it, run: workbook kernel install");
  process.exit(2);
}

const { serve } = await import("./tslab/server.js");
const addresses = await serve(connectionFile === "-" ? 0 : connectionFile, isJavaScript);
if (connectionFile === "-") {
  writeSync(3, `${JSON.stringify(addresses)}\n`);
  closeSync(3);
}
