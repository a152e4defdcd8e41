import { listing, paragraph, strong, verdict } from "../document/model.js";
import type { Answer, Block, Tone } from "../document/model.js";
import { GAP, quoted, shortened } from "../document/wording.js";
import { display } from "../document/display.js";
import { bundleOf } from "../document/show.js";
import type { Marking } from "./marking.js";
import { RESULT_TYPE, type Result, type ResultRecord } from "./result.js";

const MOST_LINES = 30;

const headlines: Record<Marking["verdict"], [Tone, string]> = {
  correct: ["good", "Correct."],
  wrong: ["bad", "Wrong."],
  unreadable: ["neutral", "Unreadable."],
  "not-attempted": ["neutral", "This is not attempted yet."],
};

/** A marking as something to show or print. */
export function markingAnswer(marking: Marking, title: string = ""): Answer {
  const { evidence = [], read, setAside, reason } = marking;
  const [tone, headline] = headlines[marking.verdict];
  const lead = strong(
    `${marking.partial ? "Partly right." : marking.deferred ? "Ready to hand in." : headline} `,
  );
  const opening =
    marking.exact === false ? asRead(marking) : [verdict(tone, lead, marking.message)];
  const offer =
    marking.verdict === "unreadable" && marking.draft
      ? [paragraph("If this is what you meant, give it as your answer:"), draftOf(marking)]
      : [];
  const blocks = [...opening, ...offer, ...evidence, ...howRead(marking)];
  const data = (): object => ({ ...resultOf(marking), read, setAside, reason });
  return { kind: "answer", title, blocks, data };
}

/** A draft is a guess, so it is shown first, and is never called wrong. */
function asRead(marking: Marking): Block[] {
  const draft = [paragraph("Your answer was read as:"), draftOf(marking)];
  if (marking.verdict === "correct")
    return [...draft, verdict("good", strong("Correct, as read. "), marking.message)];
  return [
    ...draft,
    verdict("neutral", strong("Is this what you meant? "), "If not, correct it and check again."),
    paragraph(strong("If it is: "), marking.message),
  ];
}

function draftOf({ draft = "" }: Marking): Block {
  return listing(shortened(draft.split("\n"), 2 * MOST_LINES, GAP).join("\n"));
}

function howRead({ read = [], setAside = [], draft }: Marking): Block[] {
  const part = (name: string, lines: string[]): Block[] =>
    lines.length > 0
      ? [paragraph(name), listing(shortened(lines, MOST_LINES, GAP).join("\n"))]
      : [];
  const blocks = [
    ...part("Marked:", draft ? [] : read),
    ...part("Set aside, and not marked:", setAside.map(quoted)),
  ];
  return blocks.length > 0 ? [{ kind: "hidden", summary: "How your answer was read", blocks }] : [];
}

export function resultOf(marking: Marking): Result {
  const { verdict, message, step, mistake, partial, line, draft, deferred, steps } = marking;
  const exact = verdict === "correct" || verdict === "wrong" ? (marking.exact ?? true) : undefined;
  return { verdict, message, step, mistake, partial, line, exact, draft, deferred, steps };
}

/** Shows a marking in a cell, with the record that a hand-in's summary is made from. */
export function report(id: string, title: string, marking: Marking | Promise<Marking>): void {
  const bundle = (settled: Marking): ReturnType<typeof bundleOf> => ({
    ...bundleOf(markingAnswer(settled)),
    [RESULT_TYPE]: {
      version: 1,
      id,
      title,
      ...resultOf(settled),
      form: settled.form,
    } satisfies ResultRecord,
  });
  display(marking instanceof Promise ? marking.then(bundle) : bundle(marking));
}
