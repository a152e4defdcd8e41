import { code, paragraph } from "../../document/model.js";
import type { Judging, Tried } from "../../marking/exercise.js";
import { at, faultIn } from "../../marking/judge.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import type { RunEvent } from "../../marking/run.js";
import { markMoves } from "./check.js";
import { allMoves } from "./sequence.js";

type Roles = [from: number, to: number, spare: number];
export interface Task {
  roles: Roles;
  discs: number;
}
/** What `moveSingleDisc` tells. */
export type Move = RunEvent & { from: number; to: number; spare?: Plain };

// prettier-ignore
const everyOrder: Roles[] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

const towersNotSwapped: Mistake = {
  name: "towers-not-swapped",
  advice:
    "It looks as if a call that moves the smaller discs has its towers in the wrong order. For " +
    "each call, ask where those discs are now and where they must go: (from, to, spare).",
};

/** Each number of discs, between every pair of towers. */
export function tasksFor(sizes: number[]): Task[] {
  return everyOrder.flatMap((roles) => sizes.map((discs) => ({ roles, discs })));
}

/** Tries the tasks. Wrong moves matter more than a broken rule, so rules come last. */
export function* judgeMoves(
  tasks: Task[],
  brokenRule: (run: Tried<Task>, moves: Move[]) => Marking | undefined,
  allowsDetours: boolean = false,
): Judging<Task> {
  let broken: Marking | undefined;
  for (const input of tasks) {
    const work = 1_000_000 + 1_000 * 2 ** input.discs;
    const run = yield { input, work, keep: ["move"], callers: input.discs <= 8 };
    const moves = run.events as Move[];
    const fault = faultIn(run, () => wrongMoves(run, moves, allowsDetours));
    if (fault) return fault;
    broken ??= faultIn(run, () => wrongSpare(run, moves) ?? brokenRule(run, moves));
  }
  return broken;
}

function wrongMoves(
  { input, call, language }: Tried<Task>,
  events: Move[],
  allowsDetours: boolean,
): Marking | undefined {
  const { roles, discs } = input;
  const [from, to] = roles;
  const tower = (value: Plain): number =>
    typeof value === "number" ? value : (shown(value) as never);
  const moves = events.map((move) => ({ from: tower(move.from), to: tower(move.to) }));
  const marking = markMoves({ discs, from, to }, { moves, names: ["0", "1", "2"] });
  if (marking.verdict === "correct" || (allowsDetours && marking.code === "detour"))
    return undefined;
  const replay = `playHanoi(${discs}, () => ${call}${from ? `, { from: ${from} }` : ""})`;
  const isFirstOrder = from === 0 && to === 1;
  const lead = isFirstOrder
    ? ""
    : "It works from tower 0 to tower 1, so look for a number where a name should be. ";
  const place = events[marking.step! - 1]?.place;
  const explained = {
    ...marking,
    line: place?.line,
    moment: events[marking.step! - 1]?.work,
    message: `${lead}${call}: ${marking.message}${place ? ` Move ${marking.step} was made${at(place)}.` : ""}`,
    evidence: [
      ...(marking.evidence ?? []),
      ...(language ? [] : [paragraph("To replay it: ", code(replay))]),
    ],
  };
  const isSwap =
    isFirstOrder && marking.mistake !== "wrong-target" && isMisordered(discs, moves, marking);
  return diagnosed(explained, isSwap ? towersNotSwapped : undefined);
}

/** The library lets the third argument be left out. If it is given, it must be the third tower. */
function wrongSpare({ call }: Tried<Task>, moves: Move[]): Marking | undefined {
  const index = moves.findIndex(
    ({ from, to, spare }) => spare !== undefined && spare !== 3 - from - to,
  );
  if (index < 0) return undefined;
  const { from, to, spare, place, work } = moves[index];
  const message = `The discs go the right way, but in ${call}, move ${index + 1}${at(place)} goes from tower ${from} to tower ${to} with ${shown(spare!)} as the spare. The spare is the tower that is left: ${3 - from - to}.`;
  return wrong(message, {
    mistake: "wrong-spare",
    partial: true,
    step: index + 1,
    moment: work,
    line: place?.line,
  });
}

/** Do the three steps give these moves, if the towers of the two smaller calls are shuffled? */
function isMisordered(
  discs: number,
  moves: Pick<Move, "from" | "to">[],
  { code }: Marking,
): boolean {
  if (discs < 2 || discs > 8) return false;
  const smaller = ([from, to]: Roles): typeof moves => [
    ...allMoves({ discs: discs - 1, from, to }),
  ];
  const name = (some: typeof moves): string => some.map(({ from, to }) => `${from}>${to}`).join();
  return everyOrder.some((first) =>
    everyOrder.some((second) => {
      const planned = [...smaller(first), { from: 0, to: 1 }, ...smaller(second)];
      // An illegal move ends the run.
      return name(code === "illegal" ? planned.slice(0, moves.length) : planned) === name(moves);
    }),
  );
}
