import { type CellRuntime, type CompiledCell, shared } from "../../../cells/runtime.js";
import { loadPackage } from "./packages.js";
import { loadScript } from "./scripts.js";
import { guard } from "./time-limit.js";

/** Every cell's top-level names. `Object.create(null)` would give a slower kind of object. */
export const names: Record<string, unknown> = Object.setPrototypeOf({}, null);

export function evaluate(script: string, label: string): Promise<unknown> {
  return loadScript<CompiledCell>(script, label)(runtime);
}

const runtime: CellRuntime = {
  [shared]: names,
  __share: (name, value, writable) => define(name, { value, writable }),
  __shareVariable: (name, get, set) => define(name, { get, set }),
  __load: loadPackage,
  __guard: guard,
  async __import(id, wanted) {
    const members = await loadPackage(id);
    for (const [local, member] of wanted) {
      // A name that is missing may be a type, so it is an error only when it is used.
      const missing = (): never => {
        throw new ReferenceError(`"${id}" has nothing called ${member}`);
      };
      if (member !== "*" && !(member in members)) define(local, { get: missing, set: missing });
      else define(local, { value: member === "*" ? members : members[member], writable: false });
    }
  },
};

function define(name: string, descriptor: PropertyDescriptor): void {
  Object.defineProperty(names, name, { ...descriptor, configurable: true });
}
