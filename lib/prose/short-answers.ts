// Drafts of the answers that are a count or a few values.
import { linesOf } from "../input/lines.js";
import type { Draft } from "./drafts.js";

/** Words that change nothing. Any other could, as "not" and "or" do. */
const FILLER =
  "a|all|altogether|and|answer|are|exactly|i|in|is|it|makes?|made|my|needs?|needed|number|of|so|takes?|the|then|there|think|total";

export function draftCount(_: unknown, written: string): Draft[] {
  const units = "calls?|costs?|moves?|single|stack|operations?|ops|steps?";
  const bare = without(`${FILLER}|${units}`, written).replace(
    /^[^\p{L}\d\n<≤≥≠~?-]+|[!()]/gmu,
    " ",
  );
  return [{ text: bare.trim(), setAside: [] }, ...conclusion(written, /^([\d,]+) [a-z ]+\.$/)];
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
  if (!text || !(line.isUnderRule || /^\s*#/.test(written))) return [];
  return [{ text, setAside: [heading, ...working].map((one) => one.text) }];
}
