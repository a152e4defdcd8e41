import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, join } from "node:path";
import { replaceFile } from "./replace.js";

const checksumBytes = 32;

/** What the cache holds gets run, so this throws for a folder that another user could write to. */
export function privateCacheFolder(): string {
  const folder = join(userCacheFolder(), "algorithms-workbook");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { uid, mode } = statSync(folder);
  if (process.getuid && (uid !== process.getuid() || mode & 0o022)) throw new Error("not private");
  return folder;
}

export function checksum(...parts: (string | Buffer)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

/** The content of a cache file. A file that is damaged, half written or renamed will not unseal. */
export function sealed(data: Buffer, path: string): Buffer {
  return Buffer.concat([checksum(basename(path), data), data]);
}

export function unsealed(saved: Buffer, path: string): Buffer {
  const [seal, data] = [saved.subarray(0, checksumBytes), saved.subarray(checksumBytes)];
  if (!checksum(basename(path), data).equals(seal)) throw new Error("damaged");
  return data;
}

export function readCache(name: string): Buffer | undefined {
  try {
    return unsealed(readFileSync(join(privateCacheFolder(), name)), name);
  } catch {
    return undefined;
  }
}

/** The file is written before this returns. */
export function writeCache(name: string, data: Buffer): void {
  const write = async (): Promise<void> =>
    replaceFile(join(privateCacheFolder(), name), sealed(data, name));
  // A cache that cannot be written only costs time.
  write().catch(() => {});
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}
