/** Bad input or usage. The message names the cause; a command prints it and exits with 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** Work that ran and failed, such as a cell. A command prints the message and exits with 1. */
export class Failure extends Error {
  override name = "Failure";
}

/** Runs `work`. If its input is bad, the message starts by saying where. */
export function naming<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

export function insist(holds: unknown, problem: string): void {
  if (!holds) throw new InputError(problem);
}
