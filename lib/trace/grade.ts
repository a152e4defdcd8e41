// The one marker. It takes parsed claims, and knows no English.
import { counted } from "../document/wording.js";
import type { Marking } from "../marking/marking.js";
import { correct, wrong } from "../marking/marking.js";
import { differenceOf, follow, type Outcome } from "./follow.js";
import { placings } from "./placings.js";
import { printClaims } from "./print.js";
import { countsUp } from "./stated.js";
import {
  stepName,
  UNCHANGED,
  type Claim,
  type Fault,
  type Trace,
  type TraceMistake,
} from "./trace.js";

/** The first wrong step, the mistake that explains it, and how many steps are right. */
export function grade<S extends Trace["start"]>(posed: Trace<S>, claims: Claim[]): Marking {
  const trace = posed as Trace;
  const { fault, right, of, placed, followed, isCut } = bestOutcome(trace, claims);
  const common = { steps: { right, of }, read: printClaims(trace, placed) };
  const unit = (count: number): string => counted(count, trace.unit.toLowerCase(), plural(trace));
  if (!fault) {
    return { ...correct(of > 1 ? `All ${unit(of)} are right.` : "That is right."), ...common };
  }
  const more = trace.describe?.(fault);
  const mistake = mistakeIn(trace, claims, fault);
  const doubt = isCut
    ? `There are too many ties to follow, so write out every ${trace.unit.toLowerCase()}.`
    : !mistake?.isWhole && doubtAbout(trace, claims);
  if (doubt) return { verdict: "unreadable", message: doubt };
  const sentences = [
    faultText(trace, fault),
    mistake && more?.mistake ? undefined : more?.message,
    mistake?.say,
    followed > 0 &&
      `Going on from your own working, ${counted(followed, `later ${trace.unit.toLowerCase()} is`, `later ${plural(trace)} are`)} right.`,
  ];
  return wrong("", {
    ...common,
    step: Math.max(1, fault.step),
    ...more,
    ...(mistake && { mistake: mistake.name }),
    message: sentences.filter(Boolean).join(" "),
  });
}

/** Labels may count from 0 or from 1, and the start may be shown. Each is a fair way to write. */
function bestOutcome(trace: Trace, claims: Claim[]): Outcome {
  let best: Outcome | undefined;
  for (const placed of placings(trace, claims)) {
    const outcome = follow(trace, placed);
    if (!outcome.fault) return outcome;
    const merit = ({ right, fault }: Outcome): number => 2 * right + Number(!!fault!.claim);
    const gain = best ? outcome.fault.step - best.fault!.step || merit(outcome) - merit(best) : 1;
    if (gain > 0) best = outcome;
  }
  return best!;
}

/** Why an answer that is not right as it stands may yet be meant rightly. */
function doubtAbout(trace: Trace, claims: Claim[]): string | undefined {
  if (showsWorking(trace, claims))
    return `There are more rows than ${plural(trace)}, so keep only the row that ends each.`;
  if (isRenumbered(trace, claims))
    return `Do the numbers count your rows, or the ${plural(trace)}? If you leave out one that changes nothing, skip its number too.`;
}

/** Fewer rows than steps, numbered without a gap, that are right if the numbers are taken off. */
function isRenumbered(trace: Trace, claims: Claim[]): boolean {
  const numbers = [
    ...new Set(claims.map(({ step }) => step).filter((one) => typeof one === "number")),
  ];
  if (!trace.mayDropUnchanged || trace.lastIsEnough || numbers.length === 0) return false;
  if (!countsUp(numbers) || numbers.at(-1)! >= trace.steps.length) return false;
  const bare = claims.map((one) =>
    typeof one.step === "number" ? { ...one, step: undefined } : one,
  );
  return !bestOutcome(trace, bare).fault;
}

/** Too many unlabelled rows, with every right state among them: the others may be working. */
function showsWorking(trace: Trace, claims: Claim[]): boolean {
  const { start, steps, columns, mayDropUnchanged } = trace;
  const rows = claims.filter(({ column }) => column === columns[0].name);
  const fits = (row: Claim, state: Trace["start"]): boolean =>
    row.value !== UNCHANGED && !differenceOf(trace, row, state);
  if (!mayDropUnchanged || steps.length === 0 || rows.length === 0) return false;
  const isTooLong = rows.length - Number(fits(rows[0], start)) > steps.length;
  if (!isTooLong || rows.some(({ step }) => typeof step === "number")) return false;
  let reached = 0;
  for (const row of rows)
    while (reached < steps.length && fits(row, steps[reached].state)) reached++;
  return (
    fits(rows.at(-1)!, steps.at(-1)!.state) && (reached === steps.length || !!trace.lastIsEnough)
  );
}

function mistakeIn(
  trace: Trace,
  claims: Claim[],
  { step, claim }: Fault,
): TraceMistake | undefined {
  let [best, furthest]: [TraceMistake | undefined, number] = [undefined, claim ? step : Infinity];
  for (const mistake of trace.mistakes ?? []) {
    const steps = [...mistake.steps()];
    const { fault, placed } = bestOutcome({ ...trace, steps, next: undefined }, claims);
    const hasStopped = claim && fault && placed.every((one) => one.step < fault.step);
    if (!fault || hasStopped) return { ...mistake, isWhole: true };
    // It explains nothing unless it reached what was written at the step that went wrong.
    const isPast = placed.some((one) => one.line === claim?.line && one.step < fault.step);
    if (!mistake.isWhole && isPast && fault.step > furthest)
      [best, furthest] = [mistake, fault.step];
  }
  return best;
}

function faultText(trace: Trace, { step, right, claim, before }: Fault): string {
  const name = step === 0 ? "The start" : stepName(trace, step);
  if (!claim) return `${name} is missing.`;
  if (!right) {
    const count = counted(trace.steps.length, trace.unit.toLowerCase(), plural(trace));
    return `Line ${claim.line.number} is one too many: this takes ${count}.`;
  }
  return `${name} differs ${differenceOf(trace, claim, right, before)}.`;
}

function plural({ unit }: Trace): string {
  return unit.toLowerCase().replace(/(?<![aeo])y$/, "ie") + (/s$/.test(unit) ? "es" : "s");
}
