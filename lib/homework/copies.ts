import { createHmac } from "node:crypto";
import { InputError } from "../errors.js";
import type { Student } from "./class/roster.js";

/** What a student's questions are drawn from. It tells nothing of the secret, or of another's. */
export function copyFor(student: Student, secret: string): string {
  if (secret.trim() === "") throw new InputError("The secret is blank.");
  const digest = createHmac("sha256", secret.normalize()).update(student.key).digest("hex");
  return `copy-${digest.slice(0, 20)}`;
}

/** The copy that a file says it was made from. */
export function copyIn(text: string): string | undefined {
  return /\bcopy-[0-9a-f]{20}\b/.exec(text)?.[0];
}
