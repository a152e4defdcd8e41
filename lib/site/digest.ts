import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";

/** A larger file is known by its size and times, which is quick and at worst costs a rebuild. */
const largestFileRead = 16 * 2 ** 20;
const toolFolders = new Set(["node_modules", ".git", ".ipynb_checkpoints", ".venv", "__pycache__"]);

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Changes with a file's content, or with any name or content below a folder. */
export function digestOfPath(
  path: string,
  isIgnored: (realPath: string) => boolean = () => false,
  visited = new Set<string>(),
): string {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= largestFileRead) return digest(readFileSync(path));
    if (stats.isFile()) return `${stats.size} ${stats.ino} ${stats.mtimeMs} ${stats.ctimeMs}`;
    if (!stats.isDirectory()) return "special";
    // Links may form a loop.
    const folder = realpathSync(path);
    if (visited.has(folder)) return `the same as ${folder}`;
    visited.add(folder);
    const entries = readdirSync(folder)
      .filter((name) => !toolFolders.has(name) && !isIgnored(join(folder, name)))
      .sort()
      .map((name) => [name, digestOfPath(join(folder, name), isIgnored, visited)])
      .filter(([, content]) => content !== "");
    // A folder that holds only ignored files, as a site's does, is as good as none.
    return entries.length > 0 ? digest(JSON.stringify(entries)) : "";
  } catch (error) {
    return `unreadable: ${(error as NodeJS.ErrnoException).code}`;
  }
}
