/** A cell whose last call ends in a template literal of the reader's plain text, and any options. */
export interface WrittenAnswer {
  before: string;
  text: string;
  after: string;
}

// A literal with a `${…}` or an escape such as `\n` is code, and is left to the editor.
const lastLiteral =
  /(?<=[(,]\s*)`((?:[^`\\$]|\\[`\\$]|\$(?!\{))*)`(?=(?:\s*,\s*\{[^{}`]*\})?[\s,]*\)[\s;]*$)/;

export function readWrittenAnswer(source: string): WrittenAnswer | undefined {
  const match = lastLiteral.exec(source);
  if (!match) return undefined;
  return {
    before: source.slice(0, match.index),
    text: match[1].replace(/^\n/, "").replace(/\n$/, "").replace(/\\(.)/g, "$1"),
    after: source.slice(match.index + match[0].length),
  };
}

export function writeWrittenAnswer({ before, text, after }: WrittenAnswer): string {
  const escaped = text.replace(/[`\\]|\$(?=\{)/g, "\\$&");
  return `${before}\`\n${escaped && `${escaped}\n`}\`${after}`;
}
