/** Whether a cell may be answered without code. */
export function isAnswered(tags: readonly string[], source: string): boolean {
  if (tags.includes("practice") || tags.includes("written-answer")) return true;
  return tags.includes("exercise") && /\bcheck\("[^"]+", "\w?"\)/.test(source);
}
