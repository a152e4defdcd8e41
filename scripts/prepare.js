// npm runs this after installing a clone's packages, and before packing it.
import { writeFileSync } from "node:fs";
import * as stamps from "./fingerprint.js";

if (!stamps.isCurrent(stamps.compiledStamp, stamps.sourceFingerprint()))
  await import("./compile.js");

// So that `npm start` does not install everything a second time.
const { npm_command, npm_config_omit = "", NODE_ENV } = process.env;
const omitsSome = npm_config_omit !== "" || NODE_ENV === "production";
if (["install", "ci"].includes(npm_command) && !omitsSome) {
  writeFileSync(stamps.installedStamp, stamps.fingerprint(["package-lock.json"]));
}
