/** Bad input or usage. The message names the cause; a command prints it and exits with 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** Work that ran and failed, such as a cell. A command prints the message and exits with 1. */
export class Failure extends Error {
  override name = "Failure";
}
