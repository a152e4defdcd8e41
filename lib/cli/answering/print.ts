import { extname } from "node:path";
import { Option, type Command } from "commander";
import { inBrief } from "../../document/brief.js";
import { writeJson } from "../../document/json.js";
import type { Answer } from "../../document/model.js";
import { writeText } from "../../document/text.js";
import { InputError } from "../../errors.js";

const writers = {
  text: async (answer: Answer) => writeText(answer),
  markdown: async (answer: Answer) =>
    (await import("../../document/markdown.js")).writeMarkdown(answer),
  html: async (answer: Answer) => (await import("./page.js")).writePage(answer),
  latex: async (answer: Answer) => (await import("../../document/latex.js")).writeLatex(answer),
  json: async (answer: Answer) => jsonLine(answer.data()),
  comment: async (answer: Answer) =>
    (await import("../../document/comment.js")).writeComment(answer),
};
export type Format = keyof typeof writers;

const endings: Record<string, Format> = {
  ".md": "markdown",
  ".markdown": "markdown",
  ".html": "html",
  ".htm": "html",
  ".tex": "latex",
  ".json": "json",
  ".java": "comment",
};

/** What `withOutputFlags` and `briefOption` add to a command's flags. */
export interface OutputFlags {
  format?: Format;
  output?: string;
  brief?: boolean;
}

const CHUNK_CHARACTERS = 65_536;

/** Adds the flags of a command that prints an answer. */
export function withOutputFlags(command: Command): Command {
  const format = new Option("--format <format>", "how to write it; text by default");
  return command
    .addOption(format.choices(Object.keys(writers)))
    .option("-o, --output <file>", "write it to a file, whose ending picks the format");
}

export function briefOption(): Option {
  return new Option("--brief", "only what one hands in: the verdict, the trace and one reason");
}

export function formatOf({ format, output = "" }: OutputFlags): Format {
  if (format) return format;
  const ending = extname(output).toLowerCase();
  if (/^\.(pdf|docx?|odt|rtf|xlsx?|csv|ipynb)$/.test(ending)) {
    const page = `write ${output.slice(0, -ending.length)}.html, open it in a browser, and`;
    const way =
      ending === ".pdf"
        ? `To get one, ${page} print it as a PDF.`
        : /doc|odt|rtf/.test(ending)
          ? `To get one, ${page} copy it into a word processor.`
          : "End the name with .txt, .md, .html, .tex, .json or .java.";
    throw new InputError(`A ${ending} file cannot be written. ${way}`);
  }
  return endings[ending] ?? "text";
}

/** Writes an answer to `--output`, or to standard output no faster than its reader takes it. */
export async function printAnswer(answer: Answer, flags: OutputFlags): Promise<void> {
  const chunks = inChunks(await writers[formatOf(flags)](flags.brief ? inBrief(answer) : answer));
  if (flags.output !== undefined && flags.output !== "-") {
    return (await import("./save.js")).saveAnswer(flags.output, chunks);
  }
  // A failed write is reported by the listener on the stream.
  for (const chunk of chunks) await new Promise((done) => process.stdout.write(chunk, done));
}

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    if (chunk.length >= CHUNK_CHARACTERS) {
      yield chunk;
      chunk = "";
    }
    chunk += piece;
  }
  yield chunk.replace(/\n\n$/, "\n");
}

function* jsonLine(data: object): Generator<string> {
  yield* writeJson(data);
  yield "\n";
}
