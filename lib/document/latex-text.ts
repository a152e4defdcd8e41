const LONGEST_UNBROKEN = 24;

/** Each of these works in LaTeX's default font encoding and in T1. */
// prettier-ignore
const symbols: Record<string, string> = {
  "\\": "\\textbackslash{}", "{": "\\{", "}": "\\}", "%": "\\%", "&": "\\&", "#": "\\#",
  "_": "\\_", "$": "{\\char36}", "^": "\\^{}", "~": "\\~{}", "<": "\\textless{}",
  ">": "\\textgreater{}", "|": "\\textbar{}", '"': "\\texttt{\\char34}", "`": "\\`{}",
  "[": "{[}", "]": "{]}", "*": "{*}",
  "−": "$-$", "×": "$\\times$", "÷": "$\\div$", "→": "$\\rightarrow$", "←": "$\\leftarrow$",
  "Θ": "$\\Theta$", "≤": "$\\le$", "≥": "$\\ge$", "²": "$^2$", "³": "$^3$", "ⁿ": "$^n$", "…": "\\dots{}",
  "–": "--", "—": "---", "‘": "`{}", "’": "'{}", "“": "``", "”": "''", "£": "\\pounds{}",
  "ß": "\\ss{}", "ø": "\\o{}", "Ø": "\\O{}", "æ": "\\ae{}", "Æ": "\\AE{}", "œ": "\\oe{}",
  "∞": "$\\infty$", "Œ": "\\OE{}", "ł": "\\l{}", "Ł": "\\L{}", "ı": "\\i{}",
};

// prettier-ignore
const accents: Record<string, string> = {
  "\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0304": "=", "\u0306": "u",
  "\u0307": ".", "\u0308": '"', "\u030A": "r", "\u030B": "H", "\u030C": "v", "\u0327": "c",
};

/** Any text as LaTeX that prints it. A letter that pdflatex has no font for shows as its code. */
export function escapeLatex(text: string): string {
  return text
    .replace(/\s/g, " ")
    .replace(/\S+/g, (word) =>
      (word.match(new RegExp(`.{1,${LONGEST_UNBROKEN}}`, "gu")) ?? [])
        .map(escapeCharacters)
        .join("\\allowbreak{}%\n"),
    );
}

export function escapeCharacters(text: string): string {
  // A doubled hyphen, comma or quote would be joined into another sign.
  return text.replace(/([-,'])(?=\1)|[^ A-Za-z\d.,:;!?()+=/@'-]/gu, (character, doubled) => {
    if (doubled) return `${character}{}`;
    if (character in symbols) return symbols[character];
    const [letter, accent, ...more] = character.normalize("NFD");
    if (/[A-Za-z]/.test(letter) && accent in accents && more.length === 0) {
      return `\\${accents[accent]}{${letter}}`;
    }
    return `{[}U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}{]}`;
  });
}
