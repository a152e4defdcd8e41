import { fingerprint } from "../../cells/fingerprint.js";
import { faint, paragraph } from "../../document/model.js";
import { bundleOf } from "../../document/show.js";
import { UNTIL_YOU_PASS } from "../../marking/passed.js";
import { markingAnswer } from "../../marking/report.js";
import { recordIn, RESULT_TYPE } from "../../marking/result.js";
import type { Output } from "../../notebook/types.js";
import { resultOutputs } from "../../page/results.js";
import { paperIn } from "./questions.js";

/** A cell's outputs, with the code that earned them. */
export interface Outcome {
  source: string;
  /** A fingerprint of the cells that it needed. With none, those are as the page was built. */
  basis?: string;
  outputs: Output[];
}

/** The basis of a pass that was stored without one. It holds while the cell needs no other. */
export const ALONE = "alone";

/** The name of the error with which the page ends a run. It says nothing of the code. */
export const INTERRUPTED = "Interrupted";

const mostStoredCharacters = { withResults: 20_000, without: 200_000 };
const tooLarge = "This output was too large to keep. Run the cell to see it.";
const notYours = "This ran with the library's code. Run it again to try yours.";

export function hasResult({ outputs }: Outcome): boolean {
  return outputs.some(recordIn);
}

export function hasPass({ outputs }: Outcome): boolean {
  return outputs.some((one) => recordIn(one)?.verdict === "correct");
}

export function isInterrupted({ outputs }: Outcome): boolean {
  return outputs.some((one) => one.output_type === "error" && one.ename === INTERRUPTED);
}

/** Whether a run says less than an earlier one of the same code: it, or its check, was cut short. */
export function saysLess(outcome: Outcome, earlier: Outcome): boolean {
  const ids = ({ outputs }: Outcome, verdict: string): unknown[] =>
    outputs.map(recordIn).flatMap((one) => (one?.verdict === verdict ? [one.id] : []));
  const isUnmarked = ids(outcome, "unreadable").some((id) => ids(earlier, "correct").includes(id));
  return isInterrupted(outcome) || (isUnmarked && outcome.source === earlier.source);
}

/** What holds for this source: all, or of a paper the results of the answers that are the same. */
export function partFor(source: string, outcome: Outcome): Outcome | undefined {
  if (source === outcome.source) return outcome;
  const [now, then] = [paperIn(source), paperIn(outcome.source)];
  if (!now || now.frame !== then?.frame) return undefined;
  const outputs = outcome.outputs.filter((output) => {
    const number = /^practice-(\d+)-/.exec(recordIn(output)?.id ?? "")?.[1];
    const answer = now.answers[Number(number) - 1];
    return answer !== undefined && answer === then.answers[Number(number) - 1];
  });
  return { ...outcome, source, outputs };
}

/** Changes when the code or any of its results does. */
export function sealOf({ source, outputs }: Outcome): string {
  const results = resultOutputs(outputs).map((one) => recordIn(one) ?? one.output_type);
  return fingerprint(source, results);
}

/** What is left of an output once its code has changed. What went wrong is still worth reading. */
export function withdrawn(output: Output): Output[] {
  const text = "data" in output ? String(output.data["text/plain"]) : "";
  if (text.startsWith(UNTIL_YOU_PASS)) return [remark(notYours)];
  const record = recordIn(output);
  if (!record || !("data" in output) || record.verdict === "not-attempted") return [output];
  if (record.verdict === "correct" || record.exact === false) return [];
  const html = String(output.data["text/html"] ?? "").replace(
    /wb-verdict wb-\w+"><strong>[^<]*/,
    'wb-verdict wb-neutral"><strong>Before the change: ',
  );
  return [{ output_type: "display_data", data: { "text/html": html }, metadata: {} }];
}

/** All of a browser's pages may share 5 MB, so large outputs are cut down to their results. */
export function forStorage(outcome: Outcome): Outcome {
  const most = mostStoredCharacters[hasResult(outcome) ? "withResults" : "without"];
  if (JSON.stringify(outcome.outputs).length <= most) return outcome;
  const outputs = resultOutputs(outcome.outputs);
  return { ...outcome, outputs: outputs.length > 0 ? outputs : [remark(tooLarge)] };
}

function remark(text: string): Output {
  return { output_type: "display_data", data: bundleOf(paragraph(faint(text))), metadata: {} };
}

/** Gives back its words to each result that was cut down. */
export function worded(outcome: Outcome): Outcome {
  const outputs = outcome.outputs.map((output) => {
    const record = recordIn(output);
    if (!record || !("data" in output) || output.data["text/html"]) return output;
    return { ...output, data: { ...bundleOf(markingAnswer(record)), ...output.data } };
  });
  return { ...outcome, outputs };
}

/** Version 0.1.0 stored only that a source had passed. `asked` is what the cell first showed. */
export function bareMark(source: string, asked: Output[]): Outcome | undefined {
  const [question = { version: 1 }, ...others] = asked.flatMap((one) => recordIn(one) ?? []);
  if (others.length > 0) return undefined;
  const record = { ...question, verdict: "correct", message: "It passed when you last ran it." };
  const data = { [RESULT_TYPE]: record };
  return { source, basis: ALONE, outputs: [{ output_type: "display_data", data, metadata: {} }] };
}
