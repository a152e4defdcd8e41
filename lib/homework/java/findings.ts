import { paragraph } from "../../document/model.js";
import type { Marked } from "../../java/mark.js";
import type { Source } from "../../java/sources.js";
import { lead } from "../class/attempts.js";
import type { Upload } from "../class/hand-ins.js";
import {
  findingOf,
  isAttempted,
  notAttempted,
  notMarked,
  type Finding,
} from "../marker/finding.js";

/** One upload of a file, as it was marked. */
export interface Version {
  file: Upload;
  marked: Marked;
}

const COMMENT = /\/\*[^]*?\*\/|(?:\/\/.*\s*)+/g;
/** A printout or a pass. */
const NUMBERS = /(?:\d+[^\w\n]+){5}|\bimpossible\b/i;

/** The latest counts. If that is in doubt, the best stands until a person has looked. */
export function findingFor(part: string, versions: Version[]): Finding {
  const all = versions.map(({ file, marked }) => ({ file, finding: findingIn(marked, part) }));
  const latest = all.at(-1)!;
  const rivals = all.filter(
    ({ file, finding }) =>
      finding.verdict !== latest.finding.verdict &&
      (lead(latest.file, file) <= 0 || !isAttempted(latest.finding)),
  );
  if (rivals.length === 0) return latest.finding;
  const findings = [latest, ...rivals].map(({ finding }) => finding);
  const best = findings.find(({ verdict }) => verdict === "correct") ?? findings.find(isAttempted)!;
  const why = isAttempted(latest.finding) ? "nothing says which came last" : "the later is blank";
  return { ...best, doubt: `${rivals[0].file.file} and ${latest.file.file} differ, and ${why}.` };
}

function findingIn({ parts, notes, sources }: Marked, part: string): Finding {
  const theirs = sources.filter(({ isTrusted }) => !isTrusted);
  const answer = theirs.map(({ lines }) => lines.join("\n")).join("\n\n");
  const { marking, inputs } = parts.find(({ id }) => id === part) ?? {};
  if (!marking) return notAttempted("The file has no method for this part.");
  const evidence = [...(marking.evidence ?? []), ...notes.map((note) => paragraph(note))];
  const finding = findingOf({ ...marking, evidence, inputs }, answer);
  // A method under another name is no reason for a zero that nobody sees.
  const isMisnamed = !isAttempted(finding) && marking.code === "lacking";
  return isMisnamed
    ? { ...finding, doubt: "The method may be there under another name." }
    : finding;
}

/** The handout lets written answers go in a Java file's comments. Only a person can mark those. */
export function answerInComments(sources: Source[]): Finding | undefined {
  const comments = sources.flatMap(({ lines }) => lines.join("\n").match(COMMENT) ?? []);
  if (!comments.some((comment) => NUMBERS.test(comment))) return undefined;
  const text = comments.map((comment) => comment.trim()).join("\n");
  return notMarked("The answer may be in the comments of a Java file.", text);
}
