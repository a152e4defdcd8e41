// The kernel's sockets. They have a thread of their own, so that the heartbeat, Interrupt and
// Restart are answered even while a cell keeps the main thread busy. tslab's own server cannot.
import { closeSync, writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { Reply, Router, type Socket, XPublisher } from "zeromq";
import { decodeMessage } from "../wire.js";
import type { Channel, Report, ServerSettings } from "./between-threads.js";
import { exitWithParent } from "./exit-with-parent.js";
import { Server } from "./server.js";

const settings = workerData as ServerSettings;
const { connection } = settings;
exitWithParent();

// Nothing waits for a send, so no burst of messages may be dropped.
const options = { linger: 100, sendTimeout: 0, sendHighWaterMark: 0 };
const [shell, control, stdin] = [1, 2, 3].map(() => new Router(options));
const [iopub, hb] = [new XPublisher({ ...options, verbosity: "allSubs" }), new Reply(options)];
const sockets: Record<Channel, Socket> = { iopub, shell, control, stdin, hb };
await Promise.all((Object.keys(sockets) as Channel[]).map(bind));

if (settings.isOurRunner) {
  const addresses = Object.entries({ shell, iopub, control }).map(([name, socket]) => [
    name,
    socket.lastEndpoint,
  ]);
  writeSync(3, `${JSON.stringify(Object.fromEntries(addresses))}\n`);
  closeSync(3);
}

const server = new Server(settings, iopub, stdin);
settings.toMain.on("message", (report: Report) => {
  if (report === "exiting") for (const socket of Object.values(sockets)) socket.close();
});
await Promise.all([listen(shell), listen(control), listen(stdin), greet(), echo(hb)]);
Atomics.store(settings.isClosed, 0, 1);
Atomics.notify(settings.isClosed, 0);

async function bind(channel: Channel): Promise<void> {
  const { transport, ip, [`${channel}_port` as const]: port } = connection;
  if (port === undefined) return;
  await sockets[channel].bind(`${transport}://${ip}${transport === "ipc" ? "-" : ":"}${port}`);
}

async function listen(socket: Router): Promise<void> {
  for await (const frames of socket) {
    const request = decodeMessage(connection, frames);
    if (request) void server.answer(socket, request);
  }
}

/** A new listener has missed the last status. Its message starts with 1, and a leaver's with 0. */
async function greet(): Promise<void> {
  for await (const [message] of iopub) if (message[0] === 1) server.announceState();
}

async function echo(socket: Reply): Promise<void> {
  for await (const frames of socket) await socket.send(frames);
}
