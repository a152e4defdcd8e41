import type { Picture } from "./picture.js";

/** A written answer as data. Its strings are plain text; each writer escapes them. */
export interface Answer {
  kind: "answer";
  title: string;
  blocks: Block[];
  /** The verdict, the trace and one sentence of reason, for `inBrief`. */
  brief?: () => Block[];
  /** In print. */
  startsPage?: boolean;
  /** What the JSON format prints. Long lists may be iterables, which are streamed. */
  data: () => object;
  /** JSON from which a page plays the run that the answer sets out. */
  recordings?: object[];
}

export type Block =
  Paragraph | Heading | Table | Listing | Picture | Steps | Hidden | Room | Answer;

export type Text = Span | Span[];
export type Span = string | { style: "strong" | "code" | "mark" | "faint" | "whole"; text: string };

export interface Paragraph {
  kind: "paragraph";
  text: Text;
  /** Set on a verdict, which stands out from the working. */
  tone?: Tone;
}
export type Tone = "good" | "bad" | "neutral";

export interface Heading {
  kind: "heading";
  text: string;
}

export interface Table {
  kind: "table";
  head: string[];
  rows: Text[][];
  /** For cells that hold lists, which may happen to be one number long. */
  leftAligned?: boolean;
}

/** Fixed-width lines, made on demand because there may be millions. */
export interface Listing {
  kind: "listing";
  lines: () => Iterable<string>;
  /** For someone's own text: more backticks than it has in a row, so that it cannot end its block. */
  fence?: string;
}

/** The frames of one process. A page steps through them; elsewhere they stand in a row. */
export interface Steps {
  kind: "steps";
  frames: Picture[];
}

/** Shown only on request, where the format allows. */
export interface Hidden {
  kind: "hidden";
  summary: string;
  blocks: Block[];
}

/** A question, and space to answer it by hand. In print they stay on one page. */
export interface Room {
  kind: "room";
  blocks: Block[];
  lines: number;
}

export const strong = (text: string): Span => ({ style: "strong", text });
export const code = (text: string): Span => ({ style: "code", text });
export const mark = (text: string): Span => ({ style: "mark", text });
export const faint = (text: string): Span => ({ style: "faint", text });

export const paragraph = (...text: Span[]): Paragraph => ({ kind: "paragraph", text });
export const verdict = (tone: Tone, ...text: Span[]): Paragraph => ({
  kind: "paragraph",
  text,
  tone,
});
export const heading = (text: string): Heading => ({ kind: "heading", text });
export const grid = (head: string[], rows: Text[][]): Table => ({ kind: "table", head, rows });
export const listing = (text: string): Listing => ({
  kind: "listing",
  lines: () => text.split("\n"),
  fence: text.match(/`{3,}/g)?.sort().at(-1)!.concat("`"),
});
export const room = (lines: number, blocks: Block[]): Room => ({ kind: "room", blocks, lines });
/** A titled part of a document, with no data of its own. */
export const section = (title: string, blocks: Block[]): Answer => ({
  kind: "answer",
  title,
  blocks,
  data: () => ({}),
});
export const steps = (frames: Picture[]): Steps => ({ kind: "steps", frames });

export function spansOf(text: Text): Span[] {
  return Array.isArray(text) ? text : [text];
}

export function plainText(text: Text): string {
  return spansOf(text)
    .map((span) => (typeof span === "string" ? span : span.text))
    .join("");
}

/** Columns of numbers line up on the right. */
export function numericColumns({ head, rows, leftAligned }: Table): boolean[] {
  return head.map(
    (_, column) =>
      !leftAligned && rows.every((row) => /^(-?\d[\d,.]*%?|…|)$/.test(plainText(row[column]))),
  );
}
