import { Script, createContext } from "node:vm";

/** Work that was given up. That says nothing of whether the code is right. */
export class Stopped extends Error {
  constructor(readonly lacking: "time" | "memory") {
    super(lacking === "time" ? "it was taking too long" : "it ran out of memory");
  }
}

const [script, context] = [new Script("work()"), createContext()];

/** Ends `work` wherever it has got to, even inside WebAssembly, if it outlasts `seconds`. */
export function within<T>(seconds: number, work: () => T): T {
  context.work = work;
  const timeout = milliseconds(seconds);
  try {
    return script.runInContext(context, { timeout, displayErrors: false });
  } catch (error) {
    const { code } = Object(error) as NodeJS.ErrnoException;
    throw code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Stopped("time") : error;
  }
}

/** The same for work that may go on to wait. */
export async function settledWithin<T>(seconds: number, work: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Stopped("time")), milliseconds(seconds));
  });
  try {
    return await Promise.race([within(seconds, work), late]);
  } finally {
    clearTimeout(timer);
  }
}

function milliseconds(seconds: number): number {
  return Math.min(Math.ceil(1000 * seconds), 2 ** 31 - 1);
}
