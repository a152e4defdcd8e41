import { ON, type Topic, type TopicOptions } from "../../topics/topic.js";
import { isBare } from "./values.js";

const START = /^\s*((?:\$ )?(?:npx )?(?:algorithms-)?workbook )?([a-z-]+):? +(?=\S)/i;
const FLAG = /\s--([a-z][a-z-]*)/g;

export interface Command {
  topic: Topic;
  input: string;
  options: TopicOptions;
  /** It has a flag or the program's name, so it cannot be a sentence. */
  isWhole: boolean;
}

/** Reads `hanoi 3 --to 2`. With a topic `chosen`, its name may be left out. */
export function commandIn(
  topics: readonly Topic[],
  text: string,
  chosen?: Topic,
): Command | undefined {
  const [start = "", program, name] = START.exec(text) ?? [];
  const named = topics.find((one) => one.name === name?.toLowerCase());
  const topic = chosen ?? named;
  if (!topic) return undefined;
  const rest = ` ${named === topic ? text.slice(start.length) : text}`;
  const unquoted = (part: string): string => part.trim().replace(/^(["'])([^"']*)\1$/, "$2");
  const [first, ...flags] = rest.split(FLAG).map(unquoted);
  const [inputs, options]: [string[], TopicOptions] = [[first], {}];
  for (let i = 0; i < flags.length; i += 2) {
    const [flag, value] = flags.slice(i, i + 2);
    const option = topic.options.find((one) => one.name === flag);
    if (!option) return undefined;
    options[flag] = option.value ? unquoted(value.replace(/^=/, "")) : ON;
    if (!option.value) inputs.push(value);
  }
  const input = inputs.join(" ").trim();
  const isCommand = !!program || flags.length > 0 || isBare(input);
  return isCommand ? { topic, input, options, isWhole: !!program || flags.length > 0 } : undefined;
}
