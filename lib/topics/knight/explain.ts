import { note } from "../../document/brief.js";
import { paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { counted, grouped } from "../../document/wording.js";
import { boardLines, pathOf, squareName, type Square } from "./board.js";
import { drawPath, LARGEST_DRAWN } from "./picture.js";
import { SMALLEST_FULL_TOUR, tour } from "./solve.js";

export function knightAnswer(n: number): Answer {
  const longest = tour(n);
  const [board, visited] = [longest.toArray(), longest.getMoveCount()];
  return {
    kind: "answer",
    title: `A knight's tour of the ${n} × ${n} board`,
    blocks: [
      verdict(
        "neutral",
        strong(`The knight visits ${grouped(visited)} of ${counted(n * n, "square")}.`),
      ),
      paragraph("It starts in the top-left corner. Each square shows when it is visited."),
      { kind: "listing", lines: () => boardLines(board) },
      n <= LARGEST_DRAWN
        ? drawPath(n, pathOf(board))
        : paragraph(`The path is drawn for boards up to ${LARGEST_DRAWN} × ${LARGEST_DRAWN}.`),
      paragraph(whyLongest(n, visited)),
    ],
    brief: () => [
      verdict("neutral", strong(`Total: ${visited} ${visited > 1 ? "squares" : "square"}`)),
      { kind: "listing", lines: () => pathLines(pathOf(board)) },
      note(whyLongest(n, visited).replace(/(?<=\.) .*/, "")),
    ],
    data: () => ({ n, visited, board }),
  };
}

function* pathLines(path: Square[]): Generator<string> {
  for (let i = 0; i < path.length; i += 10)
    yield path
      .slice(i, i + 10)
      .map(squareName)
      .join(" ");
}

function whyLongest(n: number, visited: number): string {
  if (n >= SMALLEST_FULL_TOUR) {
    return (
      "Every square is visited, so no tour is longer. The search tried first the square with the " +
      "fewest onward moves (Warnsdorff's rule), and backed up when it was stuck."
    );
  }
  if (visited === 1) return "The board is too small for a single knight's move.";
  return "No tour is longer: the search tried every path from the corner and kept the longest.";
}
