// npm runs this after installing a clone's packages, before packing it, and when it links the
// clone for `npx` or `npm link`.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as stamps from "./fingerprint.js";

const { npm_command, npm_config_omit = "", NODE_ENV } = process.env;
const canCompile = existsSync(join(stamps.root, "node_modules", "esbuild"));

// A link needs nothing yet, as the command sets itself up. npm would hide a failure here.
if (canCompile || ["pack", "publish"].includes(npm_command)) {
  const isWhole = npm_config_omit === "" && NODE_ENV !== "production";
  if (["install", "ci"].includes(npm_command) && isWhole) {
    // So that nothing is installed a second time.
    writeFileSync(stamps.installedStamp, stamps.fingerprint(["package-lock.json"]));
  }
  if (!canCompile) await import("./setup.js");
  else if (!stamps.isCurrent(stamps.compiledStamp, stamps.sourceFingerprint())) {
    await import("./compile.js");
  }
}
