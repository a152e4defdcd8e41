import { createRequire, Module } from "node:module";

export const requireInTslab = createRequire(createRequire(import.meta.url).resolve("tslab"));

export const compilerName = "@tslab/typescript-for-tslab";

/** Makes tslab's `require(id)` give these exports. */
export function replaceInTslab(id: string, exports: object): void {
  const path = requireInTslab.resolve(id);
  Object.assign(exports, { __esModule: true });
  requireInTslab.cache[path] = Object.assign(new Module(path), { exports, loaded: true });
}

/** One of tslab's modules. They must load after any replacement, so they are never imported. */
export function tslabModule<T>(name: "converter" | "executor" | "jupyter" | "metadata"): T {
  return requireInTslab(`./${name}.js`);
}

export function compilerVersion(): string {
  return requireInTslab(`${compilerName}/package.json`).version;
}
