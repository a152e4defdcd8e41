import { steps, type Steps } from "../../document/model.js";
import { insist } from "../../errors.js";
import { label, segment, tile, type Picture, type Shape } from "../../document/picture.js";
import type { Widget } from "../../document/widget.js";
import { requireWhole } from "../../input/whole-number.js";
import { HanoiGame, type HanoiMove, type HanoiRun, type Towers } from "./game.js";

export const MOST_DRAWN_DISCS = 16;
const MOST_FRAMES = 127;
const DISC_HEIGHT = 16;

/** The towers, with one disc picked out as just moved or, if `wrong`, as the one at fault. */
export function drawTowers(towers: Towers, picked?: { disc: number; wrong?: boolean }): Picture {
  insist(
    Array.isArray(towers) && towers.every(Array.isArray),
    "draw.towers needs three lists of discs, each bottom first.",
  );
  const discs = towers.flat().length;
  requireWhole("For a picture, the number of discs", discs, 1, MOST_DRAWN_DISCS);
  const widthOf = (disc: number): number => 6 + 12 * disc;
  const pitch = widthOf(discs) + 6;
  const floor = 14 + discs * DISC_HEIGHT;
  const shapes = towers.flatMap((tower, t): Shape[] => {
    const x = 4 + pitch * (t + 0.5);
    const pile = tower.flatMap((disc, height) => {
      const look = disc !== picked?.disc ? "plain" : picked.wrong ? "wrong" : "active";
      const top = floor - 1 - (height + 1) * DISC_HEIGHT;
      return tile([x - widthOf(disc) / 2, top], [widthOf(disc), DISC_HEIGHT], String(disc), look);
    });
    const pole = segment([x, 6], [x, floor], { colour: "rule", thickness: 3 });
    return [pole, ...pile, label([x, floor + 11], String(t), { colour: "grey", size: 12 })];
  });
  const width = 3 * pitch + 8;
  const held = towers.map((tower, t) => `Tower ${t} holds ${tower.join(", ") || "nothing"}.`);
  return {
    kind: "picture",
    width,
    height: floor + 22,
    shapes: [...shapes, segment([4, floor], [width - 4, floor], { thickness: 2 })],
    description: held.join(" "),
    ascii: asciiTowers(towers, discs),
  };
}

/** The towers at the start and after each move of a run that follows `skipped` other moves. */
export function drawMoves({ moves, towers }: HanoiRun, skipped: number = 0): Steps {
  requireWhole("For pictures, the number of moves", moves.length, 0, MOST_FRAMES);
  const now = towers.map((tower) => [...tower]);
  for (const { from, to } of [...moves].reverse()) now[from].push(now[to].pop()!);
  const frames = [{ ...drawTowers(now), caption: skipped ? `After move ${skipped}` : "Start" }];
  moves.forEach(({ disc, from, to }: HanoiMove, i) => {
    now[to].push(now[from].pop()!);
    frames.push({
      ...drawTowers(now, { disc }),
      caption: `Move ${skipped + i + 1}: ${from} → ${to}`,
    });
  });
  return steps(frames);
}

function asciiTowers(towers: Towers, discs: number): string {
  const centred = (text: string): string =>
    text.padStart(discs + (text.length - 1) / 2).padEnd(2 * discs - 1);
  const rows = Array.from({ length: discs }, (_, row) =>
    towers
      .map((tower) => tower[discs - 1 - row])
      .map((disc) => (disc ? "=".repeat(2 * disc - 1) : "|")),
  );
  return [...rows, ["0", "1", "2"]].map((row) => row.map(centred).join(" ")).join("\n");
}

export const GAME = "hanoi-game";

export const pictures = {
  towers: drawTowers,
  moves(run: HanoiRun): Steps {
    insist(run?.moves && run.towers, "draw.moves needs what playHanoi returns.");
    return drawMoves(run);
  },

  /** A game to play in an exported page. */
  hanoiGame(discs: number): Widget {
    requireWhole("For the game, the number of discs", discs, 1, 8);
    const still = drawTowers(new HanoiGame(discs).towers);
    return { kind: "widget", name: GAME, settings: { discs }, still };
  },
};
