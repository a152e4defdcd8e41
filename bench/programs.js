import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const workbookScript = join(root, "dist", "workbook.js");
export const scratch = mkdtempSync(join(tmpdir(), "workbook-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
// So that nothing counts as seen because of an earlier run.
process.env.XDG_CACHE_HOME = join(scratch, "cache");

/** Runs a program to its end. With `onData`, its output is not kept. */
export async function execute(command, args, { env, onData } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const chunks = [];
  let stderr = "";
  child.stdout.on("data", onData ?? ((chunk) => chunks.push(chunk)));
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const [status] = await once(child, "close");
  assert.equal(status, 0, stderr);
  return { stdout: () => Buffer.concat(chunks).toString(), stderr };
}

export function workbook(...args) {
  return execute(process.execPath, [workbookScript, ...args]);
}

/** Runs Node, and gives the most memory that it held, in megabytes. */
export async function withPeakMemory(args, options) {
  const flags = ["--import", new URL("report-memory.js", import.meta.url).href];
  const result = await execute(process.execPath, [...flags, ...args], options);
  return { ...result, megabytes: Math.round(/peak (\d+)/.exec(result.stderr)[1] / 1024) };
}
