import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const compiledStamp = join(root, "dist", "fingerprint.txt");
export const installedStamp = join(root, "node_modules", ".workbook-installed");

/** Changes whenever compiling would give a different `dist/`. */
export function sourceFingerprint() {
  const settings = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"];
  return fingerprint([...settings, ...["lib", "data", "scripts"].flatMap(filesUnder)]);
}

export function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files.filter((file) => existsSync(join(root, file)))) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

export function isCurrent(stamp, expected) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === expected;
}

export function filesUnder(folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => statSync(join(root, file)).isFile())
    .sort();
}
