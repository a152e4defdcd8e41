// Drafts an answer about one printout, or about several choices.
import type { Draft } from "../drafts.js";
import { Unreadable } from "../../input/lines.js";
import { compareValues } from "../../input/value.js";
import type { ChoiceQuestion, PopQuestion, StackQuestion } from "../../topics/stack/read.js";
import { Account } from "../reader/account.js";
import { readSentences, readStatements, statementsIn } from "../reader/sentences.js";
import { draftRun } from "../results.js";
import { stackGrammar, type Printout } from "./grammar.js";
import { mentionsIn } from "./mentions.js";
import { claimsIn, impliesBlock, popsIn, printoutDrafts, type Phrase } from "./printout.js";
import { verdictOf } from "./verdict.js";

export function draftStack(question: StackQuestion, written: string): Draft[] {
  if (question.kind === "run") return draftRun(question, written);
  if (question.kind === "choices") return draftChoices(question, written);
  const [printout, account] = [printoutOf(question), new Account()];
  const said = readSentences(written, stackGrammar(printout, written), account);
  const drafts = (verdict?: string): Draft[] =>
    printoutDrafts(printout, verdict, said, account, account.unread);
  const [needs, holds] = ["needs", "holds"].map((kind) =>
    claimsIn(said).flatMap(({ says, value }) => (says === kind ? value : [])),
  );
  const rooms = new Set(needs.length > 0 ? needs : holds);
  if (question.ask && rooms.size > 0)
    return rooms.size === 1 ? drafts(`least capacity: ${[...rooms][0]}`) : [];
  const possible = statedVerdict(said) ?? (impliesBlock(printout, said) ? false : undefined);
  return drafts(possible === undefined ? undefined : inWords(possible));
}

function draftChoices({ choices, ask }: ChoiceQuestion, written: string): Draft[] {
  const printouts = new Map(choices.map((choice) => [choice.letter, printoutOf(choice)]));
  const [letters, account] = [[...printouts.keys()], new Account()];
  const grammars = new Map([...printouts].map(([key, one]) => [key, stackGrammar(one, written)]));
  const statements = statementsIn(written, grammars.get(letters[0])!.columns, account);
  const mentions = mentionsIn(statements, printouts, account);
  const [verdicts, bare] = [new Map<string, boolean>(), new Map<string, boolean>()];
  const reasons = new Map(letters.map((letter): [string, Phrase[]] => [letter, []]));
  for (const { isRest, isDenied, lead, line, ...mention } of mentions) {
    const named = isRest
      ? letters.filter((letter) => !mentions.some((other) => other.letters.includes(letter)))
      : mention.letters;
    const said = readStatements(mention.statements, grammars.get(named[0] ?? letters[0])!, account);
    let possible = statedVerdict(said) ?? lead;
    if (named.length === 1) {
      for (const item of said) reasons.get(named[0])!.push(item);
      if (impliesBlock(printouts.get(named[0])!, said)) possible ??= false;
      if (popsIn(said) >= printouts.get(named[0])!.pops.length) possible ??= true;
    }
    for (const letter of named) {
      // Letters with no verdict are the answer to what was asked, unless it is given elsewhere.
      if (possible === undefined) bare.set(letter, (ask === "possible") !== isDenied);
      else if (verdicts.get(letter) === (possible === isDenied))
        throw new Unreadable(line, `is ${letter} possible, or not? The answer says both`);
      else verdicts.set(letter, possible !== isDenied);
      const isListed = possible === undefined && named.length > 1;
      if (isListed && !verdicts.has(letter)) verdicts.set(letter, bare.get(letter)!);
    }
  }
  const each = [...new Map([...bare, ...verdicts])].map(([letter, possible]) => {
    const verdict = `${letter} is ${inWords(possible)}`;
    return printoutDrafts(printouts.get(letter)!, verdict, reasons.get(letter)!, account);
  });
  return Array.from({ length: Math.max(0, ...each.map(({ length }) => length)) }, (_, i) => {
    const parts = each.map((drafts) => drafts[i] ?? drafts.at(-1));
    const text = parts.map(({ text }) => text).join("\n");
    return { text, setAside: parts.flatMap(({ setAside }) => setAside) };
  });
}

function printoutOf(question: PopQuestion): Printout {
  const pops = Array.from(question.pops);
  return { ...question, pops, pushes: Array.from(question.pushes ?? pops.toSorted(compareValues)) };
}

function statedVerdict(said: Phrase[]): boolean | undefined {
  const telling = said.filter(
    ({ kind, sentence }) =>
      kind === "verdict" || (kind === "claim" && /possible|valid/i.test(sentence.text)),
  );
  return verdictOf([...new Set(telling.map(({ sentence }) => sentence))]);
}

function inWords(possible: boolean): string {
  return possible ? "possible" : "impossible";
}
