import { createRequire, Module } from "node:module";
import type TypeScript from "@tslab/typescript-for-tslab";
import { requireCached } from "../code-cache.js";

const requireInTslab = createRequire(createRequire(import.meta.url).resolve("tslab"));
const compilerPath = requireInTslab.resolve("@tslab/typescript-for-tslab");

/** tslab's own copy of the TypeScript compiler. */
export const ts = requireCached<typeof TypeScript>(compilerPath);

/** The compiler as tslab sees it. Replacing a function here changes what tslab calls. */
export const tsInTslab: Record<string, unknown> = { ...ts, __esModule: true };
requireInTslab.cache[compilerPath] = Object.assign(new Module(compilerPath), {
  exports: tsInTslab,
  loaded: true,
});

/** One of tslab's modules. They must load after the lines above, so they are never imported. */
export function tslabModule<T>(name: "converter" | "executor" | "jupyter" | "metadata"): T {
  return requireInTslab(`./${name}.js`);
}
