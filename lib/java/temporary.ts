import { mkdtempSync, rmSync } from "node:fs";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const folders = new Set<string>();

/** A new folder, which also goes if Ctrl+C ends the program first. */
export function temporaryFolder(prefix: string): { path: string; remove(): void } {
  if (folders.size === 0) for (const signal of SIGNALS) process.on(signal, onSignal);
  const path = mkdtempSync(prefix);
  folders.add(path);
  return { path, remove: () => remove(path) };
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  folders.delete(path);
  if (folders.size === 0) for (const signal of SIGNALS) process.off(signal, onSignal);
}

function onSignal(signal: NodeJS.Signals): void {
  // A kernel has a listener of its own, and lives on.
  if (process.listenerCount(signal) > 1) return;
  folders.forEach(remove);
  process.kill(process.pid, signal);
}
