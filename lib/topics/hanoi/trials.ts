import { code, paragraph } from "../../document/model.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { nameOf } from "../../marking/source.js";
import { firstFailure } from "../../marking/trials.js";
import { markMoves } from "./check.js";
import { HanoiGame, IllegalMove } from "./game.js";
import { playOn } from "./play.js";
import type { WrittenMove } from "./read-answer.js";
import { allMoves } from "./sequence.js";
import { moveSingleDisc } from "./solve.js";

export type Mover = (from: number, to: number, spare: number, discs: number) => unknown;
type Roles = [from: number, to: number, spare: number];

// prettier-ignore
const everyOrder: Roles[] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

const towersNotSwapped: Mistake = {
  name: "towers-not-swapped",
  advice:
    "It looks as if a call that moves the smaller discs has its towers in the wrong order. For " +
    "each call, ask where those discs are now and where they must go: (from, to, spare).",
};

/** Tries their function with each number of discs, between every pair of towers. */
export function wrongMoves(move: Mover, sizes: number[]): Marking | undefined {
  const isGeneral = sizes.length > 1;
  const call = ({ roles, discs }: { roles: Roles; discs: number }): string =>
    `${nameOf(move)}(${[...roles, ...(isGeneral ? [discs] : [])].join(", ")})`;
  const inputs = everyOrder.flatMap((roles) => sizes.map((discs) => ({ roles, discs })));
  // A run that is stopped for time cannot put the game away, so an outer game does it.
  return playOn(new HanoiGame(1), () =>
    firstFailure({
      inputs,
      call,
      test({ roles, discs }) {
        const [from, to] = roles;
        const moves = movesMade(discs, from, () => move(...roles, discs));
        if (moves.length > mostMoves(discs)) {
          const message = `${call({ roles, discs })} went on moving discs without end, so it was stopped.`;
          return wrong(message, { mistake: "endless-loop" });
        }
        const marking = markMoves({ discs, from, to }, { moves, names: ["0", "1", "2"] });
        if (marking.verdict === "correct") return undefined;
        const replay = `playHanoi(${discs}, () => ${call({ roles, discs })}${from ? `, { from: ${from} }` : ""})`;
        const isFirstOrder = roles === everyOrder[0];
        const lead = isFirstOrder
          ? ""
          : "It works from tower 0 to tower 1, so look for a number where a name should be. ";
        const explained = {
          ...marking,
          message: `${lead}${call({ roles, discs })}: ${marking.message}`,
          evidence: [...(marking.evidence ?? []), paragraph("To replay it: ", code(replay))],
        };
        const isSwap =
          isFirstOrder && marking.mistake !== "wrong-target" && isMisordered(discs, moves);
        return diagnosed(explained, isSwap ? towersNotSwapped : undefined);
      },
    }),
  );
}

function mostMoves(discs: number): number {
  return 1_000 + 3 ** discs;
}

/** The moves that `run` asks for, up to and including an illegal one. */
function movesMade(discs: number, start: number, run: () => unknown): WrittenMove[] {
  const moves: WrittenMove[] = [];
  const enough = new Error("Too many moves.");
  class RecordedGame extends HanoiGame {
    override move(from: number, to: number): void {
      if (moves.push({ from, to }) > mostMoves(discs)) throw enough;
      super.move(from, to);
    }
  }
  try {
    playOn(new RecordedGame(discs, start), run);
  } catch (error) {
    if (!(error instanceof IllegalMove) && error !== enough) throw error;
  }
  return moves;
}

/** Do the three steps give these moves, if the towers of the two smaller calls are shuffled? */
function isMisordered(discs: number, moves: WrittenMove[]): boolean {
  if (discs < 2) return false;
  const smaller = ([from, to]: Roles): WrittenMove[] => [
    ...allMoves({ discs: discs - 1, from, to }),
  ];
  const name = (some: WrittenMove[]): string => some.map(({ from, to }) => `${from}>${to}`).join();
  return everyOrder.some((first) =>
    everyOrder.some((second) => {
      const planned = [...smaller(first), { from: 0, to: 1 }, ...smaller(second)];
      const made = movesMade(discs, 0, () =>
        planned.forEach(({ from, to }) => moveSingleDisc(from, to)),
      );
      return name(made) === name(moves);
    }),
  );
}
