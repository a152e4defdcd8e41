import { basename } from "node:path";
import { heading, listing, paragraph, type Answer, type Block } from "../document/model.js";
import { listed } from "../document/wording.js";
import { markingAnswer, resultOf } from "../marking/report.js";
import type { Marked } from "./mark.js";

export interface Checked {
  marked: Marked[];
  /** Files that answer no question, such as the course's own. */
  others: string[];
}

export function reportOn({ marked, others }: Checked): Answer {
  const files = marked.map((file): Answer => ({
    kind: "answer",
    title: file.path,
    blocks: blocksOf(file),
    data: () => ({}),
  }));
  const skipped =
    others.length > 0 ? [paragraph(`There is no answer to check in ${listed(others, "or")}.`)] : [];
  const [only] = files;
  return {
    kind: "answer",
    title: files.length === 1 ? only.title : "Your Java, checked",
    blocks: [...(files.length === 1 ? only.blocks : files), ...skipped],
    data: () => ({
      results: marked.flatMap(({ path, parts }) =>
        parts.map(({ id, marking }) => ({ id, ...resultOf(marking), file: basename(path) })),
      ),
      notes: marked.flatMap(({ notes }) => notes),
      printed: marked.flatMap(({ sample }) => sample),
    }),
  };
}

function blocksOf({ parts, notes, sample }: Marked): Block[] {
  // A compile error is every part's, and one telling is enough.
  const isOne = parts.length > 1 && parts.every(({ marking }) => marking === parts[0].marking);
  const results = isOne
    ? markingAnswer(parts[0].marking).blocks
    : parts.flatMap(({ title, marking }, i) => {
        const earlier = parts
          .slice(0, i)
          .find((part) => marking.run && part.marking.message === marking.message);
        const told = earlier
          ? { ...marking, message: `See "${earlier.title}".`, evidence: [] }
          : marking;
        return [heading(title), ...markingAnswer(told).blocks];
      });
  const printed =
    sample.length > 0
      ? [heading("What the handout's driver would print"), listing(sample.join("\n"))]
      : [];
  return [...notes.map((note) => paragraph(note)), ...results, ...printed];
}
