// What a front end needs besides running cells, on all of a kernel's channels.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { Dealer, Subscriber } from "zeromq";
import { decodeMessage, encodeRequest } from "../../lib/kernel/wire.js";
import { root, temporaryFolder } from "../support/workbook.js";
import { patiently } from "./support.js";

const signing = { key: "secret" };
const dealer = () => new Dealer({ linger: 0, routingId: "front end" });
const sockets = { shell: dealer(), control: dealer(), stdin: dealer(), iopub: new Subscriber() };
const heard = [];
let kernel;

beforeAll(async () => {
  const folder = temporaryFolder();
  const [file, ip] = [join(folder, "connection.json"), join(folder, "socket")];
  const ports = Object.keys(sockets).map((channel, i) => [`${channel}_port`, i + 1]);
  const connection = { transport: "ipc", ip, ...signing, ...Object.fromEntries(ports) };
  writeFileSync(file, JSON.stringify(connection));
  // Its standard input is a pipe that stays open, as under VS Code.
  kernel = spawn(process.execPath, [join(root, "dist", "kernel.js"), file], { cwd: folder });
  sockets.iopub.subscribe();
  Object.entries(sockets).forEach(async ([channel, socket], i) => {
    socket.connect(`ipc://${ip}-${i + 1}`);
    for await (const frames of socket) heard.push({ channel, ...decodeMessage(signing, frames) });
  });
  // A new listener is told the kernel's state without asking.
  await until(() => heard[0]?.content.execution_state === "idle");
});

afterAll(() => {
  kernel.kill("SIGKILL");
  for (const socket of Object.values(sockets)) socket.close();
});

async function send(channel, type, content = {}) {
  const id = randomUUID();
  await sockets[channel].send(encodeRequest(signing, id, type, content));
  return id;
}

const about = (id, channel) => heard.filter((m) => m.parentId === id && m.channel === channel);
const published = (id) => about(id, "iopub").map((m) => m.content.execution_state ?? m.type);
const until = (isSo) => vi.waitUntil(isSo, patiently);
const idle = (id) => until(() => published(id).includes("idle"));
const execute = (code, allow_stdin = true) =>
  send("shell", "execute_request", { code, allow_stdin });

async function outputOf(id) {
  await idle(id);
  const text = ({ content }) => content.text ?? content.data?.["text/plain"] ?? content.evalue;
  return about(id, "iopub").map(text).join("");
}

/** Runs a cell, and answers its requests for input. It must ask for exactly these lines. */
async function typing(code, ...lines) {
  const id = await execute(code);
  for (const [i, value] of lines.entries()) {
    await until(() => about(id, "stdin").length > i);
    await send("stdin", "input_reply", { value });
  }
  const output = await outputOf(id);
  const request = { type: "input_request", content: { prompt: "", password: false } };
  expect(about(id, "stdin")).toMatchObject(lines.map(() => request));
  return output;
}

it("is busy and then idle for an interrupt, once the cell has stopped", async () => {
  const cell = await execute('console.log("started"); for (;;);');
  await until(() => published(cell).includes("stream"));
  const id = await send("control", "interrupt_request");
  await idle(id);
  expect(published(id)).toEqual(["busy", "idle"]);
  expect(published(cell)).toContain("error");
  expect(await typing("2 + 2")).toBe("4");
  expect(about(id, "control")).toMatchObject([
    { type: "interrupt_reply", content: { status: "ok" } },
  ]);
});

it("is busy and then idle for an interrupt with nothing to stop", async () => {
  const id = await send("control", "interrupt_request");
  await idle(id);
  expect(published(id)).toEqual(["busy", "idle"]);
  expect(await typing("1 + 1")).toBe("2");
});

it("replies that it keeps no history", async () => {
  const id = await send("shell", "history_request", { hist_access_type: "tail", n: 10 });
  await until(() => about(id, "shell").length);
  expect(about(id, "shell")).toMatchObject([
    { type: "history_reply", content: { status: "ok", history: [] } },
  ]);
});

it("closes a comm that is opened, and sends no reply to a comm's messages", async () => {
  const content = { comm_id: "c", target_name: "jupyter.widget.control", data: {} };
  const [open, message] = [
    await send("shell", "comm_open", content),
    await send("shell", "comm_msg", content),
  ];
  await idle(message);
  expect(published(open)).toEqual(["busy", "comm_close", "idle"]);
  expect(about(open, "iopub")[1].content).toEqual({ comm_id: "c", data: {} });
  expect([...about(open, "shell"), ...about(message, "shell")]).toEqual([]);
});

describe("standard input", () => {
  const question = `const reader = createInterface({ input: stdin, output: stdout });
    const answers = [await reader.question("a? "), await reader.question("b? ")];
    reader.close();
    answers.join("+")`;

  beforeAll(() =>
    typing(`import { stdin, stdout } from "node:process";
      import { createInterface } from "node:readline/promises";`),
  );

  it("asks for each line that a cell awaits, and again when the cell is run again", async () => {
    expect(await typing(question, "1", "é")).toBe("a? b? 1+é");
    expect(await typing(question, "", "3")).toBe("a? b? +3");
  });

  it("keeps a cell running while a callback waits for a line", async () => {
    const code = 'void process.stdin.once("data", (line) => console.log(`got ${line}`.trim()));';
    expect(await typing(code, "7")).toBe("got 7\n");
  });

  it("fails the cell at once where nobody can type", async () => {
    expect(await outputOf(await execute(question, false))).toMatch(/^a\? This cell reads standard/);
  });

  it("can be interrupted, and gives the old reader none of the next cell's lines", async () => {
    const cell = await execute('void stdin.on("data", () => console.log("old"));');
    await until(() => about(cell, "stdin").length);
    await send("control", "interrupt_request");
    expect(await outputOf(cell)).toBe("the cell was stopped");
    expect(await typing(question, "1", "2")).toBe("a? b? 1+2");
  });

  it("ends at Ctrl+D, and opens again for the next cell", async () => {
    const code = `let sum = 0;
      for await (const line of createInterface(process.stdin)) sum += Number(line);
      sum`;
    expect(await typing(code, "1", "2", "\x04")).toBe("3");
    expect(await typing(code, "5", "\x04")).toBe("5");
  });

  it("is empty when read as a file", async () => {
    expect(await typing('require("node:fs").readFileSync(0).length')).toBe("0");
  });
});
