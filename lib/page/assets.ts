import { readFileSync } from "node:fs";
import { packagePath } from "../package-root.js";

const loaded = new Map<string, string>();

/** A compiled script or stylesheet: `browserAsset("charts.js")` is `charts.browser.ts`. */
export function browserAsset(name: string): string {
  const text = loaded.get(name) ?? readFileSync(packagePath(`dist/browser/${name}`), "utf8");
  loaded.set(name, text);
  return text;
}
