// The exact form of an answer to several choices: their letters alone, or each with its verdict.
import { linesOf, Unreadable } from "../../input/lines.js";
import { entriesOf, type Entry } from "../../trace/entries.js";
import { phrase, type Phrase } from "../../trace/scan.js";
import { argumentOf, entryReader, FIELDS, isPossible, VERDICT } from "./parse.js";
import type { ChoiceQuestion } from "./read.js";
import type { Argument, Placed, Statement } from "./statements.js";

interface Named {
  kind: "named";
  letters: string[];
  possible: boolean;
  /** With no verdict, they answer what was asked. */
  isBare?: boolean;
}

/** What is said of each choice that is named. */
export function parseChoices(question: ChoiceQuestion, written: string): Map<string, Argument> {
  const { choices } = question;
  const values = new Set(choices.flatMap(({ pops, pushes }) => Array.from(pushes ?? pops)));
  const read = entryReader({ kind: "pops", pops: [...values] }, namePhrases(question));
  const isNumbered = /\d/.test(choices[0].letter);
  const items = entriesOf(written, FIELDS).flatMap((entry) => read(asLine(entry, isNumbered)));
  const isBare = (item: Statement | Named): boolean => item.kind === "named" && !!item.isBare;
  const odd = items.find((item) => isBare(item) !== isBare(items[0]));
  if (odd) throw new Unreadable(odd.line, "give a verdict for every letter, or for none");
  if (items.length === 0) throw new Unreadable(linesOf(written)[0], "it names no choice");

  const said = new Map<string, Placed<Statement>[]>();
  let open: Placed<Statement>[] | undefined;
  for (const item of items) {
    if (item.kind !== "named") {
      if (!open) throw new Unreadable(item.line, "which choice is it about?");
      open.push(item);
      continue;
    }
    const { letters, possible, line } = item;
    for (const letter of letters) {
      const [before] = said.get(letter) ?? [];
      if (!before) said.set(letter, [{ kind: "verdict", possible, line }]);
      else if (before.kind === "verdict" && before.possible !== possible)
        throw new Unreadable(line, `is ${letter} possible, or not? The answer says both`);
    }
    open = letters.length === 1 ? said.get(letters[0]) : undefined;
  }
  return new Map(
    choices.flatMap((choice) => {
      const own = said.get(choice.letter);
      return own ? [[choice.letter, argumentOf(choice, own, own[0].line)]] : [];
    }),
  );
}

/** A choice's label may have been taken for a row's first cell, or for a line's number. */
function asLine(entry: Entry, isNumbered: boolean): Entry {
  const [first, second] = entry.fields;
  if (entry.isRow && first?.name === "choice" && /^(?:possible|answer)$/.test(second?.name)) {
    const isReply = second.name === "possible" && /^(?:yes|no|true|false)$/i.test(second.text);
    const verdict = !isReply ? second.text : isPossible(second.text) ? "possible" : "impossible";
    const named = { name: "", text: `${first.text}: ${verdict}` };
    return { ...entry, fields: [named, ...entry.fields.slice(2)] };
  }
  if (!isNumbered || entry.number === undefined || !first) return entry;
  const named = { ...first, text: `${entry.number}: ${first.text}` };
  return { ...entry, fields: entry.fields.with(0, named) };
}

function namePhrases(question: ChoiceQuestion): Phrase<Named>[] {
  const { choices, ask } = question;
  const all = choices.map(({ letter }) => letter);
  const printouts = choices.map(({ pops }) => Array.from(pops).join().toUpperCase());
  const listOf = (one: string): string =>
    `${one}(?:(?:, ?| )${one}){0,999}(?:,? (?:and|&) ${one})?`;
  const one = `(?:${all.join("|")})\\b`;
  const list = `(?:choices? |options? )?(${listOf(`\\(${one}\\)`)}|${listOf(one)}|none|all)`;
  const named = (text: string, possible: boolean, isBare?: boolean): Named | undefined => {
    const isNone = /^none$/i.test(text);
    const letters =
      isNone || /^all$/i.test(text) ? all : text.toUpperCase().match(/\b(?!AND)\w+/g)!;
    // It may be a choice's own values.
    if (letters !== all && printouts.includes(letters.join())) return undefined;
    return { kind: "named", letters, possible: possible !== isNone, isBare };
  };
  const sweeping = (["none", "all"] as const).flatMap((word) => {
    const letter =
      question[word] && String.raw`(?:the answer is |choice |option )?\(?${question[word]}\b[.):]*`;
    const words = `${word} of (?:these|them|the above)`;
    const pattern = letter
      ? `^(?:${letter}(?: (?:${words}|${word}))?|${words})\\.?$`
      : `^${words}\\.?$`;
    return phrase(pattern, () => named(word, ask === "possible"));
  });
  return [
    ...sweeping,
    phrase(`${list}(?: is| are| ?[-:=]|[.)])? (${VERDICT})`, (text, verdict) =>
      named(text, isPossible(verdict)),
    ),
    phrase(`(${VERDICT}): ${list}(?=$|[.;])`, (verdict, text) => named(text, isPossible(verdict))),
    phrase(`^${list}\\)?\\.?$`, (text) => named(text, ask === "possible", true)),
  ];
}
