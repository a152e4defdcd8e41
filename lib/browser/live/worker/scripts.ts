// The page's policy allows no `eval`, so that nothing outside the worker can evaluate text. Here
// code is loaded as a script instead.

declare function importScripts(url: string): void;

const { createObjectURL, revokeObjectURL } = URL;

/** The global through which a script hands over its value. */
const handOver = "__script";

/** The value of an expression. `label` names it in a stack trace. */
export function loadScript(script: string, label: string): object {
  const blob = new Blob([`globalThis.${handOver} = ${script}\n//# sourceURL=${label}`], {
    type: "text/javascript",
  });
  const url = createObjectURL(blob);
  try {
    importScripts(url);
  } finally {
    revokeObjectURL(url);
  }
  return (globalThis as unknown as Record<string, object>)[handOver];
}

/** Stands in for `Function`, which the policy would refuse. */
export const functionConstructor = new Proxy(Function, {
  construct: (_, parts) => functionOf(parts),
  apply: (_, __, parts) => functionOf(parts),
});

function functionOf(parts: unknown[]): object {
  const source = `function anonymous(${parts.slice(0, -1)}\n) {\n${parts.at(-1) ?? ""}\n}`;
  return loadScript(`(${source})`, "anonymous");
}
