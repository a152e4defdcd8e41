import { createRequire } from "node:module";
import { requireCached } from "./code-cache.js";

let mathjs: Record<string, unknown> | undefined;

/** The single-file build of mathjs, which loads several times faster than its modules. */
export function quickMathjs(): Record<string, unknown> {
  const { resolve } = createRequire(import.meta.url);
  return (mathjs ??= requireCached<Record<string, unknown>>(resolve("mathjs/lib/browser/math.js")));
}
