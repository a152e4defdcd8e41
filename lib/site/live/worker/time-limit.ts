/** Reading the clock costs more than a turn of a small loop, so most turns skip it. */
const turnsPerLook = 32;

let deadline = Infinity;
let turnsLeft = 0;
let expiry: Error | undefined;

/** Calls `run`, and throws as `node:vm` does if guarded code is still going after the limit. */
export function withTimeLimit<T>(run: () => T, milliseconds: number): T {
  const outer = deadline;
  deadline = Math.min(outer, performance.now() + milliseconds);
  try {
    const result = run();
    if (expiry) throw expiry;
    return result;
  } catch (error) {
    // The cell's own `catch` may have swallowed the expiry, or thrown something else in its place.
    throw expiry ?? error;
  } finally {
    deadline = outer;
    expiry = undefined;
  }
}

export function guard(): void {
  if (deadline === Infinity) return;
  if (!expiry && --turnsLeft <= 0) {
    turnsLeft = turnsPerLook;
    if (performance.now() > deadline) {
      const code = "ERR_SCRIPT_EXECUTION_TIMEOUT";
      expiry = Object.assign(new Error("Script execution timed out"), { code });
    }
  }
  if (expiry) throw expiry;
}
