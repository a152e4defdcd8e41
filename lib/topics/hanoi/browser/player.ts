import { counted } from "../../../document/wording.js";
import { HanoiGame, type HanoiMove } from "../game.js";
import { planFrom } from "./plan.js";

export const goal = 1;

/** A game as a person plays it: lift a disc, put it down, take it back, ask for a hint. */
export class HanoiPlayer {
  game: HanoiGame;
  /** The tower whose top disc is in the air. */
  lifted?: number;
  hinted?: HanoiMove;
  message = `Move the pile to tower ${goal}. Choose a tower to lift its top disc.`;
  mood: "plain" | "refused" | "won" = "plain";

  constructor(readonly discs: number) {
    this.game = new HanoiGame(discs);
  }

  get isWon(): boolean {
    return this.game.towers[goal].length === this.discs;
  }

  choose(tower: number): void {
    if (this.isWon) return;
    if (this.lifted === undefined) this.lift(tower);
    else if (this.lifted === tower) this.putBack();
    else this.drop(this.lifted, tower);
  }

  putBack(): void {
    if (this.lifted !== undefined) this.settle(`The disc is back on tower ${this.lifted}.`);
  }

  undo(): void {
    const kept = [...this.game.moves];
    const undone = kept.pop();
    if (!undone) return;
    this.game = new HanoiGame(this.discs);
    for (const { from, to } of kept) this.game.move(from, to);
    this.settle(`Undone: disc ${undone.disc} is back on tower ${undone.from}.`);
  }

  hint(): void {
    const plan = planFrom(this.game.towers, goal);
    if (!plan) return;
    const { disc, from, to } = plan.next;
    const rest = `You can finish in ${counted(plan.movesLeft, "move")}.`;
    this.settle(`Move disc ${disc} from tower ${from} to tower ${to}. ${rest}`);
    this.hinted = plan.next;
  }

  private lift(tower: number): void {
    const disc = this.game.towers[tower].at(-1);
    if (!disc)
      return this.settle(`Tower ${tower} is empty, so there is nothing to lift.`, "refused");
    this.lifted = tower;
    this.message = `Disc ${disc} is lifted. Choose a tower to put it on.`;
    this.mood = "plain";
  }

  private drop(from: number, to: number): void {
    const refusal = this.game.tryMove(from, to);
    if (refusal) return this.settle(`That move is not allowed: ${refusal.reason}.`, "refused");
    const made = this.game.moves;
    if (!this.isWon)
      return this.settle(`Disc ${made.at(-1)!.disc} moved from tower ${from} to tower ${to}.`);
    const fewest = 2 ** this.discs - 1;
    const verdict =
      made.length === fewest ? "Nobody can do it in fewer." : `It can be done in ${fewest}.`;
    this.settle(`Solved in ${counted(made.length, "move")}! ${verdict}`, "won");
  }

  private settle(message: string, mood: HanoiPlayer["mood"] = "plain"): void {
    [this.message, this.mood, this.lifted, this.hinted] = [message, mood, undefined, undefined];
  }
}
