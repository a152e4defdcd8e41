import { fingerprint } from "../../cells/fingerprint.js";
import { bundleOf } from "../../document/show.js";
import { markingAnswer } from "../../marking/report.js";
import { recordIn, RESULT_TYPE } from "../../marking/result.js";
import type { Output } from "../../notebook/types.js";
import { resultOutputs } from "../../page/results.js";

/** A cell's outputs, with the code that earned them. */
export interface Outcome {
  source: string;
  /** A fingerprint of the cells that it needed. With none, those are as the page was built. */
  basis?: string;
  outputs: Output[];
}

/** The basis of a pass that was stored without one. It holds while the cell needs no other. */
export const ALONE = "alone";

const MOST_STORED_CHARACTERS = 20_000;

export function hasResult({ outputs }: Outcome): boolean {
  return outputs.some(recordIn);
}

/** Changes when the code or any of its results does. */
export function sealOf({ source, outputs }: Outcome): string {
  const results = resultOutputs(outputs).map((one) => recordIn(one) ?? one.output_type);
  return fingerprint(source, results);
}

/** What is left of an output once its code has changed. What went wrong is still worth reading. */
export function withdrawn(output: Output): Output[] {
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
  const isSmall = JSON.stringify(outcome.outputs).length <= MOST_STORED_CHARACTERS;
  return isSmall ? outcome : { ...outcome, outputs: resultOutputs(outcome.outputs) };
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
