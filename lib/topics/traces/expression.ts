// What infix and postfix expressions share: their tokens, and a picture of a stack.
import {
  label,
  SLOT_HEIGHT,
  stackShapes,
  tileWidth,
  type Picture,
} from "../../document/picture.js";
import { GAP, grouped, quoted, shortened } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { tidy } from "../../input/tidy.js";

export const MOST_TOKENS = 200;
const MOST_DRAWN = 8;

export const precedence = new Map(
  Object.entries({ "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3 }),
);

/** Other ways to write an operator. */
export const aliases: Record<string, string> = { "×": "*", "·": "*", "÷": "/", "↑": "^", $: "^" };

export const OPERAND = /^(?:\d+(?:\.\d+)?|\p{L}[\p{L}\d_]*)$/u;

/** `word` matches an operand. Anything else but a space or a comma is a token by itself. */
export function tokensIn(text: string, word: string): string[] {
  const tokens = tidy(text).match(new RegExp(String.raw`${word}|[^\s,]`, "gu")) ?? [];
  if (tokens.length === 0) throw new InputError("There is no expression.");
  if (tokens.length > MOST_TOKENS) {
    throw new InputError(
      `There are ${grouped(tokens.length)} tokens, past the limit of ${MOST_TOKENS}.`,
    );
  }
  return tokens.map((token) => (Object.hasOwn(aliases, token) ? aliases[token] : token));
}

export function badToken(tokens: string[], at: number, fault: string): InputError {
  return new InputError(`${quoted(tokens[at])}, at token ${at + 1}, ${fault}.`);
}

/** The stack, with what is new in it picked out, and a line of text beside it. */
export function drawStack(stack: string[], before: string[] = stack, beside: string = ""): Picture {
  const texts = shortened(stack, MOST_DRAWN, GAP);
  const [width, room] = [tileWidth(texts, 44), Math.max(4, texts.length)];
  const floor = room * SLOT_HEIGHT + 8;
  const isNew = stack.at(-1) !== before[stack.length - 1];
  const look = (_: string, i: number): "active" | "plain" =>
    isNew && i === texts.length - 1 ? "active" : "plain";
  // A caption is only as wide as its picture, so a lone stack gets margins.
  const [margin, more] = beside ? [0, tileWidth([beside])] : [36, 36];
  return {
    kind: "picture",
    width: margin + width + 12 + more,
    height: floor + 22,
    shapes: [
      ...stackShapes(texts, { corner: [margin + 3, floor], width, room }, look),
      label([margin + 6 + width / 2, floor + 12], "stack", { size: 11, colour: "grey" }),
      ...(beside ? [label([width + 12 + more / 2, floor - 10], beside)] : []),
    ],
    description: `The stack, from the bottom: ${stack.join(" ") || "empty"}. ${beside}`.trim(),
  };
}
