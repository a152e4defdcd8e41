// A trace question of one's own: a topic, from an algorithm that is declared in a cell.
import { listed, quoted } from "../../document/wording.js";
import { InputError, naming, insist } from "../../errors.js";
import { asTyped } from "../../input/given.js";
import type { Value } from "../../input/value.js";
import { seededRandom, type Random } from "../../measure/random.js";
import { practiceOn, topicFrom } from "../../topics/from-algorithm.js";
import type { Topic } from "../../topics/topic.js";
import { formOf, traceOf, type Algorithm, type Problem } from "../../trace/algorithm.js";
import { parseStates } from "../../trace/parse-states.js";
import { printClaims, printKey } from "../../trace/print.js";
import { kinds } from "../kinds.js";
import { definedTopics, handoutTopics } from "../topics.js";
import { asTrees } from "./as-trees.js";
import { checkFields, isText } from "./fields.js";
import { algorithmFrom, statesOf, type Steps } from "./trace-steps.js";

export interface TraceDefinition {
  /** What `checkWritten`, `traceAnswer` and `practice` call it. */
  id: string;
  title?: string;
  /** What a step is called. "Step" unless given. */
  unit?: string;
  shape?: "row" | "chains" | "tree";
  /** 1 unless given. */
  points?: number;
  steps: Steps;
  /** The state at a step, from the one before. With it, marking follows through after a slip. */
  next?(state: never, step: number): unknown;
  /** An answer that `like` explains is told what `say` says. */
  mistakes?: Record<string, { like: Steps; say: string }>;
  /** An input for practice. */
  example?(random: Random): readonly Value[] | string;
}

/** What a students' copy holds in a definition's place. It has no steps. */
export interface TraceData {
  version: 1;
  id: string;
  title: string;
  unit: string;
  shape: string;
  points: number;
  /** How many chains a state has. */
  width?: number;
  /** Practice is drawn from these, so that both copies ask the same. */
  examples: string[];
}

const FIELDS = ["id", "title", "unit", "shape", "points", "steps", "next", "mistakes", "example"];
const SHAPES = ["row", "chains", "tree"];
const EXAMPLES = 100;

/** Adds a trace question of your own. A students' copy passes data in its place. */
export function defineTrace(definition: TraceDefinition | TraceData): void {
  addTrace(definition);
}

export function addTrace(given: TraceDefinition | TraceData): TraceData {
  const { id, version } = Object(given) as TraceData;
  insist(isText(id), 'defineTrace needs an id, as in defineTrace({ id: "gnome-sort", … }).');
  const name = id.trim().toLowerCase();
  // A lesson's topic gives way, so that adding one never breaks a notebook that took its name.
  const reserved = kinds.filter(({ topic }) => handoutTopics.includes(topic));
  const isTaken = ["all", "course", ...reserved.map((kind) => kind.name)].includes(name);
  return naming(`The trace ${quoted(id)}`, () => {
    insist(!isTaken, "that id is the workbook's own. Choose another.");
    insist([undefined, 1].includes(version), "it is not in a form that this version reads.");
    const definition = version ? undefined : (given as TraceDefinition);
    const data = definition ? dataOf(definition, name) : (given as TraceData);
    const lists = algorithmFrom(data, definition);
    const algorithm = data.shape === "tree" ? asTrees(lists) : lists;
    definedTopics.set(name, topicOf(algorithm, data, !!definition) as Topic);
    return data;
  });
}

function dataOf(definition: TraceDefinition, id: string): TraceData {
  const { title = definition.id, unit = "Step", shape = "row", points = 1 } = definition;
  checkFields(definition, FIELDS);
  insist(/^\p{L}+$/u.test(unit), 'its unit must be one word, such as "Pass".');
  insist(SHAPES.includes(shape), `its shape is ${listed(SHAPES, "or")}, not ${quoted(shape)}.`);
  insist(typeof definition.steps === "function", "steps must be a function that yields states.");
  for (const field of ["next", "example"] as const)
    insist(/function|undefined/.test(typeof definition[field]), `${field} must be a function.`);
  const random = seededRandom(id);
  const drawn = Array.from({ length: definition.example ? EXAMPLES : 0 }, () =>
    asTyped(definition.example!(random)),
  );
  const data: TraceData = { version: 1, id, title, unit, shape, points, examples: [] };
  const sample = algorithmFrom(data).read(drawn[0] ?? "3 1 2", {}, []);
  const width =
    shape === "chains" ? statesOf(definition.steps, sample, shape)[0]?.state.length : undefined;
  return { ...data, width, examples: telling([...new Set(drawn)], definition, data) };
}

/** The examples on which every mistake goes wrong, if there are any. */
function telling(examples: string[], definition: TraceDefinition, data: TraceData): string[] {
  const answerTo = (text: string, steps: Steps): string =>
    statesOf(steps, algorithmFrom(data).read(text, {}, []), data.shape)
      .map(({ state }) => state.join(";"))
      .join("\n");
  const mistakes = Object.values(definition.mistakes ?? {});
  const kept = examples.filter((text) => {
    const key = answerTo(text, definition.steps);
    return mistakes.every(({ like }) => answerTo(text, like) !== key);
  });
  return kept.length > 0 ? kept : examples;
}

function topicOf(algorithm: Algorithm, data: TraceData, hasKey: boolean): Topic<Problem> {
  const topic: Topic<Problem> = {
    ...topicFrom(algorithm),
    points: data.points,
    *practice(random) {
      insist(
        data.examples.length > 0,
        `The trace ${quoted(data.id)} has no example to practise on.`,
      );
      for (;;) {
        const { problem, ...question } = practiceOn(algorithm, random.pick(data.examples));
        const key = hasKey ? printKey(traceOf(algorithm, problem)) : "";
        yield { ...question, key, size: (problem.input as Value[]).length };
      }
    },
  };
  if (hasKey) return topic;
  const formFor = ({ input, rules }: Problem): ReturnType<typeof formOf> =>
    formOf(algorithm.pose(input, rules));
  return {
    ...topic,
    read(text, { after, ...options }) {
      const { question, notes } = topic.read(text, options);
      return {
        question: { ...question, after: after ? Number(after) || "last" : undefined },
        notes,
      };
    },
    explain() {
      throw new InputError(`This copy does not hold the steps of ${quoted(data.id)}.`);
    },
    trace: (problem) => ({ ...formFor(problem), steps: [] }),
    check(problem, written) {
      const form = formFor(problem);
      const read = printClaims(form, parseStates(written, form));
      const message = "Your answer can be read. It is marked once you hand it in.";
      return { verdict: "unreadable", deferred: true, message, read };
    },
  };
}
