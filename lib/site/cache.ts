import { readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../files/replace.js";
import type { Description } from "../page/describe.js";
import type { Navigation } from "../page/navigation.js";
import { digest } from "./digest.js";

/** How one page came to be. It holds no code or outputs, so a site can be published with it. */
export interface Entry {
  /** A digest of everything that the page depends on, except its neighbours. */
  key: string;
  /** What the notebook reads or links to, beyond the files beside it. */
  reads: string[];
  /** The relative paths that it links to, other than the site's notebooks. */
  links?: string[];
  description: Description;
  navigation: Navigation;
  pageDigest: string;
}

export interface Cache {
  /** By the page's file name. */
  pages: Record<string, Entry>;
  /** The digest of each linked file that was copied into the site, by its path there. */
  files?: Record<string, string>;
  index?: { key: string; pageDigest: string };
  ask?: Cache["index"];
}

export const cacheFile = ".workbook-cache.json";
const version = 1;

/** A cache that is missing, damaged or of another version reads as an empty one. */
export function readCache(site: string): Cache {
  try {
    const saved = JSON.parse(readFileSync(join(site, cacheFile), "utf8"));
    const isWhole = saved.checksum === digest(JSON.stringify(saved.cache));
    if (saved.version === version && isWhole) return saved.cache;
  } catch {
    // Only a miss.
  }
  return { pages: {} };
}

export async function writeCache(site: string, cache: Cache): Promise<void> {
  const checksum = digest(JSON.stringify(cache));
  await replaceFile(join(site, cacheFile), `${JSON.stringify({ version, checksum, cache })}\n`);
}

/** The page, if it is still exactly as it was written. */
export function intactPage(path: string, pageDigest: string): Buffer | undefined {
  try {
    const page = readFileSync(path);
    return digest(page) === pageDigest ? page : undefined;
  } catch {
    return undefined;
  }
}
