import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { splitPasted, withoutMarks } from "../../topics/stack/pasted.js";
import type { StackQuestion } from "../../topics/stack/read.js";
import { isRun, vocabulary } from "../../topics/stack/run.js";
import { ON, type TopicOptions } from "../../topics/topic.js";
import { draftRun } from "./operations.js";
import { printoutInProse } from "./printout.js";
import type { QuestionDraft, Wording } from "./wording.js";
import { COUNT, countIn, isProse, listsIn } from "./words.js";

const PUSH = /\b(?:push|input|insert|enter|arriv)/i;

export const stack: Wording<StackQuestion> = {
  example:
    "The values 1 to 4 are pushed in order, with pops mixed in. Which printouts cannot occur?\n" +
    "a. 2 1 4 3\nb. 3 1 2 4\nc. 1 4 3 2",
  // A queue may be made of stacks.
  cues: /^(?![^]*queue)[^]*(?:stack|\bpushed\b|\bLIFO\b|\bpush ?\(s,|\bs\.push|--run)/i,
  /** Values that could be counted off, such as 3 1 2, are a printout rather than a list to sort. */
  looksLike(question) {
    if (question.kind !== "pops" || question.pushes) return true;
    const places = Array.from(question.pops, (value) =>
      typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : Number(value),
    ).sort((a, b) => a - b);
    return places.length > 2 && places.every((place, i) => place === places[0] + i);
  },
  draft(text, { run }) {
    if (!run && !isRun(text)) return draftPrintouts(withoutMarks(text));
    const draft = draftRun(text, vocabulary);
    return draft && { ...draft, options: { run: ON } };
  },
};

function draftPrintouts(text: string): QuestionDraft | undefined {
  const laidOut = splitPasted(text);
  const pasted = laidOut ?? printoutInProse(text);
  if (!pasted) return undefined;
  const wording = pasted.wording.join(" ; ");
  const named = "pops" in pasted ? pasted.pushes : undefined;
  const { pushes, capacity, ask } = statedIn(wording, named);
  const isTitle = pushes === named && !capacity && !ask && !isProse(wording);
  if (laidOut && isTitle) return undefined;
  return {
    input:
      "pops" in pasted
        ? pasted.pops
        : pasted.wording.reduce((rest, part) => rest.replace(part, "\n"), text).trim(),
    options: { pushes, capacity, ask },
  };
}

function statedIn(wording: string, pushes?: string): TopicOptions {
  const lists = pushes === undefined ? listsIn(wording) : [];
  if (lists.length > 1) {
    throw new InputError(
      `The wording holds more than one list: ${quoted(lists[0].text)} and ${quoted(lists[1].text)}. ` +
        "Keep only the order of the pushes and the sequences to judge.",
    );
  }
  const capacity = countIn(
    wording,
    String.raw`\b(?:capacity|(?:max\w*|stack(?: of)?) (?:size|depth|height))(?: of| is)? ?[=:]? ?${COUNT}`,
    String.raw`\b(?:holds?|keeps?|stores?|room for)(?: at most| only| up to| no more than| a maximum of) ${COUNT}`,
  );
  return {
    pushes: pushes ?? lists[0]?.text ?? rangeIn(wording),
    capacity: capacity?.toString(),
    ask: askedIn(wording),
  };
}

/** "0 through 9", "9 down to 0", "A to E" and "1, 2, …, 6". */
function rangeIn(wording: string): string | undefined {
  const found =
    /(?<![\w.])(?:(\d{1,4}|[A-Za-z])(?:, ?\w+)?,? ?(?:\.{2,3}|…),? ?|(\d{1,4}|[A-Za-z]) (?:through|(?:down |up )?to) )(\d{1,4}|[A-Za-z])\b/.exec(
      wording,
    );
  if (!found || !PUSH.test(wording)) return undefined;
  const ends = [found[1] ?? found[2], found[3]];
  const kinds = ends.map((end) =>
    end.replace(/\d+/, "0").replace(/[a-z]/, "a").replace(/[A-Z]/, "A"),
  );
  if (kinds[0] !== kinds[1]) return undefined;
  const [from, to] = ends.map((end) => (kinds[0] === "0" ? Number(end) : end.charCodeAt(0)));
  const codes = Array.from(
    { length: Math.abs(to - from) + 1 },
    (_, i) => from + i * Math.sign(to - from),
  );
  if (from < to && /\b(?:reverse|descending|decreasing) order/i.test(wording)) codes.reverse();
  return codes.map((code) => (kinds[0] === "0" ? code : String.fromCharCode(code))).join(" ");
}

function askedIn(wording: string): string | undefined {
  if (/\b(?:least|minim\w+|smallest)\b[^.?]{0,30}\b(?:capacity|size|depth)/i.test(wording)) {
    return "capacity";
  }
  const question = /\b(?:which|select|choose|circle)\b[^?]*/i.exec(wording)?.[0];
  if (!question) return undefined;
  if (/\b(?:not|never|cannot|impossible|invalid|illegal)\b|n't/i.test(question))
    return "impossible";
  return /\b(?:can|could|may|possible|valid|legal)\b/i.test(question) ? "possible" : undefined;
}
