/** With one of these, a line may be part of the answer. */
const TELLING =
  /[^\p{L}\s,.:()'&/-]|\b(?:\w*possible|\w*valid|yes|no|not|\w+n't|can|cannot|could|occurs?|works|fails|\w+able(?<!table|stable)|never|none|true|false|unchanged|same|empty|undo|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty|twice)\b|(?<!')\b\p{L}\b/iu;
const MOST_TITLE_WORDS = 8;

/** Is this line short, and silent on the answer? */
export function looksLikeTitle(line: string): boolean {
  return !TELLING.test(line) && line.split(/\s+/).length <= MOST_TITLE_WORDS;
}
