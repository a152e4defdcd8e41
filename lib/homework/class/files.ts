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
const DEEPEST_ZIP = 3;
const CLUTTER = /^(\.[^.].*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

export const isNotebookOrPage = (name: string): boolean => /\.(ipynb|html?)$/i.test(name);
export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** `ignored` are files and folders to pass over when they are met inside a folder. */
export async function handInsAmong(paths: string[], ignored: string[]): Promise<HandInFile[]> {
  const skipped = new Set(ignored.map((path) => resolve(path)));
  const found = new Map<string, HandInFile>();
  const add = (one: HandInFile, place = 0): void => {
    // A zip may hold one name twice.
    found.set(`${one.parts.join("/")} ${place}`, one);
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
      } else if (about.isFile() && isZip(path)) {
        const inner = await filesIn(path, basename(path));
        inner.forEach((one, i) => add({ ...one, parts: [...parts, ...one.parts] }, i));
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
  const uses = new Map<string, number>();
  const nameOf = ({ parts }: HandInFile): string => {
    const name = parts.slice(shared).join("/");
    const use = uses.set(name, (uses.get(name) ?? 0) + 1).get(name)!;
    return use === 1 ? name : name.replace(/(\.\w+)?$/, ` (${use})$&`);
  };
  return files
    .map((one) => ({ ...one, file: nameOf(one) }))
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
}

/** Only the list is read now. Each file is unpacked in memory when its turn comes. */
async function filesIn(source: string | Buffer, title: string, depth = 1): Promise<HandInFile[]> {
  // macOS writes names in UTF-8 without saying so.
  const options = { autoClose: false, lazyEntries: true, decodeStrings: false };
  const zip = await (typeof source === "string"
    ? promisify<string, Options, ZipFile>(yauzl.open)(source, options)
    : promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer)(source, options));
  if (zip.entryCount > MOST_FILES) throw new Error(tooMany("it holds"));
  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on("entry", (entry) => (entries.push(entry), zip.readEntry()));
    zip.on("end", resolve).on("error", reject).readEntry();
  });
  const files: HandInFile[] = [];
  for (const entry of entries) {
    const name = decode(entry.fileName as unknown as Buffer);
    const parts = name.split(/[\\/]/);
    if (parts.at(-1) === "" || parts.some((part) => CLUTTER.test(part))) continue;
    const read = (): Promise<Buffer> => unpacked(zip, entry, `${name} in ${title}`);
    const file = { file: name, parts, modified: entry.getLastModDate().getTime(), read };
    files.push(...(isZip(name) && depth < DEEPEST_ZIP ? await opened(file, depth) : [file]));
    if (files.length > MOST_FILES) throw new Error(tooMany("it holds"));
  }
  return files;
}

/** The files in a student's own zip. One that is empty or will not open stays as it is. */
async function opened(zip: HandInFile, depth: number): Promise<HandInFile[]> {
  try {
    const inner = await filesIn(Buffer.from(await zip.read()), zip.file, depth + 1);
    if (inner.length === 0) return [zip];
    return inner.map((one) => ({ ...one, parts: [...zip.parts, ...one.parts] }));
  } catch (error) {
    const reason = `cannot read ${zip.file}: ${reasonFor(error)}`;
    const refusal = error instanceof InputError ? error : new InputError(reason);
    return [{ ...zip, read: () => Promise.reject(refusal) }];
  }
}

async function unpacked(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  try {
    if (entry.isEncrypted()) throw new Error("it needs a password");
    // The library refuses a file that unpacks to more than the size that it claims.
    if (entry.uncompressedSize > LARGEST_MEGABYTES * 2 ** 20) {
      throw new Error(`it is larger than the limit of ${LARGEST_MEGABYTES} MB`);
    }
    const unpack = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
    return await buffer(await unpack(entry));
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${reasonFor(error)}`);
  }
}

/** The parts of its path that are not shared by every hand-in. */
export function ownParts({ file, parts }: HandInFile): string[] {
  return parts.slice(-file.split("/").length);
}

function tooMany(subject: string): string {
  return `${subject} more than ${grouped(MOST_FILES)} files, which is the limit`;
}
