// Firefox's and WebKit's stacks leave out the message, and a stack is what gets printed. WebKit's
// also give a script's address in place of its label.
import { CELL } from "../../../cells/added-names.js";

const labels = new Map<string, string>();

export function labelScript(address: string, label: string): void {
  labels.set(address, label);
}

/** Gives an error's stack the form that it has in Node. Anything else may be thrown, too. */
export function withNodeStack<Thrown>(error: Thrown): Thrown {
  if (!(error instanceof Error) || /^ +at /m.test(`${error.stack}`)) return error;
  const found = [...`${error.stack}`.matchAll(/^(?:async\*)?(.*)@(.*)(:\d+:\d+)$/gm)];
  // WebKit lists an async function, which a cell is, a second time at its start.
  const frames = found
    .filter(([, caller], i) => !caller.includes(CELL) || caller !== found[i - 1]?.[1])
    .map(([, caller, script, position]) => {
      const place = (labels.get(script) ?? script) + position;
      return `    at ${caller ? `${caller} (${place})` : place}`;
    });
  const value = [Error.prototype.toString.call(error), ...frames].join("\n");
  if (frames.length > 0) Reflect.defineProperty(error, "stack", { value, configurable: true });
  return error;
}

export function printNodeStacks(): void {
  Object.defineProperty(Error.prototype, Symbol.for("nodejs.util.inspect.custom"), {
    configurable: true,
    writable: true,
    // An object that gives itself is printed in the usual way.
    value(this: Error): Error {
      return withNodeStack(this);
    },
  });
}
