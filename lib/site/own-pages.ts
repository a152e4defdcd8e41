import { existsSync, readFileSync, statSync } from "node:fs";
import { InputError } from "../errors.js";

/** How every page of every release begins. */
const opening =
  /^<!doctype html>\s+<html lang="en">\s+<head>\s+<meta charset="utf-8">\s+<meta http-equiv="Content-Security-Policy" content="default-src 'none';[^>]*>\s+<meta http-equiv="x-dns-prefetch-control"/;

/** Throws if writing a page at `path` would destroy a file that the workbook did not write. */
export function refuseToReplaceForeign(path: string): void {
  if (isForeign(path)) throw foreignFile(path);
}

export function isForeign(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const text = readFileSync(path, "latin1");
  return text !== "" && !opening.test(text);
}

export function foreignFile(path: string): InputError {
  return new InputError(
    `${path} was not written by the workbook, so it is left as it is. Move it, or choose another --output-dir.`,
  );
}
