import type { CellRuntime } from "./cell-script.js";
import { importModule } from "./packages.js";
import { sharedSuffix } from "./shared-names.js";

/** Adds what compiled cells call to the object that tslab's executor has just set up. */
export function installRuntime(setResult: (value: unknown) => void): void {
  const tslab = (globalThis as unknown as { __tslab__: { require: NodeJS.Require } }).__tslab__;
  const runtime: CellRuntime = {
    load: (id, ...names) => importModule(id, names, tslab.require),
    loadLater: async (id) => runtime.load(id),
    shareVariable(name, get, set) {
      Object.defineProperty(globalThis, name + sharedSuffix, { get, set, configurable: true });
    },
    setResult,
  };
  Object.assign(tslab, runtime);
}
