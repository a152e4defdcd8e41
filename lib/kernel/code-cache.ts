import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";
import { replaceFile } from "../files/replace.js";

const formatVersion = 1;
const checksumBytes = 32;
const unsaved = new Map<string, Script>();

/**
 * Like `require` for a large single-file package, but reuses the machine code that V8 made of it
 * in an earlier run. `modules` are what the file's own `require` finds first.
 */
export function requireCached<T>(path: string, modules: Record<string, unknown> = {}): T {
  const source = readFileSync(path);
  const cacheFile = cacheFileFor(path, source);
  const cachedData = cacheFile ? readCache(cacheFile) : undefined;
  const code = `(function (module, exports, require, __filename, __dirname) {${source}\n})`;
  const script = new Script(code, { filename: path, cachedData });
  if (cacheFile && (!cachedData || script.cachedDataRejected)) unsaved.set(cacheFile, script);

  const module = { exports: {} };
  const requireBeside = createRequire(path);
  const load = (id: string): unknown => modules[id] ?? requireBeside(id);
  script.runInThisContext().call(module.exports, module, module.exports, load, path, dirname(path));
  return module.exports as T;
}

/** Call this after the packages have done some work: V8 compiles a function on first use. */
export async function saveCodeCaches(): Promise<void> {
  for (const [cacheFile, script] of unsaved) {
    unsaved.delete(cacheFile);
    const data = script.createCachedData();
    await replaceFile(cacheFile, Buffer.concat([checksum(data), data])).catch(() => {});
  }
}

/** V8 runs what the cache holds, so a folder that another user could write to is never used. */
function cacheFileFor(path: string, source: Buffer): string | undefined {
  try {
    const folder = join(userCacheFolder(), "algorithms-workbook");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(folder);
    if (process.getuid && (uid !== process.getuid() || mode & 0o022)) return undefined;
    const key = checksum(`${formatVersion} ${process.version} ${process.arch}`, source);
    return join(folder, `${basename(path)}-${key.toString("hex", 0, 12)}.v8`);
  } catch {
    return undefined;
  }
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}

/** V8 does not check its data and may crash on a damaged file, hence the checksum. */
function readCache(cacheFile: string): Buffer | undefined {
  try {
    const saved = readFileSync(cacheFile);
    const data = saved.subarray(checksumBytes);
    return checksum(data).equals(saved.subarray(0, checksumBytes)) ? data : undefined;
  } catch {
    return undefined;
  }
}

function checksum(...parts: (string | Buffer)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}
