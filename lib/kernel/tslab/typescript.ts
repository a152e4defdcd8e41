import type TypeScript from "@tslab/typescript-for-tslab";
import { requireCached } from "../code-cache.js";
import { compilerName, replaceInTslab, requireInTslab } from "./modules.js";

/** tslab's own copy of the TypeScript compiler. Only the checker's process loads it. */
export const ts = requireCached<typeof TypeScript>(requireInTslab.resolve(compilerName));

/** The compiler as tslab sees it. Replacing a function here changes what tslab calls. */
export const tsInTslab: Record<string, unknown> = { ...ts };
replaceInTslab(compilerName, tsInTslab);
