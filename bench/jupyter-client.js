// Drives a kernel with jupyter_client, as JupyterLab's server and nbconvert do.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { textIn } from "./kernel-client.js";
import { execute, root } from "./programs.js";

/** Starts Python, then gives `use` a function like `withKernel`. */
export async function withJupyter(use) {
  const jupyter = (await execute("which", ["jupyter"])).stdout().trim();
  const python = join(dirname(realpathSync(jupyter)), "python");
  const relay = spawn(python, [join(root, "bench", "jupyter_relay.py")], {
    cwd: root,
    env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
    stdio: ["pipe", "pipe", "ignore"],
  });
  await once(relay, "spawn");
  const answers = createInterface(relay.stdout)[Symbol.asyncIterator]();
  const ask = async (order) => {
    relay.stdin.write(`${JSON.stringify(order)}\n`);
    return JSON.parse((await answers.next()).value);
  };
  try {
    return await use(async (command, useKernel) => {
      await ask(command);
      try {
        return await useKernel(async (code) => (await ask(code)).map(textIn).find(Boolean));
      } finally {
        await ask(null);
      }
    });
  } finally {
    relay.stdin.end();
  }
}
