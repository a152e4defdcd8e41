import { fileURLToPath } from "node:url";

/** A path inside this package. Both lib/ and dist/ lie one level below its root. */
export function packagePath(relative = "."): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}
