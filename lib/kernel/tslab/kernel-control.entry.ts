// The kernel's control channel. It has a thread of its own, so that Jupyter's Interrupt and
// Restart are heard even while a cell keeps the main thread busy.
import { Session as Inspector } from "node:inspector";
import { setTimeout } from "node:timers/promises";
import { workerData } from "node:worker_threads";
import { Router } from "zeromq";
import { decodeMessage, encodeReply } from "../wire.js";

export interface ControlSettings {
  address: string;
  key: string;
  kernelInfo: object;
  /** Holds the number of the request being run once its cell has reached an `await`, else 0. */
  awaitingCell: Int32Array;
}

const { address, key, kernelInfo, awaitingCell } = workerData as ControlSettings;
const socket = new Router({ linger: 0 });
await socket.bind(address);

for await (const frames of socket) {
  const request = decodeMessage(key, frames);
  if (!request) continue;
  const reply = (content: object): Promise<void> =>
    socket.send(encodeReply(key, request, { status: "ok", ...content }));
  if (request.type === "kernel_info_request") await reply(kernelInfo);
  if (request.type === "interrupt_request") await Promise.all([reply({}), interrupt()]);
  if (request.type === "shutdown_request") {
    await reply({ restart: request.content.restart === true });
    await setTimeout(50);
    process.kill(process.pid, "SIGKILL");
  }
}

/** The signal stops a cell up to its first `await`. A loop after that needs the debugger. */
async function interrupt(): Promise<void> {
  const cell = Atomics.load(awaitingCell, 0);
  process.kill(process.pid, "SIGINT");
  if (cell === 0) return;
  await setTimeout(500);
  if (Atomics.load(awaitingCell, 0) !== cell) return;
  const inspector = new Inspector();
  inspector.connectToMainThread();
  inspector.post("Runtime.terminateExecution", () => inspector.disconnect());
}
