import { basename } from "node:path";

export function notebookName(path: string): string {
  return basename(path).replace(/(?<=.)\.ipynb$/i, "");
}

/** Equal for names that Windows or macOS would take for one file. */
export function folded(path: string): string {
  return path.normalize().toLowerCase();
}
