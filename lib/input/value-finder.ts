import type { Value } from "./value.js";

/** Makes a function that says which of these values a word in someone's answer stands for. */
export function valueFinder(values: readonly Value[]): (word: string) => Value | undefined {
  const exact = new Map(values.map((value) => [String(value), value]));
  const loose = new Map(values.map((value) => [String(value).toLowerCase(), value]));
  return (word) =>
    exact.get(word) ??
    loose.get(
      word
        .toLowerCase()
        .replace(/^(["'])(.+)\1$/, "$2")
        .replace(/^\+?(-?)0*(?=\d+$)/, "$1"),
    );
}
