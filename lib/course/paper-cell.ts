import { InputError } from "../errors.js";
import { literalCall } from "./literal-call.js";
import { questionsOn, type Paper, type PaperRow } from "./paper.js";

const CALL = "checkPractice";

/** The paper in a cell's source, read without running it. A cell may hold anything. */
export function readPaper(source: string): Paper | undefined {
  const [settings, rows] = literalCall(source, CALL)?.values ?? [];
  const paper: Paper = { ...Object(settings), rows };
  try {
    questionsOn(paper);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  if (!Array.isArray(paper.topics ?? [])) return undefined;
  return paper.rows.every(({ missed = [] }) => Array.isArray(missed)) ? paper : undefined;
}

/** The source of a cell that `readPaper` reads, with another paper in it. */
export function writePaper(source: string, { rows, ...settings }: Paper): string {
  const lines = rows.map((row) => `  ${rowText(row)},\n`).join("");
  return literalCall(source, CALL)!.withArguments(`{ ${fields(settings)} }, [\n${lines}]`);
}

function rowText({ answer, ...rest }: PaperRow): string {
  return `{ ${fields(rest)}, answer: \`${answer.replace(/[`\\]|\$(?=\{)/g, "\\$&")}\` }`;
}

function fields(values: object): string {
  return Object.entries(values)
    .filter(([name, value]) => value !== undefined && /^[a-z]+$/.test(name))
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(", ");
}
