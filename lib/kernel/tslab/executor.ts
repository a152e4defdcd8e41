import type { Converter, SideOutput } from "tslab/dist/converter.js";
import type * as TslabExecutor from "tslab/dist/executor.js";
import { compilerName, compilerVersion, replaceInTslab, tslabModule } from "./modules.js";

/**
 * tslab's executor, without the TypeScript that it would load. Whatever it is asked to run, it
 * takes the user's files from `modules` and calls `__tslab__.runCell`.
 */
export function createExecutor(
  modules: SideOutput[],
  onError: (error: unknown) => void,
): TslabExecutor.Executor {
  replaceInTslab(compilerName, { version: compilerVersion() });
  replaceInTslab("./metadata.js", { getCodeMetadata: () => ({}) });
  const convert: Converter["convert"] = () => ({
    output: "await __tslab__.runCell();",
    diagnostics: [],
    hasToplevelAwait: true,
    sideOutputs: modules.splice(0),
  });
  const converters = { node: { convert } } as TslabExecutor.ConverterSet;
  const tslab = tslabModule<typeof TslabExecutor>("executor");
  return tslab.createExecutor(process.cwd(), converters, { log() {}, error: onError });
}
