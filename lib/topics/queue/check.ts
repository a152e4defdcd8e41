import { counted, spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { faultyQueues, resultsOf } from "./mistakes.js";
import { readResults, type WrittenResult } from "./read-answer.js";
import { traceOperations, type QueueOperation } from "./trace.js";

export function checkResults(operations: QueueOperation[], written: string): Marking {
  const { steps, pushed } = traceOperations(operations);
  const asked = [...steps.keys()].filter((i) => steps[i].op !== "push");
  if (asked.length === 0) {
    throw new InputError("There is nothing to mark: these are all pushes, which return nothing.");
  }
  const results = readResults(pushed, written, asked.length);
  const index = asked.findIndex((i, turn) => !agrees(results[turn], steps[i].result));
  if (index < 0) {
    if (results.length === asked.length) return correct("Every result is right.");
    const message = `You give ${results.length} results, but there are only ${asked.length}. A push returns nothing.`;
    return wrong(message, { step: steps.length + 1 });
  }

  const step = asked[index] + 1;
  const { op, result } = steps[step - 1];
  if (index === results.length) {
    const message = `So far so good, but you stop after ${counted(index, "result")}. Operation ${step} (${op}) returns one too.`;
    return wrong(message, { step });
  }
  const { served, inSize, outSize } = steps[step - 2] ?? { served: 0, inSize: 0, outSize: 0 };
  const waiting = pushed.slice(served, served + inSize + outSize);
  const state = waiting.length > 0 ? `holds ${spaced(waiting, 20)}, oldest first` : "is empty";
  const message = `Operation ${step} (${op}) returns ${result}, not ${results[index].text}. Just before it, the queue ${state}.`;
  const method = faultyQueues.find(({ make }) => {
    const theirs = resultsOf(make(), operations);
    return results.every((given, turn) => agrees(given, theirs[turn]));
  });
  return diagnosed(wrong(message, { step }), method);
}

function agrees(written: WrittenResult | undefined, result: unknown): boolean {
  if (!written || result === undefined) return false;
  return typeof result === "boolean" ? written.truth === result : written.value === result;
}
