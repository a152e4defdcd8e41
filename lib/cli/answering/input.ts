import { Option, type Command } from "commander";
import { InputError } from "../../errors.js";
import { ON, type Topic, type TopicOption, type TopicOptions } from "../../topics/topic.js";

const LARGEST_FILE_MEGABYTES = 100;

/** The files that this command has read, which its output must not replace. */
export const filesRead: string[] = [];

export function fileOption(): Option {
  return new Option("--file <file>", "read the input from a file; - is standard input");
}

export function flagFor({ name, value, description }: TopicOption): Option {
  return new Option(value ? `--${name} <${value}>` : `--${name}`, description);
}

/** The topics' flags that were given, by their own names: Commander's are in camel case. */
export function flagsGiven(options: TopicOption[], command: Command): TopicOptions {
  return Object.fromEntries(
    options.map((option) => {
      const given = command.getOptionValue(flagFor(option).attributeName());
      return [option.name, given === true ? ON : given];
    }),
  );
}

/** The question's text, from the arguments or from `--file`. */
export async function inputText(topic: Topic, words: string[], file?: string): Promise<string> {
  if (file !== undefined && words.length > 0) {
    throw new InputError(`Give the input as arguments or with --file, not both.`);
  }
  if (file !== undefined) return readText(file);
  if (words.length === 1 && words[0] === "-") return readText("-");
  if (words.length === 0 && topic.input.fallback === undefined) {
    throw new InputError(
      `Give ${topic.input.description}, as in: workbook ${topic.name} ${topic.input.example}`,
    );
  }
  // Two numbers given for one must not be read as a number with a space in it.
  const areNumbers = !topic.input.isList && words.every((word) => /^\d+$/.test(word));
  return words.length === 0 ? topic.input.fallback! : words.join(areNumbers ? ", " : " ");
}

/** A text file, or standard input for `-`. */
export async function readText(path: string): Promise<string> {
  const { plainText } = await import("../../files/decode.js");
  if (path !== "-") {
    const { readWholeFile } = await import("../../files/read.js");
    filesRead.push(path);
    return plainText(await readWholeFile(path, LARGEST_FILE_MEGABYTES), path);
  }
  if (process.stdin.isTTY) console.error("Type it here, then press Ctrl+D on a new line.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    if ((size += chunk.length) > LARGEST_FILE_MEGABYTES * 2 ** 20) {
      throw new InputError(`Standard input is past the limit of ${LARGEST_FILE_MEGABYTES} MB.`);
    }
    chunks.push(chunk);
  }
  return plainText(Buffer.concat(chunks), "Standard input");
}

/** Lets a list start with a negative number: a true minus sign is not taken for a flag. */
export function acceptingNegatives(command: Command): Command {
  const parse = command.parseOptions.bind(command);
  const isValue = (arg: string, before?: string): boolean =>
    /^-[\d.]/.test(arg) && !["--file", "--answer", "--output", "-o"].includes(before ?? "");
  command.parseOptions = (args) =>
    parse(args.map((arg, i) => (isValue(arg, args[i - 1]) ? `−${arg.slice(1)}` : arg)));
  return command;
}
