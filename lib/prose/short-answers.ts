// Drafts of the answers that are a count or a few values.
import { linesOf } from "../input/lines.js";
import { withoutListMarkers } from "../input/tidy.js";
import { valueFinder } from "../input/value-finder.js";
import type { QueueOperation } from "../topics/queue/trace.js";
import { DIRECTION, isBackward } from "../trace/result-terms.js";
import type { Draft } from "./drafts.js";

/** Words that change nothing. Any other could, as "not" and "or" do. */
const FILLER =
  "a|all|altogether|and|answer|are|exactly|i|in|is|it|makes?|made|my|needs?|needed|number|of|so|takes?|the|then|there|think|total";

export function draftCount(_: unknown, written: string): Draft[] {
  const units = "calls?|costs?|moves?|single|stack|operations?|ops|steps?";
  const marks = /-+>|^- |^ ?=|[^\p{L}\p{N}\n,.=+*×/^<≤≥≠~?-]/gmu;
  const bare = without(`${FILLER}|${units}`, written).replace(marks, " ");
  return [{ text: bare.trim(), setAside: [] }, ...conclusion(written, /^([\d,]+) [a-z ]+\.$/)];
}

export function draftArray(_: unknown, written: string): Draft[] {
  const words = "steps?|dp|table|memo|array|entry|entries|index|k|n|piles?|values?|moves?";
  const bare = without(`${FILLER}|${words}`, written)
    .replace(/[[(](\d+)[\])] ?[=:]?(?= ?\d)/g, "$1:")
    .replace(/^ ?[:=]|[^\p{L}\d\n:=.)+*×/^<≤≥≠~?]|(?<!^\d+)[.)](?!\d)/gmu, " ");
  return [{ text: bare.trim(), setAside: [] }, ...conclusion(written, /^The entries: (.*)/)];
}

export function draftStacks(operations: QueueOperation[], written: string): Draft[] {
  const find = valueFinder(operations.flatMap((one) => (one.op === "push" ? one.value : [])));
  const [{ text, setAside } = { text: written, setAside: [] }] = conclusion(
    written,
    /^(Bottom first: .*)/,
  );
  const lines = withoutListMarkers(linesOf(text).map((line) => line.text));
  const label = /\b(?:stack[ _]?)?(in|out)(?:put|box)?(?:[ _]?stack)?\b/i;
  const direction = new RegExp(DIRECTION, "gi");
  const ways = new Set(text.match(direction)?.map(isBackward));
  const parts = lines.join("\n").replace(direction, " ").split(label);
  const valuesIn = (part: string): string[] =>
    (part.match(/(?:(?!-*>)[^\s,;:=|()[\]{}"→>])*[^\s,;:=|()[\]{}"→>.-]/g) ?? []).flatMap(
      (word) => {
        if (find(word) !== undefined) return word;
        if (/^(?:and|answer|the|is|holds|has|contains|stacks?|empty|none|nothing|∅)$/i.test(word))
          return [];
        return [...word].every((one) => find(one) !== undefined) ? [...word] : word;
      },
    );
  // Under two labels side by side, the values could belong to either.
  const isSideBySide = lines.slice(0, -1).some((line) => line.split(label).length > 3);
  if (parts.length !== 5 || ways.size > 1 || valuesIn(parts[0]).length > 0 || isSideBySide)
    return [];
  const stacks = [1, 3].map((at) => {
    const values = ways.has(true) ? valuesIn(parts[at + 1]).reverse() : valuesIn(parts[at + 1]);
    return `${parts[at].toLowerCase()}${ways.size > 0 ? ", bottom first" : ""}: ${values.join(" ") || "[]"}`;
  });
  return [{ text: stacks.join("\n"), setAside }];
}

/** The square that a knight goes to next. */
export function draftSquare(_: unknown, written: string): Draft[] {
  const bare = without(`${FILLER}|square|next|to|goes|knight`, written)
    .replace(/\brow (\d+)\W+col(?:umn)? /i, "$1,")
    .replace(/^[12][.)] /gm, "");
  const tokens = bare.match(/(?<![\d>-])-\d+|\d+(?:\.\d+)?|[\p{L}+*×/^<≤≥≠~?]/gu) ?? [];
  if (tokens.length === 2) return [{ text: `(${tokens})`, setAside: [] }];
  return conclusion(written, /^((?:\(\d+,\d+\)(?:,| or)? ?)+)\.$/).map((draft) => ({
    ...draft,
    text: `Any of: ${draft.text.replace(" or", "")}`,
  }));
}

/** Each line without these words. */
function without(words: string, written: string): string {
  const pattern = new RegExp(String.raw`(?<!\p{L})(?:${words})(?!\p{L})`, "giu");
  return linesOf(written)
    .map(({ text }) => text.replace(pattern, " ").replace(/ +/g, " ").trim())
    .join("\n");
}

/** A worked answer has a heading, then its conclusion, and then the working. */
function conclusion(written: string, pattern: RegExp): Draft[] {
  const [heading, line, ...working] = linesOf(written);
  const text = line && pattern.exec(line.text)?.[1];
  if (!text || !/^[ *]*(?:# |={3})/m.test(written)) return [];
  return [{ text, setAside: [heading, ...working].map((one) => one.text) }];
}
