/** Valid in a name, on no keyboard, and invisible in a message that the engine builds from code. */
export const MARK = "\u034f";

/** The names that the compiler adds to a cell. */
export const [CELL, HOOKS, SITES, FRAME, EXIT, RETURNED, VALUE, SHARE, SHARE_VARIABLE, IMPORT] = [
  ...[..."chsfervxy"].map((letter) => `$${MARK}${letter}`),
  `import${MARK}`,
];

/** In a metered cell: the frame, or a stand-in for it, and its run. */
export const [PLACE, METER] = [`$${MARK}p`, `$${MARK}m`];

/** An error's message or stack, with each name as the learner typed it. */
export function asTyped(text: string): string {
  return text.replaceAll(MARK, "");
}
