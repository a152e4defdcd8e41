import { grid, listing, paragraph, strong, verdict, type Block } from "../../document/model.js";
import { grouped } from "../../document/wording.js";
import type { Part } from "../topic.js";
import { drawMoves } from "./picture.js";
import { playHanoi } from "./play.js";
import { baseCase, recursiveStep } from "./prose-exercises.js";
import { allMoves, moveCount } from "./sequence.js";
import { moveThreeDiscs, solveHanoi } from "./solve.js";

const SECONDS_IN_A_YEAR = 365.25 * 24 * 60 * 60;
const PARAMETERS = "from: number, to: number, spare: number";

export const parts: Record<string, () => Part> = {
  "1A": () => ({
    title: "Three discs, one at a time",
    blocks: [
      paragraph("The largest disc moves once, in the middle, when the other two are on the spare."),
      functionOf("moveThreeDiscs", singleMoves(3)),
      drawMoves(playHanoi(3, () => moveThreeDiscs(0, 1, 2))),
    ],
  }),
  "1B": () => ({
    title: "Three discs, more briefly",
    blocks: [
      paragraph("The first three moves carry a pile of two discs, and so do the last three."),
      functionOf("moveThreeDiscs", threeSteps("moveTwoDiscs")),
    ],
  }),
  "1C": () => ({
    title: "Four discs",
    blocks: [
      paragraph("Three discs lie on the largest, and we have a function that moves three."),
      functionOf("moveFourDiscs", threeSteps("moveThreeDiscs")),
    ],
  }),
  "2A": () => ({ title: "The recursive step", blocks: [paragraph(recursiveStep)] }),
  "2B": () => ({ title: "The base case", blocks: [paragraph(baseCase)] }),
  "3A": () => ({
    title: "Any number of discs",
    blocks: [
      paragraph("The base case comes first, then the recursive step."),
      functionOf(
        "solveHanoi",
        [
          "if (numDiscs === 1) {",
          "  moveSingleDisc(from, to, spare);",
          "  return;",
          "}",
          ...threeSteps("solveHanoi", ", numDiscs - 1"),
        ],
        ", numDiscs: number",
      ),
    ],
  }),
  "3B": () => ({ title: "How the number of moves grows", blocks: growth() }),
};

function functionOf(name: string, body: string[], more: string = ""): Block {
  const lines = body.map((statement) => `  ${statement}`);
  return listing([`function ${name}(${PARAMETERS}${more}): void {`, ...lines, "}"].join("\n"));
}

function singleMoves(discs: number): string[] {
  const roles = ["from", "to", "spare"];
  return Array.from(allMoves({ discs, from: 0, to: 1 }), ({ disc, from, to }) => {
    const towers = [from, to, 3 - from - to].map((tower) => roles[tower]);
    return `moveSingleDisc(${towers.join(", ")}); // disc ${disc}`;
  });
}

function threeSteps(smaller: string, more: string = ""): string[] {
  return [
    `${smaller}(from, spare, to${more});`,
    "moveSingleDisc(from, to, spare);",
    `${smaller}(spare, to, from${more});`,
  ];
}

function growth(): Block[] {
  const counts = [1, 2, 3, 4, 5, 6].map((n) => [
    String(n),
    String(playHanoi(n, () => solveHanoi(0, 1, 2, n)).moves.length),
  ]);
  const years = Number(moveCount(64)) / SECONDS_IN_A_YEAR;
  return [
    verdict("neutral", strong("n discs take 2ⁿ − 1 moves, "), "which is exponential growth."),
    grid(["Discs", "Moves counted"], counts),
    paragraph(
      "Write M(n) for the moves. Then M(1) = 1 and M(n) = 2 M(n − 1) + 1. So M(n) + 1 starts at " +
        "2 and doubles with each disc.",
    ),
    paragraph(
      `The legend's 64 discs take ${grouped(moveCount(64))} moves. At one a second, that is ` +
        `about ${Math.round(years / 1e9)} billion years.`,
    ),
  ];
}
