import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { checksum, privateCacheFolder, sealed, unsealed } from "../../files/cache.js";
import { packagePath } from "../../package-root.js";
import type { Check, Context } from "./check.js";

/** A kernel that finds this many deletes the older half. */
const MOST_CHECKS = 4_000;

/** Packages whose types a cell can meet, and that may be updated without us. */
const typedPackages = ["@types/node", "acorn", "mathjs"];

/** Checks on disk, each under a hash of all that decides it. Any failure here only costs time. */
export class CheckCache {
  private readonly store?: { folder: string; setting: Buffer };
  private hasRoom = false;

  constructor(isJavaScript: boolean) {
    try {
      this.store = { folder: join(privateCacheFolder(), "checks"), setting: setting(isJavaScript) };
    } catch {
      // Every cell is then checked.
    }
  }

  read(code: string, context: Context): Check | undefined {
    try {
      const path = this.pathOf(code, context);
      return JSON.parse(String(unsealed(readFileSync(path), path)));
    } catch {
      return undefined;
    }
  }

  write(code: string, context: Context, check: Check): void {
    try {
      const path = this.pathOf(code, context);
      if (!this.hasRoom) makeRoom(this.store!.folder);
      this.hasRoom = true;
      writeFileSync(path, sealed(Buffer.from(JSON.stringify(check)), path));
    } catch {
      // The cell is checked again next time. The folder may have been deleted.
      this.hasRoom = false;
    }
  }

  private pathOf(code: string, context: Context): string {
    const { folder, setting } = this.store!;
    return join(folder, checksum(setting, JSON.stringify([code, context])).toString("hex"));
  }
}

/** The two folders count because declarations name the library's files by relative paths. */
function setting(isJavaScript: boolean): Buffer {
  const { resolve } = createRequire(import.meta.url);
  const versions = [
    packagePath("dist/fingerprint.txt"),
    ...typedPackages.map((name) => resolve(`${name}/package.json`)),
  ].map((path) => readFileSync(path));
  return checksum(JSON.stringify([isJavaScript, process.cwd(), packagePath()]), ...versions);
}

function makeRoom(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  if (names.length < MOST_CHECKS) return;
  const newestFirst = names
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(MOST_CHECKS / 2)) rmSync(path, { force: true });
}
