import type { MathJsInstance } from "mathjs";

/** mathjs, on first use. Its single-file build loads several times faster than its modules. */
export async function loadMath(): Promise<MathJsInstance> {
  // @ts-expect-error This build ships no types of its own.
  const loaded = await import("mathjs/lib/browser/math.js");
  return loaded.default;
}
