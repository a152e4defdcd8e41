// From what was found to a score: all or nothing, a share, or the teacher's own.
import { createHash } from "node:crypto";
import { counted } from "../../document/wording.js";
import { isUnsettled } from "../../marking/result.js";
import type { Finding } from "../marker/finding.js";
import type { Heading } from "../marker/threads.js";
import type { Verdict } from "../review/data.js";

export interface Decision extends Verdict {
  /** The answer is another now, so this is set aside. */
  isStale?: boolean;
}

export interface Mark extends Finding {
  id: string;
  title: string;
  score: number;
  outOf: number;
  /** The score before the teacher's word. */
  automatic: number;
  /** Its score stands only until a person has looked. */
  needsPerson: boolean;
  /** The same, before the teacher's word. */
  isUnsure: boolean;
  /** How part marks came about. */
  share?: string;
  /** The same for the same answer to the same question. */
  fingerprint: string;
  override?: Decision;
}

export function markOf({ id, title, points }: Heading, finding: Finding, isPartial = false): Mark {
  const { verdict, partial, question, answer, beside } = finding;
  const part = isPartial && verdict === "wrong" ? shareOf(finding, points) : undefined;
  const score = verdict === "correct" ? points : (part?.score ?? 0);
  // Some faults, such as a broken rule or an illegal move, leave nothing to count.
  const isUncounted = isPartial && verdict === "wrong" && !part && points > 0;
  const doubt =
    finding.doubt ??
    (isUncounted ? "It has no steps or inputs to count for part marks." : undefined);
  const needsPerson = verdict === "unreadable" || !!partial || !!doubt || isUnsettled(finding);
  const texts = [question, answer, beside].map((text) => text?.replace(/\r/g, "").trim() ?? "");
  const digest = createHash("sha256").update(JSON.stringify([verdict, texts]));
  // With a letter first, no spreadsheet takes it for a number.
  const fingerprint = `x${digest.digest("hex").slice(0, 12)}`;
  const scores = { score, automatic: score, outOf: points, share: part?.share };
  return {
    id,
    title,
    ...finding,
    ...scores,
    doubt,
    needsPerson,
    isUnsure: needsPerson,
    fingerprint,
  };
}

function shareOf(
  { steps, inputs }: Finding,
  points: number,
): { score: number; share: string } | undefined {
  const count = steps ?? inputs;
  if (!count) return undefined;
  // Where every step is right, the fault is a step too many.
  const [right, of] = [count.right, Math.max(count.of, count.right + 1)];
  const score = Math.floor((100 * points * right) / of + 1e-9) / 100;
  const tally = steps
    ? `Steps that are right, or that follow from your own working: ${right} of ${of}.`
    : `Inputs on which it is right: ${right} of ${of}.`;
  return { score, share: `${tally} That earns ${score} of ${counted(points, "point")}.` };
}

export function overridden(mark: Mark, decision?: Decision): Mark {
  if (!decision) return mark;
  const { score, comment, answer = mark.fingerprint } = decision;
  const override = { score, comment, answer };
  if (answer !== mark.fingerprint) {
    return { ...mark, needsPerson: true, override: { ...override, isStale: true } };
  }
  return { ...mark, override, ...(score !== undefined && { score, needsPerson: false }) };
}

export function isDecided({ override }: Mark): boolean {
  return override?.score !== undefined && !override.isStale;
}
