import { existsSync } from "node:fs";
import { sep } from "node:path";
import { InputError } from "../errors.js";

/** The files that arguments such as `*.ipynb` name. Windows' shells leave that to the program. */
export async function expandPatterns(args: string[]): Promise<string[]> {
  const paths: string[][] = [];
  for (const arg of args)
    paths.push(/[*?]/.test(arg) && !existsSync(arg) ? await matches(arg) : [arg]);
  return paths.flat();
}

async function matches(arg: string): Promise<string[]> {
  const { glob } = await import("glob");
  // Only * and ? are special, since folders have names such as "Week [1] (old)".
  const pattern = arg.replaceAll(sep, "/").replace(/[[\]]/g, "\\$&");
  const found = await glob(pattern, { nobrace: true, noext: true });
  if (found.length === 0) throw new InputError(`no file matches ${arg}`);
  return found.sort();
}
