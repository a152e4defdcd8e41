import { dirname } from "node:path/posix";
import { InputError } from "../../errors.js";
import type { Bundle } from "../../java/check.js";
import { handInsAmong } from "../class/files.js";
import { labelsOf } from "../class/systems.js";

export const isJava = ({ file }: { file: string }): boolean => /\.java(\.txt)?$/i.test(file);

/** For `java check`. A file finds the classes that it uses only among its own student's. */
export async function bundlesIn(zip: string): Promise<Bundle[]> {
  const files = (await handInsAmong([zip], [])).filter(isJava);
  if (files.length === 0) throw new InputError(`${zip} has no .java files.`);
  const { labels } = labelsOf(files);
  const bundles = new Map<string, Bundle>();
  for (const one of files) {
    const key = labels.get(one)?.id ?? dirname(one.file);
    bundles.set(key, [...(bundles.get(key) ?? []), { path: one.file, bytes: await one.read() }]);
  }
  return [...bundles.values()];
}
