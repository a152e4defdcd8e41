// The page's policy allows no `eval`, so that nothing outside the worker can evaluate text. Here
// code is loaded as a script instead.
import { handOver } from "../../../cells/runtime.js";

declare function importScripts(url: string): void;

const { createObjectURL, revokeObjectURL } = URL;

/** Runs a script, and returns what it hands over. `label` names it in a stack trace. */
export function loadScript<T>(script: string, label: string): T {
  const blob = new Blob([`${script}\n//# sourceURL=${label}`], { type: "text/javascript" });
  const url = createObjectURL(blob);
  try {
    importScripts(url);
  } finally {
    revokeObjectURL(url);
  }
  return (globalThis as unknown as Record<string, T>)[handOver];
}

/** Stands in for `Function`, with which a check makes its own copy of a learner's function. */
export const functionConstructor = new Proxy(Function, {
  construct: (_, parts) => functionOf(parts),
  apply: (_, __, parts) => functionOf(parts),
});

function functionOf(parts: unknown[]): object {
  const source = `function anonymous(${parts.slice(0, -1)}\n) {\n${parts.at(-1) ?? ""}\n}`;
  return loadScript(`globalThis.${handOver} = (${source});`, "anonymous");
}
