// What the check lets pass, and a course's grader may not. A note changes no verdict.
import { basename } from "node:path";
import { at } from "../marking/judge.js";
import type { Place } from "../marking/run.js";
import type { Attempt } from "./mark.js";

const OPENING_COMMENT = /^\s*(?:package\s[^;]*;\s*)?\/[/*]/;

export function notesOn(
  attempt: Attempt,
  tooNew: { subject: string; place?: Place } | undefined,
  hasPrinted: boolean,
): string[] {
  const { question, source } = attempt;
  if (question.isOnPaper) return [];
  const newer = source.isCompact
    ? "a file with no class around its methods"
    : tooNew && `"${(tooNew.place?.code ?? tooNew.subject).slice(0, 80)}"${at(tooNew.place)}`;
  return [
    misnamed(attempt),
    newer && `The handout is for Java 8, which cannot compile ${newer}.`,
    question.isCalledOnce &&
      hasPrinted &&
      "Your search prints as it runs. The course's driver does the printing, so take yours out before you hand it in.",
    question.wantsStatement &&
      !OPENING_COMMENT.test(source.lines.join("\n")) &&
      "The file does not open with a comment. If your course wants an honour statement, it goes there.",
  ].filter((note) => typeof note === "string");
}

function misnamed({
  question: { className },
  source,
  theirs,
  isHandedIn,
}: Attempt): string | undefined {
  if (theirs.path !== className) {
    return `A course's grader will look for a top-level class called ${className}, in ${className}.java.`;
  }
  if (!isHandedIn && theirs.isPublic && basename(source.path) !== `${className}.java`) {
    return `Hand it in as ${className}.java: javac refuses a public class in a file of another name.`;
  }
}
