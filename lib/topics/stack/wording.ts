import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { COUNT, countIn, listsIn } from "../../input/prose.js";

/** What a question's wording fixes. The lists are still text. */
export interface Stated {
  pushes?: string;
  capacity?: number;
  ask?: "impossible" | "possible" | "capacity";
}

const PUSH = /\b(?:push|input|insert|enter|arriv)/i;

export function statedIn(wording: string, pushes?: string): Stated {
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
  return { pushes: pushes ?? lists[0]?.text ?? rangeIn(wording), capacity, ask: askedIn(wording) };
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

function askedIn(wording: string): Stated["ask"] {
  if (/\b(?:least|minim\w+|smallest)\b[^.?]{0,30}\b(?:capacity|size|depth)/i.test(wording)) {
    return "capacity";
  }
  const question = /\b(?:which|select|choose|circle)\b[^?]*/i.exec(wording)?.[0];
  if (!question) return undefined;
  if (/\b(?:not|never|cannot|impossible|invalid|illegal)\b|n't/i.test(question))
    return "impossible";
  return /\b(?:can|could|may|possible|valid|legal)\b/i.test(question) ? "possible" : undefined;
}
