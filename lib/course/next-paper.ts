import { seededRandom } from "../measure/random.js";
import type { Passage } from "../topics/revision.js";
import { kindNamed, kinds, newSeed, type Kind } from "./kinds.js";
import { questionsOn, type Paper, type PaperRow } from "./paper.js";
import { topics } from "./topics.js";

const SEEDS_TRIED = 20;

/** A mistake, or a kind of question that was missed with no mistake that has a name. */
export interface Slip extends Passage {
  notebook: string;
  /** How many questions it was made in. */
  count: number;
}

/** Fresh numbers. A kind that was missed comes back, and the others give way to their topic's rest. */
export function nextPaper(paper: Paper): Paper {
  const asked = new Set(questionsOn(paper).map(({ prompt }) => prompt));
  const repeats = (next: Paper): number =>
    questionsOn(next).filter(({ prompt }) => asked.has(prompt)).length;
  const mistakes = tally(paper);
  const [rows, kept] = [nextRows(paper), Object.keys(mistakes).length > 0 ? mistakes : undefined];
  const papers = Array.from({ length: SEEDS_TRIED }, () => ({
    ...paper,
    seed: newSeed(),
    mistakes: kept,
    rows,
  }));
  return papers.reduce((best, next) => (repeats(next) < repeats(best) ? next : best));
}

/** What has gone wrong on this paper and the ones before, the commonest first. */
export function slipsOf(paper: Paper): Slip[] {
  const counts = tally(paper);
  const slips = topics.flatMap(({ name: topic, revision }) =>
    Object.entries({ ...revision?.mistakes, ...revision?.kinds }).map(([name, passage]) => {
      const [{ label, heading }, count] = [passage, counts[`${topic} ${name}`]];
      return { label, heading, notebook: revision!.notebook, count };
    }),
  );
  return slips.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
}

function tally({ mistakes, rows }: Paper): Record<string, number> {
  const counts: Record<string, number> = { ...mistakes };
  for (const { kind, missed } of rows) {
    if (!missed) continue;
    const { name, topic } = kindNamed(kind);
    const known = missed.filter((mistake) => topic.revision?.mistakes[mistake]);
    for (const slip of known.length > 0 ? known : [name]) {
      counts[`${topic.name} ${slip}`] = (Number(counts[`${topic.name} ${slip}`]) || 0) + 1;
    }
  }
  return counts;
}

function nextRows({ seed, rows }: Paper): PaperRow[] {
  const used = new Set<Kind>(rows.map(({ kind }) => kindNamed(kind)));
  const unused = seededRandom(seed).shuffled(kinds.filter((kind) => !used.has(kind)));
  return rows.map(({ kind, missed }) => {
    if (missed) return { kind, again: true, answer: "" };
    const at = unused.findIndex(({ topic }) => topic === kindNamed(kind).topic);
    return { kind: at < 0 ? kind : unused.splice(at, 1)[0].name, answer: "" };
  });
}
