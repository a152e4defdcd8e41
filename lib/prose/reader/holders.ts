// A list with a label that says what holds it, such as "stack, top first = (2, 1)".

const HOLDS = "is|holds|has|contains|becomes|now|was|be|still|ends|stays|remains|reads";
const GLOSS = String.raw`(?: ?\([^()\d]{1,60}\)|, [\p{L} ]{1,30}(?=:))?`;
const LINK = String.raw`(?: (?:will|would|then|${HOLDS})){0,3}(?: ?[:=→] ?| ?(?=[\[{])|(?<=${HOLDS}|\((?:stack|queue|size)|^stack|^queue) )`;

/** Its groups are the whole label and the list. */
export function heldPattern(labels: string, list: string): string {
  return `((?:${labels})${GLOSS}${LINK})(${list})`;
}

/** A table's cell in those words. Its header may say which way round it is written. */
export function heldCell(name: string, cell: string, header: string): string {
  const isWhole = /^[[({<]|^\W*(?:empty|none|nothing|null|nil)?\W*$/i.test(cell);
  const gloss = header.replace(/[()\d]|^(?:final|left|remain)/gi, " ").slice(-58);
  return `; ${name} (${gloss}): ${isWhole ? cell : `[${cell}]`}`;
}
