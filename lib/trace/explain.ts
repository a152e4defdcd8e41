// The written answer to a question on any algorithm.
import { note } from "../document/brief.js";
import { code, grid, listing, mark, paragraph, steps, strong, verdict } from "../document/model.js";
import type { Answer, Block, Text } from "../document/model.js";
import { capitalised, counted, GAP, shortened } from "../document/wording.js";
import { formOf, movesOf, traceOf, type Algorithm, type Move, type Problem } from "./algorithm.js";
import { keyClaims, printClaims } from "./print.js";
import { shapeOf } from "./shapes/shapes.js";
import { stepName, type Column, type Form } from "./trace.js";

const MOST_ROWS = 60;
const MOST_WORDS = 60;
const MOST_FRAMES = 40;
const MOST_KEYS_DRAWN = 40;

export function explain(algorithm: Algorithm, problem: Problem): Answer {
  const posing = algorithm.pose(problem.input, problem.rules);
  const moves = movesOf(algorithm.run, problem);
  const form = { ...formOf(posing), names: moves.map(({ name }) => (name ? [name] : [])) };
  const all = [{ state: posing.start, also: posing.startAlso }, ...moves];
  const [column] = form.columns;
  const shape = shapeOf(column);
  const json = ({ state }: Move<unknown>): unknown => shape.toJson?.(state) ?? state;
  const lead = typeof problem.after === "number" ? stepName(form, moves.length) : "Result";
  const { derived } = posing;
  const last = all.at(-1)!;
  return {
    kind: "answer",
    title: algorithm.title,
    get blocks(): Block[] {
      const asked = { ...column, ...derived?.column };
      const result = wordsOf(asked, derived ? derived.of(last.state) : last.state).join(" ");
      return [
        paragraph([posing.given, ...conventionsOf(algorithm, problem)].join(" ")),
        verdict(
          "neutral",
          strong(`${lead}${derived ? `, ${asked.labels[0]}` : ""}: `),
          code(result),
        ),
        ...tableOf(form, all),
        ...picturesOf(algorithm, problem, form, all),
      ];
    },
    brief: () => briefOf(algorithm, problem),
    data: () => ({
      steps: moves.map((move) => ({ state: json(move), why: move.why ?? "" })),
      result: derived ? derived.of(last.state) : json(last),
    }),
  };
}

/** A sentence for each convention that the answer follows. */
export function conventionsOf({ conventions = {} }: Algorithm, { rules }: Problem): string[] {
  return Object.entries(conventions)
    .filter(([, { applies }]) => applies?.(rules) ?? true)
    .map(([name, { choices }]) => choices[rules[name]!])
    .filter(Boolean);
}

/** The key's own lines, of which the last is the verdict. The title does not hold the question, so a note does. */
function briefOf(algorithm: Algorithm, problem: Problem): Block[] {
  const trace = traceOf(algorithm, problem);
  const claims = keyClaims({ ...trace, lastIsEnough: problem.after !== undefined });
  if (typeof problem.after === "number") claims[0].step = problem.after;
  const lines = printClaims(trace, claims);
  const last = lines.pop()!;
  const { why } = trace.steps.at(-1) ?? {};
  const { given } = algorithm.pose(problem.input, problem.rules);
  return [
    note([given, ...conventionsOf(algorithm, problem)].join(" ")),
    ...(lines.length > 0 ? [listing(lines.join("\n"))] : []),
    verdict("neutral", code(last)),
    ...(why ? [note(`${stepName(trace, trace.steps.length)}: ${why}`)] : []),
  ];
}

function tableOf(form: Form, all: Move<unknown>[]): Block[] {
  const hasWhy = all.some(({ why }) => why);
  const valueIn = (move: Move<unknown> | undefined, { name }: Column): unknown =>
    name === "state" ? move?.state : move?.also?.[name];
  const head = [form.unit, ...form.columns.map(({ labels }) => capitalised(labels[0]))];
  if (hasWhy) head.push("Why");
  const rows = shortened([...all.keys()], MOST_ROWS, undefined).map((i): Text[] => {
    if (i === undefined) return head.map(() => GAP);
    const name = all[i].name ? `${i} (${all[i].name})` : String(i);
    const states = form.columns.map((one) =>
      changesMarked(one, valueIn(all[i], one), valueIn(all[i - 1], one)),
    );
    return [i === 0 ? "Start" : name, ...states, ...(hasWhy ? [all[i].why ?? ""] : [])];
  });
  const table = { ...grid(head, rows), leftAligned: true };
  if (all.length <= MOST_ROWS) return [table];
  const whole = counted(all.length - 1, "step");
  return [table, paragraph(`The table is shortened. The JSON format has all ${whole}.`)];
}

function wordsOf(column: Column, state: unknown): string[] {
  if (state === undefined) return [];
  return shortened(shapeOf(column).print(state, column).split(" "), MOST_WORDS, GAP);
}

/** Slots are compared place by place. In any other shape, what is new stands out. */
function changesMarked(column: Column, state: unknown, before: unknown): Text {
  const [words, old] = [wordsOf(column, state), wordsOf(column, before ?? state)];
  const bare = (word: string): string => word.replace(/[;,]$/, "");
  const isSame = (word: string, i: number): boolean =>
    shapeOf(column).isRow ? word === old[i] : old.some((one) => bare(one) === bare(word));
  return words.flatMap((word, i) => [
    i > 0 ? " " : "",
    isSame(word, i) || word === "[]" ? word : mark(word),
  ]);
}

function picturesOf(
  algorithm: Algorithm,
  { input }: Problem,
  form: Form,
  all: Move<unknown>[],
): Block[] {
  const [column] = form.columns;
  const size = Math.max(form.keys.length, column.width ?? 0);
  if (all.length > MOST_FRAMES || size > MOST_KEYS_DRAWN) return [];
  const frames = all.flatMap((move, i) => {
    const picture = algorithm.draw
      ? algorithm.draw(move, all[i - 1], input)
      : shapeOf(column).draw?.(move.state, all[i - 1]?.state, column);
    const caption = stepName(form, i) + (move.why ? `: ${move.why}` : "");
    // A copy would lay the picture out, even for a format that leaves it out.
    return picture ? Object.assign(picture, { caption }) : [];
  });
  return frames.length > 0 ? [steps(frames)] : [];
}
