// Finds the hand-ins among files, folders and zips. A zip's paths are only ever labels.
import { readdirSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { grouped } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { decode } from "../../files/decode.js";
import { readWholeFile } from "../../files/read.js";
import { reasonFor } from "../../files/reason.js";

export interface HandInFile {
  /** Its path, without the folders that every hand-in shares. */
  file: string;
  /** Its folders and its name. A zip counts as a folder. */
  parts: string[];
  modified: number;
  /** Throws an `InputError` that says why not. */
  read(): Promise<Uint8Array>;
}

const LARGEST_MEGABYTES = 20;
const MOST_FILES = 20_000;
const CLUTTER = /^(\.[^.].*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

export const isNotebookOrPage = (name: string): boolean => /\.(ipynb|html?)$/i.test(name);

/** `ignored` are files and folders to pass over when they are met inside a folder. */
export async function handInsAmong(paths: string[], ignored: string[]): Promise<HandInFile[]> {
  const skipped = new Set(ignored.map((path) => resolve(path)));
  const found = new Map<string, HandInFile>();
  const add = (one: HandInFile): void => {
    // A zip may hold one name twice.
    found.set(`${one.parts.join("/")} ${one.modified}`, one);
    if (found.size > MOST_FILES) throw new InputError(tooMany("there are"));
  };
  async function visit(path: string, isGiven: boolean): Promise<void> {
    const parts = resolve(path).split(sep);
    try {
      const about = statSync(path);
      if (about.isDirectory()) {
        for (const entry of readdirSync(path, { withFileTypes: true })) {
          const inner = join(path, entry.name);
          const isLoop =
            entry.isSymbolicLink() && statSync(inner, { throwIfNoEntry: false })?.isDirectory();
          if (!CLUTTER.test(entry.name) && !skipped.has(resolve(inner)) && !isLoop)
            await visit(inner, false);
        }
      } else if (about.isFile() && /\.zip$/i.test(path)) {
        for (const one of await filesIn(path)) add({ ...one, parts: [...parts, ...one.parts] });
      } else if (about.isFile() || isGiven) {
        const read = (): Promise<Buffer> => readWholeFile(path, LARGEST_MEGABYTES);
        add({ file: "", parts, modified: about.mtimeMs, read });
      }
    } catch (error) {
      if (found.size > MOST_FILES) throw error;
      const refusal = new InputError(`cannot read ${path}: ${reasonFor(error)}`);
      if (isGiven) throw refusal;
      add({ file: "", parts, modified: 0, read: () => Promise.reject(refusal) });
    }
  }
  for (const path of paths) await visit(path, true);
  return named([...found.values()]);
}

function named(files: HandInFile[]): HandInFile[] {
  let shared = 0;
  const isShared = ({ parts }: HandInFile): boolean =>
    shared < parts.length - 1 && parts[shared] === files[0].parts[shared];
  while (files.length > 0 && files.every(isShared)) shared++;
  return files
    .map((one) => ({ ...one, file: one.parts.slice(shared).join("/") }))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

/** Only the list is read now. Each file is unpacked in memory when its turn comes. */
async function filesIn(path: string): Promise<HandInFile[]> {
  const open = promisify<string, Options, ZipFile>(yauzl.open);
  // macOS writes names in UTF-8 without saying so.
  const zip = await open(path, { autoClose: false, lazyEntries: true, decodeStrings: false });
  if (zip.entryCount > MOST_FILES) throw new Error(tooMany("it holds"));
  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on("entry", (entry) => (entries.push(entry), zip.readEntry()));
    zip.on("end", resolve).on("error", reject).readEntry();
  });
  return entries.flatMap((entry, i) => {
    const name = decode(entry.fileName as unknown as Buffer);
    const parts = name.split(/[\\/]/);
    if (parts.at(-1) === "" || parts.some((part) => CLUTTER.test(part))) return [];
    async function read(): Promise<Uint8Array> {
      try {
        if (entry.isEncrypted()) throw new Error("it needs a password");
        // The library refuses a file that unpacks to more than the size that it claims.
        if (entry.uncompressedSize > LARGEST_MEGABYTES * 2 ** 20) {
          throw new Error(`it is larger than the limit of ${LARGEST_MEGABYTES} MB`);
        }
        const unpack = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
        return await buffer(await unpack(entry));
      } catch (error) {
        throw new InputError(`cannot read ${name} in ${basename(path)}: ${reasonFor(error)}`);
      }
    }
    // Of two with the same time, the later in the zip is the later hand-in.
    const modified = entry.getLastModDate().getTime() + i / MOST_FILES;
    return [{ file: name, parts, modified, read }];
  });
}

function tooMany(subject: string): string {
  return `${subject} more than ${grouped(MOST_FILES)} files, which is the limit`;
}
