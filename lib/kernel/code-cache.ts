import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { Script } from "node:vm";
import { checksum, readCache, writeCache } from "../files/cache.js";

const formatVersion = 3;

/** V8 compiles a function on first use, so a cache is saved again after this many cells or pages. */
const milestones = [1, 4, 16];

interface Loaded {
  cacheName: string;
  script: Script;
  uses: number;
  /** How many there had been when the cache on disk was made. */
  usesCached: number;
}
const loaded: Loaded[] = [];

/**
 * Like `require` for a large single-file package, but reuses the machine code that V8 made of it
 * in an earlier run. `modules` are what the file's own `require` finds first.
 */
export function requireCached<T>(path: string, modules: Record<string, unknown> = {}): T {
  const source = readFileSync(path);
  const key = checksum(`${formatVersion} ${process.version} ${process.arch}`, source);
  const cacheName = `${basename(path)}-${key.toString("hex", 0, 12)}.v8`;
  // V8 does not check its data and may crash on a damaged file, but the cache does.
  const cache = readCache(cacheName);
  const code = `(function (module, exports, require, __filename, __dirname) {${source}\n})`;
  const script = new Script(code, { filename: path, cachedData: cache?.subarray(1) });
  const usesCached = cache && !script.cachedDataRejected ? cache[0] : 0;
  loaded.push({ cacheName, script, uses: 0, usesCached });

  const module = { exports: {} };
  const requireBeside = createRequire(path);
  const load = (id: string): unknown => modules[id] ?? requireBeside(id);
  script.runInThisContext().call(module.exports, module, module.exports, load, path, dirname(path));
  return module.exports as T;
}

/** Call this after each cell or page. The files are written before it returns. */
export function saveCodeCaches(): void {
  for (const entry of loaded) {
    const uses = ++entry.uses;
    if (uses <= entry.usesCached || !milestones.includes(uses)) continue;
    writeCache(entry.cacheName, Buffer.concat([Buffer.of(uses), entry.script.createCachedData()]));
  }
}
