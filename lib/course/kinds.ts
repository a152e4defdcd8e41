import type { Block } from "../document/model.js";
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { seededRandom } from "../measure/random.js";
import { asAsked } from "../topics/asks.js";
import type { Questions } from "../topics/revision.js";
import type { PracticeQuestion, Topic } from "../topics/topic.js";
import { questionBlocks } from "./sheet.js";
import { definedTopics, handoutTopics, topics } from "./topics.js";

/** Some kinds have only a few different questions, so a repeat is allowed in the end. */
const MOST_REPEATS_SKIPPED = 20;
/** Some sizes have no other question. */
const MOST_DRAWS = 200;

/** One kind of practice question. A topic's first kind has the topic's own name. */
export interface Kind {
  name: string;
  topic: Topic;
  questions: Questions;
  asksWhy?: boolean;
}

export interface AskedQuestion extends PracticeQuestion {
  kind: Kind;
  answerForm: string;
}

export const kinds: Kind[] = topics.flatMap(kindsOf);

const definedKinds = new WeakMap<Topic, Kind>();

function kindsOf(topic: Topic): Kind[] {
  const own = { [topic.name]: { questions: topic.practice, asksWhy: false } };
  return Object.entries(topic.revision?.kinds ?? own).map(([name, { questions, asksWhy }]) => ({
    name,
    topic,
    questions,
    asksWhy,
  }));
}

export function kindNamed(name: string): Kind {
  const wanted = String(name).trim().toLowerCase();
  const defined = definedTopics.get(wanted);
  if (defined && !definedKinds.has(defined)) definedKinds.set(defined, kindsOf(defined)[0]);
  const kind = defined ? definedKinds.get(defined) : kinds.find((known) => known.name === wanted);
  if (kind) return kind;
  const names = listed(kinds.map((known) => known.name));
  throw new InputError(`There is no topic or kind of question ${quoted(name)}. They are ${names}.`);
}

/** Every topic before any comes again, and every kind of a topic before any comes again. */
export function mixedKinds(seed: string, count: number, among = handoutTopics): Kind[] {
  const random = seededRandom(`all ${seed}`);
  const hands = among.map((topic) => random.shuffled(kinds.filter((one) => one.topic === topic)));
  const mixed: Kind[] = [];
  for (let round = 0; mixed.length < count; round++) {
    for (const hand of random.shuffled(hands)) mixed.push(hand[round % hand.length]);
  }
  return mixed.slice(0, count);
}

/** A question of each kind. Each kind draws its own numbers, whatever else is on the paper. */
export function questionsOf(
  wanted: Kind[],
  seed: string,
  copy?: string,
  taken = new Set<string>(),
): AskedQuestion[] {
  const streams = new Map(wanted.map((kind) => [kind, distinctQuestions(kind, seed)]));
  return wanted.map((kind, i) => {
    const usual = streams.get(kind)!.next().value!;
    const others = copy ? kind.questions(seededRandom(`${copy} ${seed} ${i}`)) : [];
    const question = ownQuestion(usual, others, taken);
    const { answerForm } = asAsked(kind.topic, question.options ?? {});
    return { answerForm, ...question, kind };
  });
}

export function promptBlocks({ prompt }: PracticeQuestion, number: number): Block[] {
  return questionBlocks(`Question ${number}`, prompt.split("\n"));
}

export function typedSeed(seed: number | string): string {
  if (String(seed).trim() === "") throw new InputError(`The seed ${quoted(seed)} is blank.`);
  return String(seed).trim();
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 9_999);
}

function* distinctQuestions(kind: Kind, seed: string): Generator<PracticeQuestion, void> {
  const asked = new Set<string>();
  let skipped = 0;
  for (const question of kind.questions(seededRandom(`${kind.name} ${seed}`))) {
    if (asked.has(question.prompt) && skipped++ < MOST_REPEATS_SKIPPED) continue;
    skipped = 0;
    asked.add(question.prompt);
    yield question;
  }
}

/** The first of `others` that is as large as `usual`, and is not among the prompts `taken`. */
function ownQuestion(
  usual: PracticeQuestion,
  others: Iterable<PracticeQuestion>,
  taken: Set<string>,
): PracticeQuestion {
  let [chosen, draws] = [usual, 0];
  for (const other of others) {
    const fits = !taken.has(other.prompt) && sizeOf(other) === sizeOf(usual);
    if (fits) chosen = other;
    if (fits || ++draws === MOST_DRAWS) break;
  }
  taken.add(chosen.prompt);
  return chosen;
}

/** How many numbers there are to read, and to write. */
function sizeOf({ size, input, key }: PracticeQuestion): string {
  return String(size ?? [input, key].map((text) => text.match(/\d+/g)?.length));
}
