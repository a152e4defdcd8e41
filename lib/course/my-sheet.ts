// The sheet that a learner hands in: some questions, each with their own answer or with ours.
import { inBrief } from "../document/brief.js";
import {
  listing,
  paragraph,
  plainText,
  strong,
  section,
  type Answer,
  type Block,
} from "../document/model.js";
import { withSequencesWhole } from "../document/sequences.js";
import { abridged } from "../document/show.js";
import { InputError } from "../errors.js";
import { answerTo, type TopicOptions } from "../topics/topic.js";
import { oneLine } from "./sheet.js";
import { topicNamed } from "./topics.js";

export interface SheetItem {
  label: string;
  topic: string;
  input: string;
  options: TopicOptions;
  /** The question in words. It is kept, so that their answer never waits on a solver. */
  statement: string[];
  /** Absent if the answer is ours. */
  own?: string;
}

export function mySheet(name: string, items: SheetItem[]): Answer {
  const nameLine = paragraph(strong("Name: "), oneLine(name) || "_".repeat(36));
  return section("Answers", [nameLine, ...items.map(entryOf)]);
}

function entryOf(item: SheetItem): Answer {
  const { label, statement, own } = item;
  const whose = own === undefined ? "The workbook's answer" : "My own answer";
  const opening = [
    ...statement.map((part) => paragraph(...withSequencesWhole(part))),
    paragraph(strong(`${whose}:`)),
  ];
  const entry = (blocks: Block[]): Answer => section(oneLine(label), blocks);
  if (own !== undefined) return entry([...opening, asWritten(own)]);
  try {
    const ours = abridged(answerTo(topicNamed(item.topic), item.input, item.options)) as Answer;
    const isRepeat = (block: Block): boolean =>
      block.kind === "paragraph" && plainText(block.text).endsWith(statement[0]);
    const under = ({ blocks }: Answer): Block[] => [
      ...opening,
      ...blocks.filter((one) => !isRepeat(one)),
    ];
    return { ...entry(under(ours)), brief: () => under(inBrief(ours)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return entry([...opening, paragraph(`There is none: ${error.message}`)]);
  }
}

/** Not every format has tabs, so they become the spaces that they stood for. */
function asWritten(text: string): Block {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r\n?|\n/);
  const spaced = (line: string): string =>
    line
      .split("\t")
      .reduce((left, cell) => left.padEnd(left.length + 8 - (left.length % 8)) + cell);
  return listing(lines.map(spaced).join("\n"));
}
