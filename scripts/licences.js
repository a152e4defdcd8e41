import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { root } from "./fingerprint.js";

/** The licence of every package that the given esbuild results hold a copy of. */
export function licenceNotices(results) {
  const folders = results
    .flatMap((result) => Object.keys(result.metafile.inputs))
    .filter((input) => !input.startsWith("(disabled)"))
    .map((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0])
    .filter(Boolean);
  return [...new Set(folders)]
    .sort()
    .map((folder) => notice(resolve(root, folder)))
    .join(`\n${"-".repeat(72)}\n\n`);
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  return [`${name} ${version} (${license})\n`, ...texts].join("\n");
}
