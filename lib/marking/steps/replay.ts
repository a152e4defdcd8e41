// Reads a recording, for the trace table and for a page's player.
import { INNER } from "../../cells/hooks.js";
import { grouped } from "../../document/wording.js";
import { CELL, NONE, type Recording, type StepEvent } from "./recording.js";

export interface StepView {
  event: StepEvent;
  /** Outermost first. */
  stack: FrameView[];
  top: FrameView;
  /** What happens at this step, as a sentence. */
  news: string;
  /** The value being returned, if there is one. */
  result?: string;
  /** The lines so far, and how many of them are new. */
  printed: string[];
  newlyPrinted: number;
  picture?: Recording["pictures"][number];
}

export interface FrameView {
  call: number;
  /** "hanoi(0, 1, 2, 3)" */
  title: string;
  source: string;
  line: number;
  variables: VariableView[];
}

export interface VariableView {
  name: string;
  text: string;
  isOutside: boolean;
  isChanged: boolean;
  /** Its text at the step before, if it had another. */
  was?: string;
}

export function viewOf(recording: Recording, index: number): StepView {
  const { steps, frames, variables, gaps } = recording;
  const [event, frame, printed, picture, text] = steps[index];
  const before = gaps[index] ? undefined : steps[index - 1];
  const earlier = new Map(framesOf(recording, before?.[1] ?? NONE).map((one) => [one[0], one]));
  const stack = framesOf(recording, frame).map(([call, line, , ...held]): FrameView => {
    const past = earlier.get(call)?.slice(3);
    // A call may use an outside variable, and have one of its own by the same name.
    const keyOf = (one: number): string => `${variables[one][0]} ${!variables[one][2]}`;
    const old = new Map(past?.map((one) => [keyOf(one), variables[one][1]]));
    return {
      call,
      title: titleOf(recording, call),
      source: recording.sources[recording.functions[recording.calls[call][0]][1]],
      line,
      variables: held.map((one) => {
        const [name, text, isOutside = false] = variables[one];
        const wasHidden = old.has(`${name}${INNER} true`);
        const isChanged = past !== undefined && !wasHidden && old.get(keyOf(one)) !== text;
        return {
          name,
          text,
          isOutside,
          isChanged,
          was: isChanged ? old.get(keyOf(one)) : undefined,
        };
      }),
    };
  });
  const top = stack.at(-1)!;
  const isBack = before?.[0] === "return" && frames[before[1]][2] !== NONE && before[4];
  const lead = gaps[index]
    ? `About ${grouped(Number(gaps[index].toPrecision(2)))} lines later. `
    : isBack && event === "line"
      ? `${titleOf(recording, frames[before[1]][0])} gave ${before[4]}. `
      : "";
  return {
    event,
    stack,
    top,
    news: lead + newsOf(event, top, text),
    result: event === "error" ? undefined : text,
    printed: recording.printed.slice(0, printed),
    newlyPrinted: printed - (steps[index - 1]?.[2] ?? 0),
    picture: recording.pictures[picture],
  };
}

export function titleOf({ calls, functions }: Recording, call: number): string {
  const [fn, args] = calls[call];
  const [name] = functions[fn];
  return name === CELL ? name : `${name}(${args})`;
}

/** A frame and those that wait for it, outermost first. */
export function framesOf({ frames }: Recording, frame: number): Recording["frames"] {
  const stack: Recording["frames"] = [];
  // A caller is stored first, so a damaged recording cannot send this round in a circle.
  for (let at = frame, limit = Infinity; at !== NONE && at < limit; at = frames[at][2]) {
    stack.push(frames[(limit = at)]);
  }
  return stack.reverse();
}

function newsOf(event: StepEvent, { title, line }: FrameView, text?: string): string {
  if (event === "call") return `${title} is called.`;
  if (event === "line") return `Line ${line} is next.`;
  if (event === "error") return `Line ${line} throws an error: ${text}`;
  if (event === "recall") return `${title} gave ${text} before, so the check does not repeat it.`;
  if (title === CELL) return text ? `The cell ends, and gives ${text}.` : "The cell ends.";
  return text ? `${title} returns ${text}.` : `${title} returns.`;
}
