import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";

/** Where `name` lies in `folder`, or nothing if it leads out, by its spelling or through a link. */
export function pathInside(folder: string, name: string): string | undefined {
  const path = resolve(folder, name);
  if (!isInside(resolve(folder), path)) return undefined;
  if (!existsSync(path)) return path;
  return isInside(realpathSync(folder), realpathSync(path)) ? path : undefined;
}

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}
