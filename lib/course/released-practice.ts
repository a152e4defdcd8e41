import { kindNamed } from "./kinds.js";
import { literalCall } from "./literal-call.js";
import { readPaper, writePaper } from "./paper-cell.js";

/**
 * In version 0.1.0 one cell set `quiz = practice(topic, { seed, count })`, and the next held one
 * answer as `quiz.check(number, …)`. This gives today's cell, with that answer to that question.
 */
export function fromReleased(saved: string, today: string, quiz: string = ""): string | undefined {
  const [number, answer] = literalCall(saved, "quiz.check")?.values ?? [];
  const paper = readPaper(today);
  if (!paper || typeof number !== "number" || typeof answer !== "string") return undefined;
  // The quiz's cell was saved only if it was edited.
  const [kind = kindNamed(paper.rows[0].kind).topic.name, options] =
    literalCall(quiz, "practice")?.values ?? [];
  const { seed = kind === "knight" ? 2 : 1 } = Object(options);
  const rows = Array.from({ length: Math.min(Math.max(number, 2), 100) }, (_, i) => ({
    kind: String(kind),
    answer: i + 1 === number ? answer.replace(/^\n|\n$/g, "") : "",
  }));
  const source = writePaper(today, { seed, rows });
  return rows[number - 1] && readPaper(source) ? source : undefined;
}
