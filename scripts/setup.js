// Brings a checkout up to date: installs and compiles only when something changed.
// It runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  compiledStamp,
  fingerprint,
  installedStamp,
  isCurrent,
  root,
  sourceFingerprint,
} from "./fingerprint.js";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
  console.error(`The workbook needs Node 20.19, or 22.12 or later. This is ${process.version}.`);
  process.exit(2);
}

const lockfile = fingerprint(["package-lock.json"]);
if (!isCurrent(installedStamp, lockfile)) {
  console.error("Installing packages (once)…");
  run("npm ci --ignore-scripts --include=dev --no-audit --no-fund", [], { shell: true });
  mkdirSync(join(root, "node_modules"), { recursive: true });
  writeFileSync(installedStamp, lockfile);
}

if (!isCurrent(compiledStamp, sourceFingerprint())) {
  console.error("Compiling…");
  run(process.execPath, ["scripts/compile.js"]);
}

function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}
