import { listed } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";

/** Disc 1 is the smallest. Towers are 0, 1 and 2. */
export interface HanoiMove {
  disc: number;
  from: number;
  to: number;
}

/** Three towers, each listed bottom first. */
export type Towers = number[][];

export interface HanoiRun {
  moves: HanoiMove[];
  towers: Towers;
}

export type BrokenRule = "no-such-tower" | "same-tower" | "empty-tower" | "larger-on-smaller";

export class IllegalMove extends InputError {
  override name = "IllegalMove";

  constructor(
    readonly rule: BrokenRule,
    readonly reason: string,
    readonly move: { number: number; from: number; to: number },
    name: (tower: number) => string = String,
  ) {
    super(
      `Move ${move.number}, from tower ${name(move.from)} to tower ${name(move.to)}, is illegal: ${reason}.`,
    );
  }
}

export const MOST_DISCS = 10_000;

/** Towers that enforce the rules and remember the moves made. */
export class HanoiGame implements HanoiRun {
  readonly moves: HanoiMove[] = [];
  readonly towers: Towers = [[], [], []];

  constructor(
    discs: number,
    from: number = 0,
    private readonly name: (tower: number) => string = String,
  ) {
    requireWhole("The number of discs", discs, 1, MOST_DISCS);
    requireTower(from);
    for (let disc = discs; disc >= 1; disc--) this.towers[from].push(disc);
  }

  move(from: number, to: number): void {
    const refusal = this.tryMove(from, to);
    if (refusal) throw refusal;
  }

  /** Makes the move, or else says why it cannot be made. */
  tryMove(from: number, to: number): IllegalMove | undefined {
    const broken = this.brokenRule(from, to);
    if (broken)
      return new IllegalMove(...broken, { number: this.moves.length + 1, from, to }, this.name);
    const disc = this.towers[from].pop()!;
    this.towers[to].push(disc);
    this.moves.push({ disc, from, to });
  }

  private brokenRule(from: number, to: number): [BrokenRule, string] | undefined {
    if (!isTower(from) || !isTower(to))
      return [
        "no-such-tower",
        `the towers are ${listed([0, 1, 2].map((tower) => this.name(tower)))}`,
      ];
    if (from === to) return ["same-tower", "a disc must go to another tower"];
    const [disc, below] = [this.towers[from].at(-1), this.towers[to].at(-1)];
    if (disc === undefined) return ["empty-tower", `tower ${this.name(from)} is empty`];
    if (below !== undefined && below < disc) {
      return [
        "larger-on-smaller",
        `disc ${disc} is larger than disc ${below}, where it would land`,
      ];
    }
  }
}

export function requireTower(tower: number): void {
  if (!isTower(tower)) throw new InputError(`There is no tower ${tower}: they are 0, 1 and 2.`);
}

function isTower(tower: number): boolean {
  return tower === 0 || tower === 1 || tower === 2;
}
