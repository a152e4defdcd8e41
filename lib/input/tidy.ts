/** Undoes what word processors, PDFs and web pages do to pasted text. */
export function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uFEFF\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\u00AD]/g, "")
    .replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000]/g, " ")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/、/g, ",")
    .replace(/。/g, ".");
}

/** `->`, `-->`, `=>` and the printed arrows. */
export const ARROW = /(?:(?<![-=])(?:-+|=+)>|[→⟶⇒⟹➔➜➝➞↦])/g;

/** Takes the numbers or bullets off a list that has one on every line. */
export function withoutListMarkers(lines: string[]): string[] {
  const marker = /^\s*(?:(\d+)[.):]|[-*+•◦▪])\s+(?=\S)/;
  const marks = lines.map((line) => marker.exec(line));
  const first = Number(marks[0]?.[1]);
  const isList = marks.every((found, i) =>
    Number.isNaN(first) ? found && !found[1] : Number(found?.[1]) === first + i,
  );
  return lines.length > 1 && isList ? lines.map((line) => line.replace(marker, "")) : lines;
}
