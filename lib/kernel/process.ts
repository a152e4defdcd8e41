import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { reasonFor } from "../files/reason.js";
import { packagePath } from "../package-root.js";
import type { Language } from "./language.js";

export interface KernelProcess {
  key: string;
  /** Where the kernel listens. Never settles if the kernel dies first. */
  addresses: Promise<{ shell: string; iopub: string; control: string }>;
  /** Resolves when the process has ended, with the cause in words. */
  ended: Promise<string>;
  kill(): void;
}

/**
 * Starts a kernel on loopback ports of its own choosing. The key travels through a pipe, so
 * there is no connection file to protect or to clean up.
 */
export function spawnKernel(cwd: string, language: Language): KernelProcess {
  const flags = language === "javascript" ? ["--javascript"] : [];
  const child = spawn(process.execPath, [packagePath("dist/kernel.js"), ...flags, "-"], {
    cwd,
    env: { ...process.env, JPY_PARENT_PID: String(process.pid) },
    stdio: ["pipe", "ignore", "pipe", "pipe"],
    // A process group of its own, so that what its cells start can be ended with it.
    detached: process.platform !== "win32",
  });

  const key = randomBytes(32).toString("hex");
  const ports = { shell_port: "*", iopub_port: "*", control_port: "*" };
  const settings = { transport: "tcp", ip: "127.0.0.1", key, ...ports };
  child.stdin?.on("error", () => {}).end(JSON.stringify(settings));

  let lastWords = "";
  child.stderr
    ?.setEncoding("utf8")
    .on("data", (text) => (lastWords = (lastWords + text).slice(-20_000)));

  let killed = false;
  const kill = (): void => {
    if (killed) return;
    killed = true;
    try {
      process.kill(-Number(child.pid), "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  };
  return {
    key,
    addresses: new Promise((resolve) => {
      createInterface(child.stdio[3] as Readable).once("line", (line) => resolve(JSON.parse(line)));
    }),
    ended: new Promise((resolve) => {
      child.on("error", (error) => resolve(reasonFor(error)));
      child.on("close", (status, signal) => resolve(causeOfDeath(status, signal, lastWords)));
      child.on("exit", () => {
        kill();
        // A process that left the group may hold the pipes open.
        setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 500).unref();
      });
    }),
    kill,
  };
}

function causeOfDeath(status: number | null, signal: string | null, lastWords: string): string {
  if (/out of memory|invalid (array|table) (length|size)|invalid size error/i.test(lastWords)) {
    return "it ran out of memory";
  }
  if (signal === "SIGKILL") return "it was killed, perhaps for using too much memory";
  const error = /^\w*Error\b.*/m.exec(lastWords)?.[0];
  const ending = signal ? `it was ended by ${signal}` : `it exited with status ${status}`;
  return error ? `${ending} (${error})` : ending;
}
