import { listed } from "../../document/wording.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { gradePrintout } from "./grade.js";
import type { ChoiceQuestion } from "./read.js";
import { tracePops } from "./solve.js";
import type { Argument } from "./statements.js";

/** Marks the letters, then whatever working and reasons are given for each. */
export function gradeChoices(question: ChoiceQuestion, named: Map<string, Argument>): Marking {
  const asked = question.ask === "possible";
  // Whoever names only one kind leaves the rest to be the other.
  const rest = [...named.values()].some(({ possible }) => possible === asked) ? !asked : asked;
  const choices = question.choices.map(({ letter, pops, pushes, capacity }) => ({
    ...{ letter, capacity, trace: tracePops(pops, pushes, capacity) },
    theirs: named.get(letter) ?? { possible: rest, said: [] },
  }));
  const read = [asked, !asked].map((possible) => {
    const some = choices.filter(({ theirs }) => theirs.possible === possible);
    return `${possible ? "Possible" : "Impossible"}: ${listed(some.map(({ letter }) => letter)) || "none"}`;
  });
  const slip = choices.findIndex(({ theirs, trace }) => theirs.possible !== trace.possible);
  if (slip >= 0) {
    const { letter, trace } = choices[slip];
    const problem = named.has(letter)
      ? `${letter} is ${trace.possible ? "" : "not "}possible`
      : `You leave out a choice that is ${rest ? "impossible" : "possible"}`;
    const advice = "For each one, push until the value you want is on top, then pop it.";
    return wrong(`${problem}. ${advice}`, { step: slip + 1, read });
  }
  const [given, setAside]: [Marking["reason"][], string[]] = [[], []];
  for (const [i, { letter, capacity, trace, theirs }] of choices.entries()) {
    const own: string[] = [];
    const marking = gradePrintout(trace, capacity, theirs, { read: own, setAside });
    read.push(...own.map((line) => `${letter}) ${line}`));
    const message = `The letters are right. ${letter}: ${marking.message}`;
    if (marking.verdict === "wrong")
      return { ...marking, step: i + 1, message, partial: true, read, setAside };
    if (trace.possible === asked) given.push(marking.reason);
  }
  const reason = new Set(given).size > 1 ? "unchecked" : (given[0] ?? "checked");
  const advice = reason === "checked" ? "" : " For full marks, give the reason for each.";
  return { ...correct(`${read[0]}.${advice}`), reason, read, setAside };
}
