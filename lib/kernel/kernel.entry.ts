// The kernel's process. Its main thread runs cells on tslab, another thread talks to Jupyter, and
// a child process checks types.
// Usage: kernel.js [--javascript] CONNECTION_FILE
// With "-" for the file, it reads the settings from standard input, and writes the addresses it
// listens on to file descriptor 3.
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { devNull } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import { packagePath } from "../package-root.js";
import type { Report, ServerSettings } from "./server/between-threads.js";

const args = process.argv.slice(2);
const isJavaScript = args[0] === "--javascript";
const connectionFile = args[isJavaScript ? 1 : 0];
if (!connectionFile) {
  console.error("Jupyter starts this program. To register it, run: workbook kernel install");
  process.exit(2);
}

const isOurRunner = connectionFile === "-";
// A port keeps what arrives before anyone listens, as the first cell can. A Worker drops it.
const { port1: toServer, port2: toMain } = new MessageChannel();
const settings: ServerSettings = {
  toMain,
  connection: JSON.parse(readFileSync(isOurRunner ? 0 : connectionFile, "utf8")),
  isOurRunner,
  isJavaScript,
  runningCell: new Int32Array(new SharedArrayBuffer(4)),
  isClosed: new Int32Array(new SharedArrayBuffer(4)),
};
// Reading a pipe that is left open would block past any interrupt. The new file takes its number.
closeSync(0);
openSync(devNull, "r");
// First, so that Jupyter connects while the rest loads.
const server = new Worker(packagePath("dist/kernel-server.js"), {
  workerData: settings,
  transferList: [toMain],
  execArgv: [],
  // Else closing descriptor 3 there prints a warning, in the first cell's output.
  trackUnmanagedFds: false,
});
server.on("error", (error) => {
  writeSync(2, `${error}\n`);
  process.exit(1);
});
// ZeroMQ aborts the process if a thread is ended while its sockets are open.
process.on("exit", () => {
  toServer.postMessage("exiting" satisfies Report);
  Atomics.wait(settings.isClosed, 0, 0, 2_000);
});
const { answerRequests } = await import("./tslab/requests.js");
answerRequests(toServer, settings);
