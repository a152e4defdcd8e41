import { literalCall } from "../../../course/literal-call.js";
import { topicNamed } from "../../../course/topics.js";
import { InputError } from "../../../errors.js";
import { asTyped, type Given } from "../../../input/given.js";
import { asAsked } from "../../../topics/asks.js";
import type { Board } from "../../../topics/by-hand.js";
import type { Topic, TopicOptions } from "../../../topics/topic.js";
import { readWrittenAnswer, writeWrittenAnswer } from "../written-answer.js";
import { BoardView } from "./board.js";
import { follow, type Host } from "./host.js";

/** Puts its question's board above the text box of a cell that calls `checkWritten`. */
export function addBoard({ cell, root }: Host): void {
  let view: BoardView | undefined;
  let question: string | undefined;
  const write = (text: string): void =>
    cell.edit(writeWrittenAnswer({ ...readWrittenAnswer(cell.source)!, text }));
  follow(cell, () => {
    const answer = readWrittenAnswer(cell.source);
    if (answer?.before !== question) {
      question = answer?.before;
      view?.root.remove();
      const board = answer && boardIn(cell.source);
      view = board && new BoardView(board, write);
      if (view) root.querySelector(".nb-answer-box textarea")!.before(view.root);
    }
    if (answer) view?.show(answer.text);
  });
}

export function boardFor(manifest: Topic, input: string, options: TopicOptions): Board | undefined {
  const topic = asAsked(manifest, options);
  return topic.byHand?.(topic.read(input, options).question);
}

function boardIn(source: string): Board | undefined {
  const call = literalCall(source, "checkWritten");
  if (call?.values.length !== 3) return undefined;
  try {
    return boardFor(topicNamed(String(call.values[0])), asTyped(call.values[1] as Given), {});
  } catch (error) {
    // Running the cell says what is wrong with its question.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
