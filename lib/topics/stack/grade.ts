import { counted, listed, spaced } from "../../document/wording.js";
import { isSame } from "../../input/value.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { onlyFullReversal } from "./mistakes.js";
import type { PopQuestion } from "./read.js";
import { everHolds, weigh } from "./reason.js";
import { NAMES, Replay, shown } from "./replay.js";
import { tracePops, type PopTrace } from "./solve.js";
import type { Argument } from "./statements.js";

/** How an answer was read, and the lines of it that were not marked. */
export interface Notes {
  read: string[];
  setAside: string[];
}

export function gradePops({ pops, pushes, capacity }: PopQuestion, argument: Argument): Marking {
  const trace = tracePops(pops, pushes, capacity);
  const { possible, least } = argument;
  const notes: Notes = { read: [], setAside: [] };
  if (least !== undefined) notes.read.push(`Least capacity: ${least}`);
  if (least !== undefined && trace.possible && least !== trace.depth) {
    const advice = least < trace.depth ? "is too small" : "will do, but so will a smaller one";
    const message = `A capacity of ${least} ${advice}. Make the operations, and count the most values held at once.`;
    return wrong(message, { step: 1, ...notes });
  }
  const marking = { ...gradePrintout(trace, capacity, argument, notes), ...notes };
  const isCorrect = marking.verdict === "correct";
  if (least === undefined && (possible !== undefined || isCorrect))
    notes.read.unshift(`Verdict: ${possible === false ? "impossible" : "possible"}`);
  if (least !== undefined && isCorrect) marking.message = `The least capacity is ${least}.`;
  return marking;
}

/** Marks a verdict on one printout, with whatever working and reasons come with it. */
export function gradePrintout(
  trace: PopTrace,
  capacity: number | undefined,
  argument: Argument,
  notes: Notes,
): Marking {
  const { possible = true, least, said } = argument;
  const replay = new Replay(trace, capacity);
  const fault = followWorking(trace, replay, argument, notes);
  if (fault) return fault;
  const [made, next] = [replay.made.length, trace.pops[replay.printed]];
  const step = made + 1;
  const stop = `so far so good. But your operations stop before ${next} is printed.`;
  if (argument.possible === undefined && next !== undefined)
    return wrong(`There is no verdict yet, and ${stop} Go on, or say what blocks it.`, { step });
  if (possible !== trace.possible) return wrongVerdict(trace, argument, step);

  const reasons = said.filter((item) => item.kind === "reason");
  const weighed = reasons.flatMap((reason) => {
    const one = weigh(reason, trace, capacity);
    return one ? { ...one, isOfBlock: reason.says === "above" || reason.says === "top" } : [];
  });
  notes.read.push(...weighed.map(({ words }) => `Reason: ${words}`));
  const top = said.filter((item) => item.kind === "state").findLast(({ held }) => held === "top");
  const showsBlock =
    made === trace.operations.length && isSame(top?.values ?? [], [trace.blocked?.top]);
  const isProven = possible
    ? next === undefined
    : showsBlock || weighed.some(({ isProof }) => isProof);
  // With no true block beside it, something that is merely so on the way is a false block.
  const needsBlock = !isProven && trace.blocked && !trace.overflow;
  const untrue =
    weighed.find(({ isProof, isTrue }) => !isProof && !isTrue) ??
    weighed.find(({ isOfBlock }) => needsBlock && isOfBlock);
  const verdict = `It is ${possible ? "possible" : "impossible"}`;
  if (untrue) {
    const advice = trace.blocked
      ? " Follow the operations until the value you want is buried."
      : "";
    return wrong(`${verdict}, but ${untrue.problem}.${advice}`, { step, partial: true });
  }
  if (possible && made > 0 && !isProven && least === undefined)
    return wrong(`It is possible, and ${stop}`, { step });

  const truths = { operation: made, push: replay.pushed, pop: replay.printed };
  for (const { unit, count, line } of said.filter((item) => item.kind === "total")) {
    const inWords = (n: number): string => counted(n, unit, unit === "push" ? "pushes" : undefined);
    notes.read.push(`Total: ${inWords(count)}`);
    // The operation that cannot be made may be counted.
    if (count === truths[unit] || (!possible && unit === "operation" && count === step)) continue;
    const message = `Line ${line.number} counts ${count}, but it takes ${inWords(truths[unit])}.`;
    return wrong(message, { step, code: "false-statement" });
  }
  if (isProven) return { ...correct(provenBy(trace)), reason: "checked" };
  const hasMore = made > 0 || reasons.length > 0 || least !== undefined;
  const block = trace.overflow ? "does not fit" : "is wanted and what lies on it";
  const needed = possible ? "show the pushes and pops that print it" : `say which value ${block}`;
  const unmarked = hasMore ? "Only that verdict was marked, not the rest of what you wrote. " : "";
  return {
    ...correct(`${verdict}. ${unmarked}For full marks, ${needed}.`),
    reason: hasMore ? "unchecked" : "none",
  };
}

/** Makes their operations and checks their states, as far as the first fault. */
function followWorking(
  trace: PopTrace,
  replay: Replay,
  { possible, said }: Argument,
  { read, setAside }: Notes,
): Marking | undefined {
  const ops = said.flatMap((item) => (item.kind === "operation" ? item.op : []));
  const pushesFirst = !ops.includes("push", ops.includes("pop") ? ops.indexOf("pop") : Infinity);
  // Working for "impossible" may go on to what cannot be done, or to what is printed instead.
  const most = possible === false && !trace.possible ? trace.operations.length : Infinity;
  let isEver: ReturnType<typeof everHolds> | undefined;
  const checked = new Set<string>();
  let [written, beside, fault]: [number, number?, Marking?] = [0];
  for (const item of said) {
    if (item.kind !== "state") beside = item.kind === "operation" ? item.line.number : undefined;
    if (item.kind === "operation") written++;
    if (beside !== undefined && written > most) {
      if (setAside.at(-1) !== item.line.text) setAside.push(item.line.text);
    } else if (item.kind === "operation") fault = replay.make(item.op, item.value, pushesFirst);
    else if (item.kind === "state") {
      const { held, values, first, line } = item;
      checked.add(NAMES[held]);
      const isRestated =
        held === "input"
          ? isSame(values, trace.pushes)
          : held === "output" && line.number !== beside && isSame(values, trace.pops);
      if (beside !== undefined) fault = isRestated ? undefined : replay.check(item);
      else {
        const ways = { bottom: values, top: values.toReversed() };
        if ((first ? [ways[first]] : Object.values(ways)).some((isEver ??= everHolds(trace))))
          continue;
        const message = `Line ${line.number} gives the stack as ${shown(values)}, which it never is.`;
        fault = wrong(message, { step: replay.made.length + 1 });
      }
    }
    if (fault) break;
  }
  if (replay.made.length > 0)
    read.push(`Operations: ${spaced(replay.made.map((made) => `${made},`)).slice(0, -1)}`);
  if (checked.size > 0) read.push(`Also checked: ${listed([...checked])}`);
  return fault;
}

function provenBy({ blocked, overflow }: PopTrace): string {
  if (overflow)
    return `It is impossible: when ${overflow.wanted} is wanted, ${overflow.value} does not fit.`;
  return blocked
    ? `It is impossible: when ${blocked.wanted} is wanted, ${blocked.top} lies on it.`
    : "Those operations print it.";
}

function wrongVerdict(trace: PopTrace, { said }: Argument, step: number): Marking {
  if (!trace.possible) {
    const until = trace.overflow ? "a value does not fit" : "the value you want is buried";
    return wrong(`It is not possible. Follow the pushes and pops until ${until}.`, { step });
  }
  const expectsReversal =
    !isSame(trace.pops, trace.pushes.toReversed()) &&
    said.some((item) => item.kind === "reason" && item.says === "not reversed");
  const message =
    "It is possible. Push until the value you want is on top, then pop it, and repeat.";
  return diagnosed(wrong(message, { step }), expectsReversal ? onlyFullReversal : undefined);
}
