import { label, line, type Picture, type Point } from "../../document/picture.js";
import type { Scene } from "../../marking/steps/scene.js";
import type { HanoiGame } from "./game.js";
import { drawTowers, MOST_DRAWN_DISCS } from "./picture.js";
import { gameInPlay } from "./play.js";

/** The towers as their moves have left them, and the move that went wrong. */
export const scene: Scene = {
  start() {
    let latest: HanoiGame | undefined;
    return ({ fault }) => {
      // An illegal move has ended the game by the time that its error is recorded.
      const game = gameInPlay() ?? (fault?.type === "move" ? latest : undefined);
      latest = game;
      if (!game || game.towers.flat().length > MOST_DRAWN_DISCS) return undefined;
      const { towers, moves } = game;
      if (fault?.type === "move") return drawAttempt(game, fault.from, fault.to);
      const last = moves.at(-1);
      const caption = last ? `Move ${moves.length}: ${last.from} → ${last.to}` : "Start";
      return { ...drawTowers(towers, last), caption };
    };
  },
};

function drawAttempt({ towers, moves }: HanoiGame, from: unknown, to: unknown): Picture {
  const [source, target] = [from, to].map((at) =>
    typeof at === "number" ? towers[at] : undefined,
  );
  const picture = drawTowers(towers, { disc: source?.at(-1) ?? 0, wrong: true });
  const caption = `Move ${moves.length + 1} is asked for: ${String(from)} → ${String(to)}`;
  if (!source || !target) return { ...picture, caption };
  const above = (tower: number[]): Point => [
    4 + ((picture.width - 8) * (towers.indexOf(tower) + 0.5)) / 3,
    12,
  ];
  const [start, end] = [above(source), above(target)];
  const via: Point = [(start[0] + end[0]) / 2, -8];
  const arrow = [
    line([start, end], { via, colour: "red", thickness: 2, dashed: true }),
    label(end, "▼", { colour: "red", size: 12 }),
  ];
  return { ...picture, caption, shapes: [...picture.shapes, ...arrow] };
}
