import type { Span } from "./model.js";

const item = String.raw`(?:\(\d+,\d+\)|-?\d+|push \S+?|pop|peek|empty)`;
const sequence = new RegExp(
  String.raw`((?<![\w-])(?:[A-Z]\) )?${item}(?:,? ${item}){2,}(?!\w)[.?]?)`,
);

/** A question's text, with each list of numbers or operations kept on one line if it fits. */
export function withSequencesWhole(text: string): Span[] {
  return text.split(sequence).map((piece, i) => (i % 2 ? { style: "whole", text: piece } : piece));
}
