import { listed } from "../../document/wording.js";
import { nothingIn, readStatements, statementsIn } from "../../prose/reader/sentences.js";
import { Unreadable } from "../../input/lines.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { accounted } from "../../marking/written/accounted.js";
import { impliedVerdict, markPrintout, statedVerdict, type Phrase } from "./check.js";
import { stackGrammar } from "./grammar.js";
import { mentionsIn } from "./read-choices.js";
import type { ChoiceQuestion } from "./read.js";
import { tracePops } from "./solve.js";

/** Marks the letters, then whatever working and reasons are given for each. */
export function checkChoices({ choices, ask }: ChoiceQuestion, written: string): Marking {
  const traces = new Map(
    choices.map(({ letter, pops, pushes, capacity }) => [
      letter,
      tracePops(pops, pushes, capacity),
    ]),
  );
  const [letters, asked] = [[...traces.keys()], ask === "possible"];
  return accounted((account) => {
    const statements = statementsIn(
      written,
      stackGrammar(traces.get(letters[0])!, written).columns,
      account,
    );
    const mentions = mentionsIn(statements, traces, account);
    if (mentions.length === 0) throw nothingIn(written, "it names no choice", account);
    const verdicts = new Map<string, boolean>();
    const reasons = new Map<string, Phrase[]>();
    const bare: typeof mentions = [];
    for (const mention of mentions.toSorted((a, b) => Number(a.isRest) - Number(b.isRest))) {
      const named = mention.isRest
        ? letters.filter((letter) => !mentions.some((other) => other.letters.includes(letter)))
        : mention.letters;
      const trace = traces.get(named[0] ?? letters[0])!;
      const said = readStatements(mention.statements, stackGrammar(trace, written), account);
      if (named.length === 1) reasons.set(named[0], [...(reasons.get(named[0]) ?? []), ...said]);
      else
        for (const { kind, sentence } of said)
          if (kind !== "verdict") account.setAside(sentence.line, sentence.text);
      const possible =
        statedVerdict(said) ??
        mention.lead ??
        (named.length === 1 ? impliedVerdict(trace, said) : undefined);
      if (possible === undefined) bare.push(mention);
      for (const letter of possible === undefined ? [] : named) {
        if (verdicts.get(letter) === (possible === mention.isDenied)) {
          throw new Unreadable(mention.line, `is ${letter} possible, or not? The answer says both`);
        }
        verdicts.set(letter, possible !== mention.isDenied);
      }
    }
    // Letters with no verdict are the answer to what was asked, unless they head what is said of them.
    for (const { letters, isDenied, line, statements } of bare) {
      const isAlone = statements.every(({ body }) => !/\p{L}{3}/u.test(body));
      for (const letter of letters) {
        if (isAlone && letters.length > 1 && verdicts.get(letter) === (asked === isDenied)) {
          throw new Unreadable(line, `is ${letter} possible, or not? The answer says both`);
        }
        if (!verdicts.has(letter)) verdicts.set(letter, asked !== isDenied);
      }
      if (
        !isAlone &&
        !/^\W*(?:because|since|as|only|is|are)\b|^\(/i.test(statements[0].body) &&
        letters.some((letter) => verdicts.get(letter) !== traces.get(letter)!.possible)
      ) {
        account.doubt ??= new Unreadable(line, `is ${listed(letters)} possible, or not?`);
      }
    }
    // Whoever names only one kind leaves the rest to be the other.
    const rest = [...verdicts.values()].includes(asked) ? !asked : asked;
    const theirs = (letter: string): boolean => verdicts.get(letter) ?? rest;
    const kinds = [asked, !asked].map(
      (possible) =>
        `${possible ? "Possible" : "Impossible"}: ${listed(letters.filter((letter) => theirs(letter) === possible)) || "none"}`,
    );
    const slip = letters.findIndex((letter) => theirs(letter) !== traces.get(letter)!.possible);
    if (slip >= 0) {
      account.read.push(...kinds);
      const letter = letters[slip];
      const problem = verdicts.has(letter)
        ? `${letter} is ${theirs(letter) ? "not " : ""}possible`
        : `You leave out a choice that is ${rest ? "impossible" : "possible"}`;
      return wrong(
        `${problem}. For each one, push until the value you want is on top, then pop it.`,
        { step: slip + 1 },
      );
    }
    const read = [...kinds];
    const markings = choices.map(({ letter, capacity }, i) => {
      const marking = markPrintout(
        traces.get(letter)!,
        capacity,
        theirs(letter),
        reasons.get(letter) ?? [],
        account,
      );
      read.push(...account.read.splice(0).map((line) => `${letter}) ${line}`));
      return {
        ...marking,
        step: i + 1,
        message: `The letters are right. ${letter}: ${marking.message}`,
        partial: true,
      };
    });
    account.read.push(...read);
    const fault = markings.find(({ verdict }) => verdict === "wrong");
    if (fault) return fault;
    const given = markings
      .filter((_, i) => theirs(letters[i]) === asked)
      .map(({ reason }) => reason);
    const reason = given.every((one) => one === "checked")
      ? "checked"
      : given.every((one) => one === "none")
        ? "none"
        : "unchecked";
    const advice = reason === "checked" ? "" : " For full marks, give the reason for each.";
    return { ...correct(`${kinds[0]}.${advice}`), reason };
  });
}
