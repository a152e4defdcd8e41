// What a recording says of a run that was too long for it, or that went wrong.
import { counted } from "../../document/wording.js";
import type { Outcome } from "../run.js";
import { NONE, type Recording } from "./recording.js";

/** Deep enough to see which way the arguments are going. */
const RUNAWAY_DEPTH = 5;

/** `isCut` says that the run went on after the last step that there was room for. */
export function endingOf(
  { kind }: Outcome,
  { steps }: Recording,
  isCut: boolean,
): string | undefined {
  const stopped = `Recording stopped after ${counted(steps.length, "step")}.`;
  if (kind === "overflow") return `${stopped} The calls went on deeper until there was no room.`;
  if (kind === "endless" || kind === "slow") {
    return `${stopped} The code was still running long after that, so it was stopped too.`;
  }
  if (isCut) return `${stopped} The run was longer, so its middle is left out.`;
}

/** The step to look at first, where no judge has named one. */
export function faultStep({ kind }: Outcome, recording: Recording): number {
  const { steps, frames } = recording;
  let found = -1;
  if (kind === "overflow") {
    const depthOf = (frame: number): number => (frame === NONE ? 0 : 1 + depthOf(frames[frame][2]));
    // Of the calls that never returned.
    let frame = steps.at(-1)![1];
    while (depthOf(frame) > RUNAWAY_DEPTH) frame = frames[frame][2];
    found = steps.findIndex((step) => frames[step[1]][0] === frames[frame][0]);
  } else if (kind === "endless") {
    // If it ends by going round in a circle, the step that first closes the circle.
    const [first, second] = steps.flatMap((step, i) => (isSame(step, steps.at(-1)!) ? i : []));
    if (second !== undefined) {
      const period = second - first;
      found = second;
      while (found > period && isSame(steps[found - 1], steps[found - 1 - period])) found--;
    }
  }
  return found < 0 ? steps.length - 1 : found;
}

/** The step after which a variable first has this text. */
export function stepMaking(text: string, recording: Recording): number | undefined {
  const { steps, frames, variables, gaps } = recording;
  const found = steps.findIndex(([, frame]) =>
    frames[frame].slice(3).some((held) => variables[held][1] === text),
  );
  return found > 0 && !gaps[found] ? found - 1 : undefined;
}

function isSame(a: Recording["steps"][number], b: Recording["steps"][number]): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
