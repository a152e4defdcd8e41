import { Option } from "commander";
import { writeJson } from "../../document/json.js";
import type { Answer } from "../../document/model.js";
import { writeText } from "../../document/text.js";

const writers = {
  text: async (answer: Answer) => writeText(answer),
  markdown: async (answer: Answer) =>
    (await import("../../document/markdown.js")).writeMarkdown(answer),
  html: async (answer: Answer) => (await import("./page.js")).writePage(answer),
  latex: async (answer: Answer) => (await import("../../document/latex.js")).writeLatex(answer),
  json: async (answer: Answer) => jsonLine(answer.data()),
};
export type Format = keyof typeof writers;

const CHUNK_CHARACTERS = 65_536;

export function formatOption(): Option {
  return new Option("--format <format>", "how to write it")
    .choices(Object.keys(writers))
    .default("text");
}

/** Writes an answer to standard output no faster than its reader takes it. */
export async function printAnswer(answer: Answer, format: Format): Promise<void> {
  let chunk = "";
  for (const piece of await writers[format](answer)) {
    if (chunk.length >= CHUNK_CHARACTERS) {
      await write(chunk);
      chunk = "";
    }
    chunk += piece;
  }
  await write(chunk.replace(/\n\n$/, "\n"));
}

function* jsonLine(data: object): Generator<string> {
  yield* writeJson(data);
  yield "\n";
}

/** A failed write is reported by the listener on the stream. */
function write(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}
