import type { Random } from "../../lib/measure/random.js";
import type { Draft } from "./layouts.js";

/** A question, and an answer worked out apart from the library. A wrong one has a single slip. */
export type Drafter = (
  random: Random,
  isRight: boolean,
) => Draft & { topic: string; input: string; options?: Record<string, string> };

const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i + 1);
const numbered = (head: string[], body: unknown[][]): string[][] => [
  head,
  ...body.map((row, i) => [i + 1, ...row].map(String)),
];

/** Picks where the slip goes, and words a total that is false if the slip is there. */
function slipAndTotal(random: Random, isRight: boolean, count: number, unit: string, by = 1) {
  const isInTotal = !isRight && random.integer(0, 3) === 0;
  const said = count + (isInTotal ? by : 0);
  const total = random.pick([
    `Total: ${said} ${unit}`,
    `Number of ${unit} = ${said}`,
    `It takes ${said} ${unit}.`,
    `(${said} ${unit} in all)`,
  ]);
  const slip = isRight || isInTotal ? -1 : random.integer(0, count - 1);
  return { slip, total: isInTotal || random.integer(0, 1) ? total : undefined };
}

const minsteps: Drafter = (random, isRight) => {
  const n = random.integer(5, 200);
  const routes = [[], [1]];
  for (let pile = 2; pile <= n; pile++) {
    const next = [pile - 1, pile / 2, pile / 3].filter(Number.isInteger).map((to) => routes[to]);
    routes[pile] = [pile, ...random.shuffled(next).sort((a, b) => a.length - b.length)[0]];
  }
  const route = routes[n];
  const { slip, total } = slipAndTotal(random, isRight, route.length - 1, "steps");
  const moves = route.slice(1).map((to, i) => {
    const by = route[i] / to;
    const divides = by === 2 || by === 3;
    const move = i === slip ? `/ ${by === 2 ? 3 : 2}` : divides ? `/ ${by}` : "- 1";
    return [route[i], move, to] as const;
  });
  const words = { "/ 2": "divide by 2", "/ 3": "divide by 3", "- 1": "subtract 1" };
  const piles = route.filter((_, i) => slip < 0 || i !== slip + 1);
  const draft = random.pick<Draft>([
    { text: piles.join(random.pick([" -> ", " → ", ", ", " ", " => ", "-->"])) },
    { text: `$${piles.join(" \\to ")}$` },
    { steps: moves.map(([from, move, to]) => `${from} ${move} = ${to}`) },
    { steps: moves.map(([from, move, to]) => `${from} -> ${to} (${words[move]})`) },
    { steps: moves.map(([, move, to]) => `${words[move]} to get ${to}`) },
    {
      table: numbered(
        ["Step", "Pile", "Move", "Result"],
        moves.map(([from, move, to]) => [from, words[move], to]),
      ),
    },
  ]);
  return { topic: "minsteps", input: String(n), ...draft, total };
};

const hanoi: Drafter = (random, isRight) => {
  const solve = (disc: number, from: number, to: number): number[][] =>
    disc === 0
      ? []
      : [
          ...solve(disc - 1, from, 3 - from - to),
          [disc, from, to],
          ...solve(disc - 1, 3 - from - to, to),
        ];
  const discs = random.integer(2, 4);
  const { slip, total } = slipAndTotal(random, isRight, 2 ** discs - 1, "moves");
  const names = random.pick(["012", "ABC", "123"]);
  const form = random.integer(0, 5);
  const isDiscWrong = form > 2 && slip > 0 && random.integer(0, 1) === 1;
  const moves = solve(discs, 0, 1).map(([disc, from, to], i) => [
    i === slip && isDiscWrong ? (disc % discs) + 1 : disc,
    names[from],
    names[i === slip && !isDiscWrong ? 3 - from - to : to],
  ]);
  const draft: Draft = [
    { steps: moves.map(([, from, to]) => `${from} -> ${to}`) },
    { steps: moves.map(([, from, to]) => `peg ${from} to peg ${to}`) },
    { table: [["From", "To"], ...moves.map((move) => move.slice(1).map(String))] },
    { steps: moves.map(([disc, from, to]) => `Move disk ${disc} from ${from} to ${to}`) },
    { steps: moves.map(([disc, from, to]) => `disc ${disc}: ${from} → ${to}`) },
    { table: numbered(["Move", "Disc", "From", "To"], moves) },
  ][form];
  return { topic: "hanoi", input: String(discs), ...draft, total };
};

/** The operations that print the values, as far as they go, with the stack after each. */
function operationsFor(pops: number[]) {
  const made: { op: string; value: number; stack: number[] }[] = [];
  const stack: number[] = [];
  let next = 1;
  for (const wanted of pops) {
    while (next <= wanted)
      made.push({ op: "push", value: next, stack: (stack.push(next++), [...stack]) });
    if (stack.at(-1) !== wanted) return { made, block: { wanted, top: stack.at(-1)! } };
    made.push({ op: "pop", value: stack.pop()!, stack: [...stack] });
  }
  return { made };
}

const YES = ["Possible", "Yes.", "It can occur.", "Valid: yes", "This is a valid sequence."];
const NO = ["Impossible", "No.", "It cannot occur.", "Possible: no", "No valid order exists."];

const stack: Drafter = (random, isRight) => {
  const pops = random.shuffled(upTo(random.integer(3, 5)));
  const { made, block } = operationsFor(pops);
  const question = { topic: "stack", input: pops.join(" ") };
  if (!isRight && random.integer(0, 2) === 0)
    return { ...question, text: random.pick(block ? YES : NO) };
  if (block) {
    const [top, wanted] = isRight ? [block.top, block.wanted] : [block.wanted, block.top];
    const text = random.pick([
      `${top} is on top of ${wanted}.`,
      `${wanted} is buried under ${top}.`,
      `We need ${wanted} but the top is ${top}.`,
      `${wanted} cannot be popped before ${top}.`,
    ]);
    return { ...question, text, verdict: random.pick(NO) };
  }
  const { slip, total } = slipAndTotal(random, isRight, made.length, "operations");
  const form = random.integer(0, 4);
  const isStateWrong = form > 2 && random.integer(0, 1) === 1;
  const steps = made.map(({ op, value, stack }, i) => ({
    op,
    value: i === slip && !isStateWrong ? (value % pops.length) + 1 : value,
    stack: i === slip && isStateWrong ? [...stack, pops.length + 1] : stack,
  }));
  const draft: Draft = [
    { steps: steps.map(({ op, value }) => `${op} ${value}`) },
    {
      steps: steps.map(({ op, value }) => (op === "pop" ? `pop() -> ${value}` : `push(${value})`)),
    },
    { table: [["Operation", "Value"], ...steps.map(({ op, value }) => [op, String(value)])] },
    {
      steps: steps.map(({ op, value, stack }) => `${op} ${value}, stack: [${stack.join(", ")}]`),
      needsLines: true,
    },
    {
      table: numbered(
        ["Step", "Action", "Stack"],
        steps.map(({ op, value, stack }) => [`${op} ${value}`, stack.join(" ")]),
      ),
    },
  ][form];
  return { ...question, ...draft, verdict: random.pick(YES), total };
};

const choices: Drafter = (random, isRight) => {
  const all = ["2 1 4 3", "3 1 2 4", "1 4 3 2", "4 2 3 1", "3 4 1 2", "2 4 3 1"];
  const printouts = random.shuffled(all).slice(0, 4);
  const slip = isRight ? -1 : random.integer(0, 3);
  const said = printouts.map((pops, i) => ({
    letter: "ABCD"[i],
    isPossible: !operationsFor(pops.split(" ").map(Number)).block === (i !== slip),
  }));
  const letters = said.flatMap(({ letter, isPossible }) => (isPossible ? [] : letter));
  const word = (isPossible: boolean): string => (isPossible ? "possible" : "not possible");
  const draft = random.pick<Draft>([
    { text: letters.join(random.pick([", ", " and "])) || "None" },
    { text: `Impossible: ${letters.join(", ") || "none"}` },
    { steps: said.map(({ letter, isPossible }) => `${letter} is ${word(isPossible)}`) },
    {
      table: [
        ["Choice", "Possible?"],
        ...said.map(({ letter, isPossible }) => [letter, isPossible ? "yes" : "no"]),
      ],
    },
  ]);
  const input = printouts.map((pops, i) => `${"ABCD"[i]}. ${pops}`).join("\n");
  return { topic: "stack", input, ...draft };
};

/** What some operations return, on a queue or on a stack. */
const results =
  (topic: "queue" | "stack"): Drafter =>
  (random, isRight) => {
    const values = random.shuffled(upTo(30));
    const held: number[] = [];
    const run = upTo(random.integer(4, 9)).map((i) => {
      const op = i === 3 ? "pop" : i < 3 ? "push" : random.pick(["push", "pop", "peek", "empty"]);
      const at = topic === "queue" ? 0 : held.length - 1;
      if (op === "empty") return { call: op, result: held.length === 0, held: [...held] };
      if (op === "push" || held.length === 0)
        return { call: `push ${values[i]}`, held: (held.push(values[i]), [...held]) };
      return { call: op, result: op === "pop" ? held.splice(at, 1)[0] : held[at], held: [...held] };
    });
    const asked = run.filter(({ result }) => result !== undefined);
    const slip = isRight ? undefined : random.pick(asked);
    if (slip)
      slip.result =
        typeof slip.result === "boolean" ? !slip.result : values[slip.result === values[1] ? 2 : 1];
    const line = ({ call, result }: (typeof run)[number]): string =>
      result === undefined ? call : `${call} -> ${result}`;
    const draft = random.pick<Draft>([
      { text: `${random.pick(["", "Output: "])}${asked.map(({ result }) => result).join(", ")}` },
      { steps: asked.map(({ call, result }) => `${call}() returns ${result}`) },
      { steps: run.map(line) },
      { steps: run.map((step) => `${line(step)}  ${topic}: [${step.held}]`), needsLines: true },
      {
        table: numbered(
          ["#", "Operation", "Returns", topic],
          run.map(({ call, result, held }) => [call, result ?? "", held.join(", ")]),
        ),
      },
    ]);
    const options = topic === "stack" ? { run: "true" } : undefined;
    return { topic, input: run.map(({ call }) => call).join(", "), options, ...draft };
  };

const radix: Drafter = (random, isRight) => {
  const values = random.shuffled([
    random.integer(500, 999),
    ...random.shuffled(upTo(499)).slice(0, random.integer(3, 7)),
  ]);
  const { slip, total } = slipAndTotal(random, isRight, 3, "passes");
  const digit = (value: number, pass: number): number => Math.floor(value / 10 ** pass) % 10;
  let order = values;
  const orders = [0, 1, 2].map((pass) => {
    order = order.toSorted((a, b) => digit(a, pass) - digit(b, pass));
    const at = random.integer(1, order.length - 1);
    return pass === slip ? order.with(at, order[at - 1]).with(at - 1, order[at]) : order;
  });
  const [width, gap] = [random.pick([0, 3]), random.pick([" ", ", "])];
  const list = (some: number[]): string =>
    some.map((value) => String(value).padStart(width, "0")).join(gap);
  const labels = random.pick([
    ["Pass 1", "Pass 2", "Pass 3"],
    ["Ones", "Tens", "Hundreds"],
    ["After pass 1 (1s)", "After pass 2 (10s)", "After pass 3 (100s)"],
  ]);
  // The slip moves a value out of its bucket, or out of its turn within one.
  const buckets = (pass: number): string[] => {
    const digits = orders[pass].map((value) => digit(value, pass)).sort();
    return [...new Set(digits)].map(
      (name) => `${name}: ${list(orders[pass].filter((_, i) => digits[i] === name))}`,
    );
  };
  const draft = random.pick<Draft>([
    { steps: orders.map(list), needsLines: true },
    { steps: orders.map((one, i) => `${labels[i]}: [${list(one)}]`), needsLines: true },
    {
      text: [
        `Input: ${list(values)}`,
        ...orders.map((one, i) => `${labels[i]}\n${list(one)}`),
      ].join("\n"),
    },
    { text: labels.flatMap((label, i) => [label, ...buckets(i)]).join("\n") },
    {
      table: numbered(
        ["Pass", "Order"],
        orders.map((one) => [list(one)]),
      ),
    },
    {
      table: [
        ["Input", ...labels],
        ...values.map((value, i) => [value, ...orders.map((one) => one[i])].map(String)),
      ],
    },
  ]);
  return { topic: "radix", input: values.join(" "), ...draft, total };
};

const knight: Drafter = (random, isRight) => {
  const [n, squares] = random.pick([
    [3, "00 12 20 01 22 10 02 21"],
    [4, "00 21 33 12 20 32 13 01 22 30 11 23 31 10 02"],
  ] as const);
  const isMirrored = random.integer(0, 1);
  const path = squares.split(" ").map(([x, y]) => (isMirrored ? [+y, +x] : [+x, +y]));
  const { slip, total } = slipAndTotal(random, isRight, path.length, "squares");
  if (slip >= 0)
    path.splice(
      Math.min(slip, path.length - 2),
      2,
      ...path
        .slice(Math.min(slip, path.length - 2))
        .slice(0, 2)
        .reverse(),
    );
  const [gap, unvisited] = [random.pick([" ", "\t", ",", " | "]), random.pick(["0", ".", "-"])];
  const board = upTo(n).map((x) =>
    upTo(n).map((y) => path.findIndex((at) => String(at) === `${x - 1},${y - 1}`) + 1 || unvisited),
  );
  const draft = random.pick<Draft>([
    { text: board.map((row) => row.join(gap)).join("\n") },
    { text: path.map((square) => `(${square})`).join(" -> ") },
    { steps: path.map(([x, y]) => `(${x}, ${y})`) },
    { steps: path.map(([x, y]) => `${"abcd"[y]}${x + 1}`) },
    { steps: path.slice(1).map((to, i) => `(${path[i]}) to (${to})`) },
    { table: numbered(["Move", "Row", "Column"], path) },
  ]);
  return { topic: "knight", input: String(n), ...draft, total };
};

export const drafters = {
  minsteps,
  hanoi,
  stack,
  choices,
  run: results("stack"),
  queue: results("queue"),
  radix,
  knight,
};
