import { hooks } from "../cells/hooks.js";

/** The learner's function or class for each exercise whose latest check passed. */
export const passedCode = new Map<string, (...args: unknown[]) => unknown>();

export function noteAttempt(id: string, attempt: unknown, hasPassed: boolean): void {
  // VS Code and nbconvert send no tags, so the notebooks also name each worked answer `worked…`.
  const isOurs = typeof attempt === "function" && /^[wW]orked[A-Z]/.test(attempt.name);
  if (isOurs || hooks.cell?.tags.includes("solution")) return;
  if (hasPassed && typeof attempt === "function") passedCode.set(id, attempt as never);
  else passedCode.delete(id);
}

/** How a lesson says that it lacks the learner's code. A page withdraws this once that changes. */
export const UNTIL_YOU_PASS = "Using the library's code until you pass";
