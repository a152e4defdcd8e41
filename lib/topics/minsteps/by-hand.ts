import { counted } from "../../document/wording.js";
import { slots, type Board, type Position, type Tile } from "../by-hand.js";
import { pilesOf } from "./check.js";
import { parseRoutes } from "./parse.js";

const LARGEST_PILE = 200n;

const actions: Tile[] = [
  { text: "Take 1", move: "1", key: "1" },
  { text: "Divide by 2", move: "2", key: "2" },
  { text: "Divide by 3", move: "3", key: "3" },
];

/** Choose each move from a pile. */
export function byHand(n: bigint): Board | undefined {
  if (n > LARGEST_PILE || n < 2n) return undefined;
  return {
    name: "The pile of tokens",
    keys: "1 takes a token. 2 and 3 divide.",
    start: position([Number(n)]),
    movesIn(written) {
      const piles = pilesOf(n, parseRoutes(n, written).routes[0]).map(Number);
      return piles.slice(1).map((to, i) => String(to === piles[i] - 1 ? 1 : piles[i] / to));
    },
  };
}

function position(route: number[]): Position {
  const pile = route.at(-1)!;
  const moves = counted(route.length - 1, "move");
  const tokens = slots(Array(pile).fill({ text: "" }), route[0]);
  return {
    written: route.length > 1 ? route.join(" --> ") : "",
    says:
      route.length === 1
        ? `The pile has ${pile} tokens. Choose a move.`
        : `${counted(pile, "token")} left, after ${moves}.`,
    groups: [
      { name: counted(pile, "token"), shape: "tokens", tiles: tokens },
      { name: "Moves", shape: "actions", tiles: actions },
    ],
    isFinished: pile === 1,
    after(move) {
      if (move === "1") return position([...route, pile - 1]);
      const divides = (move === "2" || move === "3") && pile % Number(move) === 0;
      if (!divides) return `${pile} does not divide exactly by ${move}.`;
      return position([...route, pile / Number(move)]);
    },
  };
}
