import { createHmac, scryptSync } from "node:crypto";
import { InputError } from "../errors.js";
import type { Student } from "./class/roster.js";

const keys = new Map<string, Buffer>();

/** What a student's questions are drawn from. It tells nothing of the secret, or of another's. */
export function copyFor(student: Student, secret: string): string {
  if (secret.trim() === "") throw new InputError("The secret is blank.");
  // A student could test guesses at the secret against their copy, so each guess is made slow.
  if (!keys.has(secret)) keys.set(secret, scryptSync(secret.normalize(), "workbook assign", 32));
  const digest = createHmac("sha256", keys.get(secret)!).update(student.key).digest("hex");
  return `copy-${digest.slice(0, 20)}`;
}

/** The copy that a file says it was made from. */
export function copyIn(text: string): string | undefined {
  return /\bcopy-[0-9a-f]{20}\b/.exec(text)?.[0];
}
