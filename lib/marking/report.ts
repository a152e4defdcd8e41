import { strong, verdict, type Answer, type Tone } from "../document/model.js";
import { display } from "../document/display.js";
import { bundleOf } from "../document/show.js";
import type { Marking } from "./marking.js";
import { RESULT_TYPE, type Result, type ResultRecord } from "./result.js";

const headlines: Record<Marking["verdict"], [Tone, string]> = {
  correct: ["good", "Correct."],
  wrong: ["bad", "Wrong."],
  unreadable: ["neutral", "Unreadable."],
  "not-attempted": ["neutral", "This is not attempted yet."],
};

/** A marking as something to show or print. */
export function markingAnswer(marking: Marking, title: string = ""): Answer {
  const { evidence = [] } = marking;
  const [tone, headline] = headlines[marking.verdict];
  const lead = strong(`${marking.partial ? "Partly right." : headline} `);
  const blocks = [verdict(tone, lead, marking.message), ...evidence];
  return { kind: "answer", title, blocks, data: () => resultOf(marking) };
}

export function resultOf({ verdict, message, step, mistake, partial, line }: Marking): Result {
  return { verdict, message, step, mistake, partial, line };
}

/** Shows a marking in a cell, with the record that a hand-in's summary is made from. */
export function report(id: string, title: string, marking: Marking | Promise<Marking>): void {
  const bundle = (settled: Marking): ReturnType<typeof bundleOf> => ({
    ...bundleOf(markingAnswer(settled)),
    [RESULT_TYPE]: { version: 1, id, title, ...resultOf(settled) } satisfies ResultRecord,
  });
  display(marking instanceof Promise ? marking.then(bundle) : bundle(marking));
}
