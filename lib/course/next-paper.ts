import { seededRandom } from "../measure/random.js";
import type { Passage } from "../topics/revision.js";
import { kindNamed, kinds, newSeed, type Kind } from "./kinds.js";
import { markRow, questionsOn, type Paper, type PaperRow } from "./paper.js";
import { topics } from "./topics.js";

const SEEDS_TRIED = 20;

/** A mistake, or a kind of question that was missed with no mistake that has a name. */
export interface Slip extends Passage {
  notebook: string;
  /** How many questions it was made in. */
  count: number;
}

/** What the next paper is on: its reader's misses alone, or the topics that they have ticked. */
export type Focus = "misses" | string[];

/** Fresh numbers. A kind that was missed comes back, and the others give way to their topic's rest. */
export function nextPaper(last: Paper, focus?: Focus): Paper {
  const paper = withUnanswered(last);
  const asked = new Set(questionsOn(paper).map(({ prompt }) => prompt));
  const repeats = (next: Paper): number =>
    questionsOn(next).filter(({ prompt }) => asked.has(prompt)).length;
  const mistakes = tally(paper);
  const kept = Object.keys(mistakes).length > 0 ? mistakes : undefined;
  // After a paper of misses, the next goes back to all the topics.
  const before = paper.topics ?? [...new Set(paper.rows.map(topicOf))];
  const chosen = focus === "misses" ? before : (focus ?? paper.topics);
  const all = nextRows(paper);
  const rows = focus === "misses" ? all.filter(({ again }) => again) : onTopics(all, chosen);
  const draw = (): Paper => ({
    ...paper,
    seed: newSeed(),
    mistakes: kept,
    topics: chosen,
    checked: undefined,
    rows,
  });
  let best = draw();
  for (let [tries, least] = [1, repeats(best)]; least > 0 && tries < SEEDS_TRIED; tries++) {
    const next = draw();
    if (repeats(next) < least) [best, least] = [next, repeats(next)];
  }
  return best;
}

/** What has gone wrong on this paper and the ones before, the commonest first. */
export function slipsOf(paper: Paper): Slip[] {
  const counts = tally(withUnanswered(paper));
  const slips = topics.flatMap(({ name: topic, revision }) =>
    Object.entries({ ...revision?.mistakes, ...revision?.kinds }).map(([name, passage]) => {
      const [{ label, heading }, count] = [passage, counts[`${topic} ${name}`]];
      return { label, heading, notebook: revision!.notebook, count };
    }),
  );
  return slips.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
}

export function hasMisses(paper: Paper): boolean {
  return withUnanswered(paper).rows.some(({ missed }) => missed);
}

function withUnanswered(paper: Paper): Paper {
  if (!paper.checked) return paper;
  const questions = questionsOn(paper);
  const rows = paper.rows.map((row, i) => {
    const { verdict, deferred } = markRow(questions[i], row.answer);
    const isLeft = !row.draft && !deferred && verdict !== "correct" && verdict !== "wrong";
    return isLeft ? { ...row, missed: row.missed ?? [] } : row;
  });
  return { ...paper, rows };
}

function topicOf({ kind }: PaperRow): string {
  return kindNamed(kind).topic.name;
}

/** At least one question on each chosen topic, and none on any other. */
function onTopics(rows: PaperRow[], chosen: string[] | undefined): PaperRow[] {
  if (!chosen) return rows;
  const kept = rows.filter((row) => chosen.includes(topicOf(row)));
  const wanted = topics.filter(
    ({ name }) => chosen.includes(name) && !kept.map(topicOf).includes(name),
  );
  const all = [...kept, ...wanted.map(({ name }) => ({ kind: name, answer: "" }))];
  return all.length > 0 ? all : rows;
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
