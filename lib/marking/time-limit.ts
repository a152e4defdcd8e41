type Limiter = <T>(run: () => T, milliseconds: number) => T;

/** A page's worker puts a limiter here. In Node, `vm` can stop a busy script. */
const LIMITER = Symbol.for("algorithms-workbook.time-limit");
const RUN = Symbol.for("algorithms-workbook.limited");

/**
 * Runs `run`, and says whether it finished in time. In Node, stopping it skips its `finally`
 * blocks, so the caller must do any tidying up.
 */
export function finishesWithin(milliseconds: number, run: () => void): boolean {
  const limiter = (globalThis as { [LIMITER]?: Limiter })[LIMITER] ?? nodeLimiter;
  try {
    limiter(run, milliseconds);
    return true;
  } catch (error) {
    if (isTimeout(error)) return false;
    throw error;
  }
}

export function isTimeout(error: unknown): boolean {
  return (error as { code?: unknown } | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

/** Milliseconds of work done so far. On a busy machine that is much less than the time passed. */
export function workDone(): number {
  const usage = globalThis.process?.cpuUsage?.();
  return usage ? (usage.user + usage.system) / 1000 : performance.now();
}

function nodeLimiter<T>(run: () => T, timeout: number): T {
  const vm = globalThis.process?.getBuiltinModule?.("node:vm");
  if (!vm) return run();
  Object.assign(globalThis, { [RUN]: run });
  return vm.runInThisContext(`globalThis[Symbol.for("${RUN.description}")]()`, {
    timeout,
    displayErrors: false,
  });
}
