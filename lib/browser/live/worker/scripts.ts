// The page's policy allows no `eval`, so that nothing outside the worker can evaluate text. Here
// code is loaded as a script instead.
import { scriptAddress } from "../protocol.js";
import { labelScript } from "./stacks.js";

declare function importScripts(url: string): void;

const { revokeObjectURL } = URL;

/** The global through which a script hands over its value. */
const handOver = "__script";

// From `file://`, Chromium loads only a script that the worker made, and WebKit only the page's.
const loadsOwnScripts = canLoad();

/** The value of an expression. `label` names it in a stack trace. */
export async function loadScript(
  expression: string,
  label: string,
  askPage: (script: string) => Promise<string>,
): Promise<object> {
  const script = scriptOf(expression, label);
  if (loadsOwnScripts) return valueOf(script);
  const address = await askPage(script);
  labelScript(address, label);
  return valueAt(address);
}

/** Stands in for `Function`, which the policy would refuse. It cannot wait for the page. */
export const functionConstructor = new Proxy(Function, {
  construct: (_, parts) => functionOf(parts),
  apply: (_, __, parts) => functionOf(parts),
});

function functionOf(parts: unknown[]): object {
  const source = `function anonymous(${parts.slice(0, -1)}\n) {\n${parts.at(-1) ?? ""}\n}`;
  if (!loadsOwnScripts) throw new EvalError("Function() does not work in this browser's pages");
  return valueOf(scriptOf(`(${source})`, "anonymous"));
}

function canLoad(): boolean {
  try {
    valueOf("");
    return true;
  } catch {
    return false;
  }
}

function valueOf(script: string): object {
  const address = scriptAddress(script);
  try {
    return valueAt(address);
  } finally {
    revokeObjectURL(address);
  }
}

function scriptOf(expression: string, label: string): string {
  return `globalThis.${handOver} = ${expression}\n//# sourceURL=${label}`;
}

function valueAt(address: string): object {
  importScripts(address);
  return (globalThis as unknown as Record<string, object>)[handOver];
}
