import { literalCall } from "../../../course/literal-call.js";
import { formFor } from "../../../course/mark-written.js";
import { topicNamed } from "../../../course/topics.js";
import { InputError } from "../../../errors.js";
import { asTyped, type Given } from "../../../input/given.js";
import { formIn, recordIn } from "../../../marking/result.js";
import { asAsked } from "../../../topics/asks.js";
import type { Board } from "../../../topics/by-hand.js";
import type { Topic, TopicOptions } from "../../../topics/topic.js";
import type { Form } from "../../../trace/trace.js";
import { unpackForm } from "../../../trace/worksheet.js";
import { AnswerAids } from "../../worksheet/answer-aids.js";
import type { LiveCell } from "../cell.js";
import type { LivePage } from "../live-page.js";
import type { CellView } from "../view/cell.js";
import { readWrittenAnswer, writeWrittenAnswer } from "../written-answer.js";
import { BoardView } from "./board.js";

/** Gives a cell that calls `checkWritten` its question's board and worksheet, and its draft. */
export function addAids({ cell, root }: CellView, { runner }: LivePage): void {
  let board: BoardView | undefined;
  let aids: AnswerAids | undefined;
  let question: string | undefined;
  let form: Form | undefined;
  const write = (text: string): void =>
    cell.edit(writeWrittenAnswer({ ...readWrittenAnswer(cell.source)!, text }));

  function update(): void {
    const answer = readWrittenAnswer(cell.source);
    if (questionIn(cell.source) !== question || (!form && reportedForm(cell, question))) {
      question = questionIn(cell.source);
      for (const part of [board?.root, aids?.worksheet, aids?.draft]) part?.remove();
      const known = answer && knownFrom(cell.source);
      form = known?.form ?? reportedForm(cell, question);
      board = known?.board && new BoardView(known.board, write);
      aids = answer && new AnswerAids(form, { write, check: () => void runner.run(cell) });
      if (!aids) return;
      aids.worksheet.open = true;
      root.querySelector(".nb-answer-box textarea")!.before(board?.root ?? "", aids.worksheet);
      root.querySelector(".nb-outputs")?.before(aids.draft);
    }
    if (!answer) return;
    board?.show(answer.text);
    aids?.show(
      answer.text,
      cell.isStale ? undefined : cell.outputs.map(recordIn).findLast(Boolean),
    );
  }

  cell.listen((change) => ["edit", "load", "finish"].includes(change) && update());
  update();
}

export function boardFor(manifest: Topic, input: string, options: TopicOptions): Board | undefined {
  const topic = asAsked(manifest, options);
  return topic.byHand?.(topic.read(input, options).question);
}

/** All of the cell but its answer. */
function questionIn(source: string): string | undefined {
  const answer = readWrittenAnswer(source);
  return answer && answer.before + answer.after;
}

function knownFrom(source: string): { board?: Board; form?: Form } | undefined {
  const call = literalCall(source, "checkWritten");
  if (call?.values.length !== 3) return undefined;
  try {
    const [topic, input] = [topicNamed(String(call.values[0])), asTyped(call.values[1] as Given)];
    return { board: boardFor(topic, input, {}), form: formFor(topic, input, {}) };
  } catch (error) {
    // Running the cell says what is wrong with its question.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The form of a topic that a cell declares, or of a question with options, comes with a result. */
function reportedForm(cell: LiveCell, question?: string): Form | undefined {
  const saved = "outputs" in cell.saved ? cell.saved.outputs : [];
  return [cell.outcome, { source: cell.original, outputs: saved }]
    .filter(({ source }) => question && questionIn(source) === question)
    .flatMap(({ outputs }) => outputs.flatMap((output) => formIn(output) ?? []))
    .map(unpackForm)[0];
}
