import { existsSync, realpathSync } from "node:fs";
import { InputError } from "../../errors.js";
import { replaceFile } from "../../files/replace.js";
import { filesRead, readText } from "./input.js";

/** Writes an answer to a file, but never over the question, a written answer or a program. */
export async function saveAnswer(path: string, chunks: Iterable<string>): Promise<void> {
  if (path.trim() === "") throw new InputError("--output needs the name of a file.");
  if (existsSync(path)) {
    const same = (other: string): boolean => realpathSync(other) === realpathSync(path);
    if (filesRead.filter((other) => !other.startsWith("/dev/")).some(same)) {
      throw new InputError(`${path} is this command's input. Give --output another name.`);
    }
    if (/\.java$/i.test(path) && holdsCode(await readText(path))) {
      throw new InputError(
        `${path} holds code, which would be lost. Write to another file, and paste the comment in.`,
      );
    }
  }
  await replaceFile(path, chunks);
}

function holdsCode(java: string): boolean {
  return java.replace(/^\s*\/\*[^]*?\*\//, "").trim() !== "";
}
