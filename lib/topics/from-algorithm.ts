// The manifest of a topic that is one algorithm on the trace engine.
import { counted, listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { readCount } from "../input/count.js";
import type { Random } from "../measure/random.js";
import { movesOf, traceOf } from "../trace/algorithm.js";
import type { Algorithm, Problem, Rules } from "../trace/algorithm.js";
import { conventionsOf, explain } from "../trace/explain.js";
import { grade } from "../trace/grade.js";
import { parseStates } from "../trace/parse-states.js";
import { keyClaims, printKey } from "../trace/print.js";
import { shapeOf } from "../trace/shapes/shapes.js";
import type { PracticeQuestion, Reading, Statement, Topic, TopicOptions } from "./topic.js";

/** How many examples are drawn in search of one that tells every mistake from the key. */
const MOST_DRAWS = 40;
const ONLY_LAST =
  "That is how it ends, but the steps before it are missing. If your question asks only for the end, use --after last.";

export function topicFrom(algorithm: Algorithm): Topic<Problem> {
  const { name, title, input, conventions = {}, settings = [] } = algorithm;
  const choices = Object.entries(conventions).map(([name, { about, choices }]) => ({
    name,
    value: Object.keys(choices).join("|"),
    description: `${about} (default: ${Object.keys(choices)[0]})`,
  }));
  const after = {
    name: "after",
    value: "k",
    description: 'only the state after this step, or "last" (default: every step)',
  };
  return {
    name,
    title,
    summary: `trace ${title[0].toLowerCase()}${title.slice(1)}`,
    input: { ...input, isList: true },
    options: [...settings, ...choices, after],
    read: (text, options) => readProblem(algorithm, text, options),
    explain: (problem) => explain(algorithm, problem),
    state: (problem) => statementOf(algorithm, problem),
    trace: (problem) => traceOf(algorithm, problem),
    check(problem, written) {
      const trace = traceOf(algorithm, problem);
      const claims = parseStates(written, trace);
      const marking = grade(trace, claims);
      const isOnlyLast =
        marking.verdict === "wrong" &&
        !marking.mistake &&
        claims.length === 1 &&
        typeof claims[0].step !== "number" &&
        grade({ ...trace, lastIsEnough: true }, claims).verdict === "correct";
      return isOnlyLast ? { ...marking, message: ONLY_LAST } : marking;
    },
    answerForm: "Write the state after each step on a line of its own.",
    answerFormOf: (problem) => answerFormOf(algorithm, problem),
    *practice(random) {
      for (;;) yield practiceQuestion(algorithm, random);
    },
    exercises: {},
    pictures: {},
  };
}

function readProblem(algorithm: Algorithm, text: string, options: TopicOptions): Reading<Problem> {
  const rules: Rules = { ...options };
  for (const [name, { choices }] of Object.entries(algorithm.conventions ?? {})) {
    const known = Object.keys(choices);
    rules[name] = options[name]?.trim().toLowerCase() ?? known[0];
    if (known.includes(rules[name])) continue;
    throw new InputError(`--${name} takes ${listed(known, "or")}, not ${quoted(options[name])}.`);
  }
  const notes: string[] = [];
  const question: Problem = { input: algorithm.read(text, rules, notes), rules };
  if (options.after?.trim().toLowerCase() === "last") question.after = "last";
  else if (options.after !== undefined) {
    question.after = Number(readCount("--after", options.after, 1, Number.MAX_SAFE_INTEGER));
    const { length } = movesOf(algorithm.run, question);
    if (length < question.after)
      throw new InputError(
        `--after is ${question.after}, but this takes ${counted(length, "step")}.`,
      );
  }
  return { question, notes };
}

function statementOf(algorithm: Algorithm, problem: Problem): Statement {
  const { given, task, unit, column, derived } = algorithm.pose(problem.input, problem.rules);
  const when =
    typeof problem.after !== "number"
      ? "at the end"
      : `after ${unit.toLowerCase()} ${problem.after}`;
  return {
    task:
      problem.after || derived
        ? `Give the ${(derived?.column ?? column).labels[0]} ${when}.`
        : task,
    given: [[given, ...conventionsOf(algorithm, problem)].join(" ")],
  };
}

function answerFormOf(algorithm: Algorithm, { input, rules, after }: Problem): string {
  const { unit, derived, lastIsEnough, ...posing } = algorithm.pose(input, rules);
  const column = derived?.column ?? posing.column;
  const { example, advice } = { ...shapeOf({ ...column, name: "" }), ...column };
  const gap = advice
    ? ` ${advice}`
    : column.gap === "_"
      ? " An empty slot is _."
      : column.gap
        ? " Infinity is ∞ or inf."
        : "";
  return lastIsEnough || after || derived
    ? `Write the ${column.labels[0]} on one line, as in "${example}".${gap}`
    : `Write the ${column.labels[0]} after each ${unit.toLowerCase()} on a line of its own, as in "${unit} 1: ${example}".${gap}`;
}

export function practiceOn(
  algorithm: Algorithm,
  input: string,
  options?: Record<string, string>,
): Omit<PracticeQuestion, "key"> & { problem: Problem } {
  const { question: problem } = readProblem(algorithm, input, options ?? {});
  const { task, given } = statementOf(algorithm, problem);
  const answerForm = answerFormOf(algorithm, problem);
  return { prompt: `${given.join(" ")} ${task}`, answerForm, input, options, problem };
}

/** Of a few examples, the first on which the most mistakes and conventions give their own answer. */
function practiceQuestion(algorithm: Algorithm, random: Random): PracticeQuestion {
  let [best, most]: [PracticeQuestion | undefined, number] = [undefined, -1];
  let conventions: string | undefined;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const { input, options } = algorithm.example!(random);
    const { problem, ...question } = practiceOn(algorithm, input, options);
    // The first draw chooses them, or the convention with the most pitfalls would always win.
    const own = conventionsOf(algorithm, problem).join();
    if (own !== (conventions ??= own)) continue;
    const trace = traceOf(algorithm, problem);
    const others = trace.mistakes!.map((one) => ({ ...trace, steps: [...one.steps()] }));
    const wrong = others.filter(
      (other) => grade({ ...trace, mistakes: [] }, keyClaims(other)).verdict !== "correct",
    );
    const score = wrong.length + new Set(wrong.map((other) => printKey(other))).size;
    if (score > most)
      [best, most] = [{ ...question, key: printKey(trace), size: trace.keys.length }, score];
    if (score === 2 * others.length) break;
  }
  return best!;
}
