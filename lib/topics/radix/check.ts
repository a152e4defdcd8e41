import { counted } from "../../document/wording.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { grade } from "../../trace/grade.js";
import type { Claim, Trace } from "../../trace/trace.js";
import { spellingIn } from "./form.js";
import { digitAt, type Keys } from "./keys.js";
import { passLeftOut } from "./mistakes.js";
import { otherSignedMethods } from "./negatives.js";
import { parsePasses } from "./parse.js";
import { keysFor } from "./passes.js";
import type { RadixQuestion } from "./read.js";
import { deal } from "./solve.js";
import { traceOf, type Dealt, type PassTrace } from "./trace.js";

/** Someone who sorts a fixed number of digits goes on after the list is sorted. */
const MOST_SPARE_PASSES = 32;

export function checkTrace(question: RadixQuestion, written: string): Marking {
  const keys = keysFor(question);
  const whole = traceOf(question, keys, spellingIn(written, keys));
  const { claims, totals } = parsePasses(written, whole, keys.width + Number(keys.signed));
  const { marking, trace } = byAnyConvention(question, keys, whole, claims);
  if (marking.step && skips(trace, claims, marking.step)) {
    const bare = grade({ ...trace, mistakes: [], describe: undefined }, claims);
    return diagnosed(bare, passLeftOut);
  }
  if (marking.verdict !== "correct") return marking;
  const { read = [], steps } = marking;
  const lack = question.counts && tableLeftOut(trace, claims, keys);
  if (lack) return { ...lack, read };
  const truths = [whole.steps.length, keys.width, question.pass, steps?.of];
  const untrue = totals.find(({ count }) => !truths.includes(count));
  const passes = (count: number): string => counted(count, "pass", "passes");
  const understood = [...read, ...totals.map(({ count }) => `Total: ${passes(count)}`)];
  if (!untrue) return { ...marking, read: understood };
  const message = `Line ${untrue.line.number} counts ${untrue.count}, but it takes ${passes(whole.steps.length)}.`;
  return wrong(message, { step: whole.steps.length + 1, read: understood, steps });
}

/** An answer that is right by no convention is marked by the first. */
function byAnyConvention(
  question: RadixQuestion,
  keys: Keys,
  whole: PassTrace,
  claims: Claim[],
): { marking: Marking; trace: Trace<Dealt> } {
  // Someone who starts from the first digit labels the passes from the last to the first.
  const isBackward =
    Number(claims.at(-1)!.step) === 1 && claims.some(({ step }) => Number(step) > 1);
  const mistakes = whole.mistakes!.map((mistake) =>
    isBackward ? { ...mistake, steps: () => [...mistake.steps()].reverse() } : mistake,
  );
  let first: { marking: Marking; trace: Trace<Dealt> } | undefined;
  for (const [trace, praise] of conventions(question, keys, { ...whole, mistakes })) {
    const marking = grade(trace, claims);
    if (marking.verdict === "correct")
      return { marking: { ...marking, ...correct(praise) }, trace };
    first ??= { marking, trace };
  }
  return first!;
}

/** Each run of passes that answers the question, with what to say of an answer that gives it. */
function* conventions(
  { pass, msd }: RadixQuestion,
  keys: Keys,
  whole: PassTrace,
): Generator<[Trace<Dealt>, string]> {
  const asked = Math.min(pass ?? Infinity, whole.steps.length);
  const praise = pass ? `Pass ${asked} is right.` : "Every pass is right.";
  yield [
    { ...whole, steps: whole.steps.slice(0, asked), lastIsEnough: !!pass, isOneState: !!pass },
    praise,
  ];
  const plain = { ...whole, next: undefined, mistakes: [], describe: undefined };
  const withSpares = (steps: PassTrace["steps"]): PassTrace["steps"] => {
    const { order, place, groups } = steps.at(-1)!.state.counts!;
    const count = Math.min(MOST_SPARE_PASSES, Math.floor(1e6 / order.length));
    const spares = Array.from({ length: count }, (_, i) => {
      const at = msd && place !== "sign" && place > i ? place - i - 1 : keys.width;
      const buckets = deal(order, (key) => digitAt(keys, key, at) ?? "");
      return { ...whole.stepOf({ place: at, buckets, order, groups }), isOptional: true };
    });
    return [...steps, ...spares];
  };
  const steps = whole.steps.map((step, i) => ({ ...step, isOptional: !!pass && i + 1 !== asked }));
  yield [{ ...plain, steps }, praise];
  yield [{ ...plain, steps: withSpares(steps) }, praise];
  if (!keys.signed || msd || pass) return;
  const otherWay = "Every pass is right, by one of the other ways to handle negative numbers.";
  for (const passes of otherSignedMethods(keys)) {
    const others = passes.map(whole.stepOf);
    yield [{ ...plain, steps: others }, otherWay];
    yield [{ ...plain, steps: withSpares(others) }, otherWay];
  }
}

/** Does it reach the sorted list too soon, by giving a later pass at this step? */
function skips({ steps }: Trace<Dealt>, claims: Claim[], step: number): boolean {
  const theirs = claims.flatMap(({ column, step, value }) =>
    column === "order" && step !== "start" ? String(value) : [],
  );
  const later = steps.slice(step).map(({ state }) => String(state.order));
  return (
    claims.every(({ column }) => column === "order") &&
    theirs.length < steps.length &&
    theirs.at(-1) === later.at(-1) &&
    later.includes(theirs[step - 1])
  );
}

/** With `--counts`, a pass needs its counts, and its start indexes or running totals. */
function tableLeftOut(trace: Trace<Dealt>, claims: Claim[], { words }: Keys): Marking | undefined {
  const needs = { count: ["counts"], "start index": ["starts", "ends"] };
  for (const [need, names] of Object.entries(needs)) {
    const columns = trace.columns.map((one) => ({ ...one, isExtra: !names.includes(one.name) }));
    const { step, steps } = grade({ ...trace, columns }, claims);
    const message = `Pass ${step} needs the ${need} of each ${words ? "letter" : "digit"}.`;
    if (step) return wrong(message, { step, steps, partial: true });
  }
}
