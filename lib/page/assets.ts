import { readFileSync } from "node:fs";
import { packagePath } from "../package-root.js";
import type { Extra } from "./document.js";
import { packId } from "./pack-names.js";

const loaded = new Map<string, string>();
const packs = new Map<string, { hash: string; gzip: string }>();

/** A compiled script or stylesheet: `browserAsset("charts.js")` is `charts.browser.ts`. */
export function browserAsset(name: string): string {
  const text = loaded.get(name) ?? readFileSync(packagePath(`dist/browser/${name}`), "utf8");
  loaded.set(name, text);
  return text;
}

/** `NAME.packed.ts`, which stays compressed and unparsed until a script of the page needs it. */
export function packedAsset(name: string): Extra {
  if (!packs.has(name)) packs.set(name, JSON.parse(browserAsset(`${name}.pack.json`)));
  const { hash, gzip } = packs.get(name)!;
  return { packs: { [packId(name)]: gzip }, policy: { "script-src": [`'${hash}'`] } };
}
