// Starts a kernel as Jupyter does, from a connection file. One small client drives them all.
import { spawn } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Dealer, Subscriber } from "zeromq";
import { root, scratch } from "./programs.js";

const ip = "127.0.0.1";

/** Gives `use` a function that runs a cell and returns the text of its result. */
export async function withKernel([program, ...args], use) {
  const file = join(scratch, "connection.json");
  const settings = { transport: "tcp", ip, key: randomUUID(), ...(await freePorts()) };
  writeFileSync(file, JSON.stringify({ ...settings, signature_scheme: "hmac-sha256" }));

  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };
  const kernel = spawn(program, [...args, file], { cwd: root, env, stdio: "ignore" });
  const ended = once(kernel, "exit");
  const died = ended.then(() => Promise.reject(new Error(`${program} gave no result`)));
  const options = { linger: 0, reconnectInterval: 5 };
  const [shell, iopub] = [new Dealer(options), new Subscriber(options)];
  const send = (type, content) => shell.send(request(settings.key, type, content));
  const connected = async () => {
    // What is published before the subscription takes hold is lost.
    while (!iopub.readable) await send("kernel_info_request", {}).then(() => shell.receive());
    return use(async (code) => {
      await send("execute_request", { code, ...asJupyterLabAsks });
      return (await Promise.all([resultOn(iopub), shell.receive()]))[0];
    });
  };
  try {
    iopub.subscribe();
    iopub.connect(`tcp://${ip}:${settings.iopub_port}`);
    shell.connect(`tcp://${ip}:${settings.shell_port}`);
    return await Promise.race([connected(), died]);
  } finally {
    kernel.kill("SIGKILL");
    await ended;
    for (const socket of [shell, iopub]) socket.close();
  }
}

const asJupyterLabAsks = {
  silent: false,
  store_history: true,
  user_expressions: {},
  allow_stdin: false,
  stop_on_error: true,
};

async function resultOn(iopub) {
  for await (const frames of iopub) {
    const result = textIn(JSON.parse(frames.at(-1)));
    if (result) return result;
  }
}

/** The text of an output, if the message is one. tslab prints a result as a line of text. */
export function textIn({ text, data, evalue }) {
  return stripVTControlCharacters(text ?? data?.["text/plain"] ?? evalue ?? "").trim();
}

function request(key, msg_type, content) {
  const date = new Date().toISOString();
  const header = {
    msg_id: randomUUID(),
    msg_type,
    date,
    session: "bench",
    username: "bench",
    version: "5.3",
  };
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
