// A command's files go into their folder together, and nothing of anyone else's is lost.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, sep } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import stubborn from "stubborn-fs";
import { counted } from "../document/wording.js";
import { Failure } from "../errors.js";
import { reasonFor } from "../files/reason.js";
import { asRecord } from "../page/record.js";

/** For each path, the digests of what we may have left there. */
type Written = Record<string, string[]>;

const DRAFT = /^\.workbook-draft-(\d+)-/;
/** The change itself takes a moment, so an older lock was left by a run that died. */
const STALE_LOCK_MILLISECONDS = 20_000;
const MOST_NAMED = 5;
const rename = stubborn.retry.renameSync({ timeout: 3_000 });

export class OutputFolder {
  private draft?: string;
  private readonly digests = new Map<string, string>();
  private readonly record: string;

  constructor(
    private readonly folder: string,
    command: string,
  ) {
    this.record = join(folder, `.workbook-${command}.json`);
  }

  /** Nothing shows until `commit`, which puts the files in place in the order of their writing. */
  write(name: string, text: string): void {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      this.draft ??= fs.mkdtempSync(join(this.folder, `.workbook-draft-${process.pid}-`));
      fs.mkdirSync(dirname(join(this.draft, "new", name)), { recursive: true });
      fs.writeFileSync(join(this.draft, "new", name), text);
    } catch (error) {
      throw new Failure(`cannot write ${join(this.folder, name)}: ${reasonFor(error)}`);
    }
    this.digests.set(name.replaceAll(sep, "/"), digestOf(text));
  }

  /**
   * Given `stale`, those files go, and so does all else that an earlier run wrote. It returns what
   * to say of the copies that it kept.
   */
  async commit(stale?: string[]): Promise<string[]> {
    const lock = join(this.folder, ".workbook-lock");
    try {
      while (!tookLock(lock)) await pause(50);
      try {
        return this.swap(stale);
      } finally {
        fs.rmSync(lock, { recursive: true, force: true });
      }
    } catch (error) {
      const { path = this.folder } = error as NodeJS.ErrnoException;
      throw new Failure(`cannot replace ${path}: ${reasonFor(error)}`);
    }
  }

  /** Removes this run's draft, and any that a killed run left. */
  discard(): void {
    if (!this.draft) return;
    for (const name of fs.readdirSync(this.folder)) {
      const [path, owner] = [join(this.folder, name), DRAFT.exec(name)?.[1]];
      if (path === this.draft || (owner && !isRunning(Number(owner))))
        fs.rmSync(path, { recursive: true, force: true });
    }
  }

  // Every old file leaves before a new one comes, so the two never meet, however the run ends.
  private swap(stale?: string[]): string[] {
    const { folder, digests } = this;
    const written = this.written();
    const gone = stale ? [...stale, ...Object.keys(written)] : [];
    const old = [...new Set([...gone, ...digests.keys()])].filter((name) =>
      fs.lstatSync(join(folder, name), { throwIfNoEntry: false }),
    );
    const kept = old.filter((name) => {
      const path = join(folder, name);
      const digest = fs.lstatSync(path).isFile() && digestOf(fs.readFileSync(path));
      return !digest || ![digests.get(name), written[name]].flat().includes(digest);
    });
    const shelf = join(folder, "kept", new Date().toISOString().replace(/[:.]/g, "-"));
    const fresh = [...digests].map(([name, digest]): [string, string[]] => [name, [digest]]);
    const both = fresh.map(([name, now]) => [name, [...now, ...(written[name] ?? [])]]);
    this.note({ ...written, ...Object.fromEntries(both) });
    moveAll([
      ...old
        .toReversed()
        .map((name): [string, string] => [
          join(folder, name),
          kept.includes(name) ? join(shelf, name) : join(this.draft!, "old", name),
        ]),
      ...fresh.map(([name]): [string, string] => [
        join(this.draft!, "new", name),
        join(folder, name),
      ]),
    ]);
    this.note({ ...(!stale && written), ...Object.fromEntries(fresh) });

    const lines = kept
      .slice(-MOST_NAMED)
      .map(
        (name) =>
          `${join(folder, name)} was edited, or was not written by this command. It is kept as ${join(shelf, name)}`,
      );
    const more = kept.length - lines.length;
    return more > 0 ? [...lines, `Kept ${counted(more, "more file")} there.`] : lines;
  }

  private written(): Written {
    try {
      const files = Object.entries(
        asRecord(JSON.parse(fs.readFileSync(this.record, "utf8")).files),
      );
      const isInside = (name: string): boolean => !name.split(/[\\/]/).includes("..");
      return Object.fromEntries(
        files.filter(([name, all]) => isInside(name) && Array.isArray(all)),
      ) as Written;
    } catch {
      // With no record, every file is someone else's.
      return {};
    }
  }

  private note(files: Written): void {
    const draft = join(this.draft!, "record");
    fs.writeFileSync(draft, JSON.stringify({ version: 1, files }));
    rename(draft, this.record);
  }
}

/** If one fails, as when a spreadsheet holds its file open, the rest are put back. */
function moveAll(moves: [string, string][]): void {
  const done: typeof moves = [];
  try {
    for (const to of new Set(moves.map(([, to]) => dirname(to))))
      fs.mkdirSync(to, { recursive: true });
    for (const [from, to] of moves) {
      rename(from, to);
      done.push([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done.toReversed()) rename(to, from);
    throw error;
  }
}

function tookLock(lock: string): boolean {
  try {
    fs.mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const since = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - since) > STALE_LOCK_MILLISECONDS)
      fs.rmSync(lock, { recursive: true, force: true });
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}
