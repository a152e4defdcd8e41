import { note } from "../../document/brief.js";
import { code, strong, verdict, type Block } from "../../document/model.js";
import { nameOf, type Keys } from "./keys.js";
import { placeName } from "./names.js";
import { countsOf, passesAsked } from "./passes.js";
import type { RadixQuestion } from "./read.js";
import type { Pass } from "./solve.js";

/** A longer list is not written out twice. Its last pass is the result. */
const MOST_REPEATED = 100;

export function briefOf(question: RadixQuestion, keys: Keys): Block[] {
  const orderOf = ({ order }: Pass): string =>
    order.map((key) => nameOf(keys, key.value)).join(" ");
  function* lines(): Generator<string> {
    let number = 0;
    for (const pass of passesAsked(question, keys)) {
      const place = placeName(keys, pass.place);
      const isNamed = !keys.words && !place.includes("^");
      yield `Pass ${++number}${isNamed ? ` (${place})` : ""}: ${orderOf(pass)}`;
      if (question.counts) yield* tallyLines(keys, pass);
    }
  }
  const hasResult = keys.keys.length <= MOST_REPEATED && !question.pass;
  const last = hasResult ? [...passesAsked(question, keys)].at(-1) : undefined;
  const digit = keys.words ? "letter" : "digit";
  return [
    ...(last ? [verdict("neutral", strong("Result: "), code(orderOf(last)))] : []),
    { kind: "listing", lines },
    note(
      question.msd
        ? `Each pass sorts by the next ${digit}, within the groups that agree on all the earlier ones.`
        : `Each pass sorts by one ${digit}, from the last, and ties keep the order that earlier passes gave them.`,
    ),
  ];
}

/** A pass has one table that is marked, so any further group's is a note. */
function* tallyLines(keys: Keys, pass: Pass): Generator<string> {
  for (const [i, { buckets }] of (pass.groups ?? [pass]).entries()) {
    const { counts, starts } = countsOf(keys, { place: pass.place, buckets });
    const lead = i === 0 ? "" : `Note: group ${i + 1}, `;
    yield `${lead}count: ${counts.join(" ")}`;
    yield `${lead}start: ${starts.join(" ")}`;
  }
}
