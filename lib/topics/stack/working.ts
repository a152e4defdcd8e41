import { spaced } from "../../document/wording.js";
import type { Account } from "../../prose/reader/account.js";
import type { Said } from "../../prose/reader/sentences.js";
import { wrong, type Marking } from "../../marking/marking.js";
import { shows, stateChecker, type State } from "../../marking/written/states.js";
import type { StackPhrase, WrittenOperations } from "./grammar.js";
import { Replay } from "./replay.js";
import type { PopTrace } from "./solve.js";

export interface Working {
  fault?: Marking;
  /** How many operations were made, and how many values they printed. */
  made: number;
  printed: number;
}

type Phrase = Said<StackPhrase>;

/** Makes their operations, and checks each state beside them. Stops after `most` operations. */
export function followWorking(
  trace: PopTrace,
  capacity: number | undefined,
  said: Phrase[],
  most: number,
  account: Account,
): Working {
  const phrases = withUnmarkedStates(said);
  const firstPop = phrases.findIndex(
    (phrase) => phrase.kind === "operations" && phrase.op === "pop",
  );
  const pushesFirst = !phrases.some(
    (phrase, i) =>
      i > firstPop && firstPop >= 0 && phrase.kind === "operations" && phrase.op === "push",
  );
  const check = stateChecker(account);
  let replay = new Replay(trace, capacity);
  let last: Said<WrittenOperations> | undefined;
  let [fault, slot]: [Marking | undefined, number] = [undefined, 0];
  let longest = replay;
  for (const phrase of phrases) {
    if (phrase.kind === "operations") {
      // A summary may tell the operations again.
      const isOver = replay.printed === trace.pops.length || replay.made.length === most;
      if (
        isOver &&
        phrase.op === "push" &&
        phrase.values[0] === trace.pushes[0] &&
        phrase.sentence !== last?.sentence
      )
        replay = new Replay(trace, capacity);
      const all = phrase.op === "pop" ? replay.stack.length : trace.pushes.length - replay.pushed;
      const count = phrase.values.length || (phrase.times === "all" ? all : phrase.times);
      for (let i = 0; i < count && !fault; i++) {
        if (replay.made.length < most)
          fault = replay.make(phrase.op, phrase.values[i], pushesFirst);
        else account.setAside(phrase.sentence.line, phrase.sentence.text);
      }
      if (fault || replay.made.length >= longest.made.length) longest = replay;
      [last, slot] = [phrase, 0];
    } else if (phrase.kind === "state") {
      const isBeside = phrase.sentence === last?.sentence && !phrase.sentence.isProse;
      const isNext =
        !!last &&
        !!phrase.held &&
        !phrase.sentence.isProse &&
        phrase.sentence.line.number <= last.sentence.line.number + 2;
      const isQuestion = [trace.pops, trace.pushes].some((given) => shows(phrase.values, given));
      if (
        isQuestion &&
        (!isBeside || replay.printed === trace.pops.length) &&
        phrase.held !== "stack"
      )
        continue;
      // In "pop: 2, 1" the list may be of the values popped, one after another.
      const isPopped =
        isBeside &&
        !phrase.held &&
        last!.op === "pop" &&
        last!.values.length === 0 &&
        last!.times === 1 &&
        phrase.values.every((value, i) => value === trace.pops[replay.printed - 1 + i]) &&
        !Object.values(replay.views(phrase)).some((view) => shows(phrase.values, view));
      if (isPopped) {
        for (let i = 1; i < phrase.values.length; i++) fault ??= replay.make("pop");
        if (fault) break;
        continue;
      }
      // An empty cell leaves no trace, so a state's place in its line depends on what is empty.
      const series =
        phrase.held ?? `${last?.op} ${slot++} ${replay.stack.length > 0} ${replay.printed > 0}`;
      if (isBeside || isNext)
        fault = check(phrase, series, replay.views(phrase), replay.made.length);
      else if (phrase.held) fault = neverSo(trace, phrase, replay.made.length + 1, account);
      else if (phrase.sentence.isProse || !last)
        account.setAside(phrase.sentence.line, phrase.sentence.text);
      else if (!Object.values(replay.views(phrase)).some((view) => shows(phrase.values, view))) {
        account.setAsideInDoubt(
          phrase.sentence.line,
          phrase.sentence.text,
          `what is ${spaced(phrase.values)}?`,
        );
      }
    }
    if (fault) break;
  }
  if (longest.made.length > 0)
    account.read.push(`Operations: ${spaced(longest.made.map((made) => `${made},`)).slice(0, -1)}`);
  return { fault, made: longest.made.length, printed: longest.printed };
}

/** A state that stands apart from the operations must be true at some point. */
function neverSo(
  trace: PopTrace,
  state: Said<State>,
  step: number,
  account: Account,
): Marking | undefined {
  const replay = new Replay(trace);
  const isSo = (): boolean =>
    (state.held !== "stack" || state.values.length > 20 || replay.stack.length < 40) &&
    Object.values(replay.views(state)).some((view) => shows(state.values, view));
  if (isSo() || trace.operations.some(({ op }) => replay.make(op) ?? isSo())) return undefined;
  const { line, text } = state.sentence;
  // It may be what a stack would print in place of the printout.
  if (!trace.possible && (state.held !== "stack" || trace.overflow))
    return void account.setAside(line, text);
  return wrong(
    `Line ${line.number} gives ${state.of} as ${spaced(state.values, 20)}, which it never is.`,
    { step },
  );
}

/** In "push 2 1 2", nothing but the repeat shows that a state follows the value. */
function withUnmarkedStates(said: Phrase[]): Phrase[] {
  const repeats = (phrase: Phrase): boolean =>
    phrase.kind === "operations" &&
    phrase.op === "push" &&
    phrase.values.includes(phrase.values[0], 1);
  if (said.filter(repeats).length < 2) return said;
  return said.flatMap((phrase): Phrase[] =>
    phrase.kind === "operations" && phrase.values.length > 1
      ? [
          { ...phrase, values: phrase.values.slice(0, 1) },
          { ...phrase, kind: "state", label: "", values: phrase.values.slice(1) },
        ]
      : [phrase],
  );
}
