// From starting a kernel's process to its first result. Both kernels are started as Jupyter
// starts them, from a connection file, and are driven by the same small client.
import { spawn } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Dealer, Subscriber } from "zeromq";

const root = fileURLToPath(new URL("..", import.meta.url));
const ip = "127.0.0.1";

/** Starts our kernel, stops it again, and gives the text of its result for `1 + 1`. */
export function ourKernelStart() {
  return firstResult([join(root, "dist", "kernel.js")]);
}

/** The same for tslab as it is published. */
export function stockKernelStart() {
  const tslab = createRequire(import.meta.url).resolve("tslab/bin/tslab");
  return firstResult([tslab, "kernel", "--config-path"]);
}

async function firstResult(command) {
  const folder = mkdtempSync(join(tmpdir(), "workbook-bench-"));
  const file = join(folder, "connection.json");
  const settings = { transport: "tcp", ip, key: randomUUID(), ...(await freePorts()) };
  writeFileSync(file, JSON.stringify({ ...settings, signature_scheme: "hmac-sha256" }));

  const kernel = spawn(process.execPath, [...command, file], { cwd: root, stdio: "ignore" });
  const ended = once(kernel, "exit");
  const died = ended.then(() => Promise.reject(new Error(`${command[0]} gave no result`)));
  const options = { linger: 0, reconnectInterval: 5 };
  const [shell, iopub] = [new Dealer(options), new Subscriber(options)];
  try {
    iopub.subscribe();
    iopub.connect(`tcp://${ip}:${settings.iopub_port}`);
    shell.connect(`tcp://${ip}:${settings.shell_port}`);
    return await Promise.race([evaluate("1 + 1", shell, iopub, settings.key), died]);
  } finally {
    kernel.kill("SIGKILL");
    await ended;
    for (const socket of [shell, iopub]) socket.close();
    rmSync(folder, { recursive: true });
  }
}

async function evaluate(code, shell, iopub, key) {
  // What is published before the subscription takes hold is lost.
  while (!iopub.readable) {
    await shell.send(request(key, "kernel_info_request", {}));
    await shell.receive();
  }
  await shell.send(request(key, "execute_request", { code, silent: false }));
  for await (const frames of iopub) {
    const { text, data, evalue } = JSON.parse(frames.at(-1));
    // tslab prints a result as a line of text.
    const result = text ?? data?.["text/plain"] ?? evalue;
    if (result !== undefined) return result.trim();
  }
}

function request(key, msg_type, content) {
  const header = { msg_id: randomUUID(), msg_type, session: "bench", version: "5.3" };
  const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
  return ["<IDS|MSG>", createHmac("sha256", key).update(parts.join("")).digest("hex"), ...parts];
}

async function freePorts() {
  const channels = ["shell", "iopub", "control", "stdin", "hb"];
  const servers = channels.map(() => createServer().listen(0, ip));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server, i) => [`${channels[i]}_port`, server.address().port]);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return Object.fromEntries(ports);
}
