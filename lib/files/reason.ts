import { getSystemErrorMap } from "node:util";

/** The cause of a failed system call in words, such as "no space left on device". */
export function reasonFor(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  if (code === "ENOTDIR" || code === "EEXIST") return "part of its path is a file, not a folder";
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
