import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { isModuleNamespaceObject } from "node:util/types";
import type { Exports } from "../../cells/cells.js";
import { packagePath } from "../../package-root.js";
import { quickMathjs } from "../quick-mathjs.js";

const requireHere = createRequire(import.meta.url);
const folderOf = (name: string): string => dirname(requireHere.resolve(`${name}/package.json`));

/** The packages that a cell can import from any folder, with the declarations of each. */
export const providedTypes: Record<string, string> = {
  "algorithms-workbook": packagePath("dist/types/index.d.ts"),
  mathjs: join(folderOf("mathjs"), "types", "index.d.ts"),
  tslab: join(folderOf("tslab"), "dist", "public.d.ts"),
};

const providedFolders = Object.values(providedTypes).map((main) => dirname(main) + sep);

/** Whether a file is among the declarations of those packages. */
export function isProvided(path: string): boolean {
  return providedFolders.some((folder) => join(path).startsWith(folder));
}

export const nodeTypesRoot = dirname(folderOf("@types/node"));

/** What a cell's `import` gives. `names` are those it asks for, if it lists them. */
export function importModule(id: string, names: string[], load: (id: string) => unknown): Exports {
  if (id === "algorithms-workbook") return requireHere(packagePath("dist/index.js"));
  const loaded = id === "mathjs" ? mathjs(names) : load(id);
  if (isModuleNamespaceObject(loaded) || (loaded as Exports)?.__esModule) return loaded as Exports;
  const members = Object.getOwnPropertyDescriptors(loaded ?? {});
  return Object.defineProperties({}, { ...members, default: { value: loaded } });
}

/** The quick build lacks the parts for custom builds. */
function mathjs(names: string[]): Exports {
  const quick = quickMathjs();
  return names.every((name) => name === "default" || name in quick) ? quick : requireHere("mathjs");
}
