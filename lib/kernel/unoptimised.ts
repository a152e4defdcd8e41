import { setFlagsFromString } from "node:v8";

const nodeFlags = [...process.execArgv, process.env.NODE_OPTIONS].join(" ");
const isOffAlready = /--(jitless|no-?opt|no-?turbofan)\b/.test(nodeFlags);

/**
 * Runs the kernel's own work with V8's optimiser off. Optimising the compiler costs far more than
 * a notebook's few cells win back, and it would go on in the background while a cell is timed.
 */
export function unoptimised<T>(work: () => T): T {
  if (isOffAlready) return work();
  setFlagsFromString("--no-opt");
  try {
    return work();
  } finally {
    setFlagsFromString("--opt");
  }
}
