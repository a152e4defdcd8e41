import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { queueVocabulary, readRun, type Operation } from "../../input/operations.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { drawRow, type Row } from "../../trace/shapes/row.js";
import { someKeys } from "./array-sort.js";

type Call = Operation<"pop" | "peek" | "empty">;
type Ends = { front: number; rear: number; count: number };

interface Input {
  calls: Call[];
  size: number;
}

const MOST_CALLS = 200;
const MOST_SLOTS = 100;
const column = { shape: "row", labels: ["slots", "array", "queue"], gap: "_", example: "4 _ 7 2" };

function perform(call: Call, slots: Row, ends: Ends, { dequeued }: Rules): string {
  const { front, rear } = ends;
  if (call.op === "empty") return `The queue holds ${counted(ends.count, "value")}.`;
  if (call.op === "peek") return `The front, slot ${front}, holds ${slots[front]}.`;
  const after = (slot: number): string =>
    slot + 1 < slots.length ? `moves to ${slot + 1}` : "wraps round to 0";
  if (call.op === "push") {
    slots[rear] = call.value;
    ends.rear = (rear + 1) % slots.length;
    ends.count++;
    return `${call.value} goes into slot ${rear}. The rear ${after(rear)}.`;
  }
  const value = slots[front];
  if (dequeued !== "kept") slots[front] = null;
  ends.front = (front + 1) % slots.length;
  ends.count--;
  return `${value} leaves slot ${front}. The front ${after(front)}.`;
}

function nameOf(call: Call): string {
  return call.op === "push" ? `enqueue ${call.value}` : call.op === "pop" ? "dequeue" : call.op;
}

function moveOf(slots: Row, { front, rear, count }: Ends): Move<Row> {
  return { state: slots, also: { front, rear, count } };
}

function* performAll({ calls, size }: Input, rules: Rules, act = perform): Iterable<Move<Row>> {
  const [slots, ends] = [Array<null>(size).fill(null), { front: 0, rear: 0, count: 0 }];
  for (const call of calls) {
    const why = act(call, slots, ends, rules);
    yield { ...moveOf(slots, ends), name: nameOf(call), why };
  }
}

/** The queue, with something more done after each operation. */
function andThen(slip: (call: Call, slots: Row, ends: Ends) => void): Algorithm<Input, Row>["run"] {
  return (input, rules) =>
    performAll(input, rules, (call, slots, ends) => {
      perform(call, slots, ends, rules);
      slip(call, slots, ends);
      return "";
    });
}

function readCalls(text: string, rules: Rules, notes: string[]): Input {
  const { operations: calls, notes: more } = readRun(text, queueVocabulary);
  notes.push(...more);
  if (calls.length > MOST_CALLS)
    throw new InputError(
      `There are ${counted(calls.length, "operation")}, past the limit of ${MOST_CALLS}.`,
    );
  if (rules.size === undefined) throw new InputError("Give the number of slots, as in --size 5.");
  const size = Number(readCount("--size", rules.size, 1, MOST_SLOTS));
  let count = 0;
  for (const [i, call] of calls.entries()) {
    const place = `Operation ${i + 1}, ${nameOf(call)},`;
    if (call.op === "push" && count === size)
      throw new InputError(`${place} finds the queue full: it has ${counted(size, "slot")}.`);
    if (count === 0 && (call.op === "pop" || call.op === "peek"))
      throw new InputError(`${place} finds the queue empty.`);
    count += Number(call.op === "push") - Number(call.op === "pop");
  }
  return { calls, size };
}

export const circularQueue: Algorithm<Input, Row> = {
  name: "circular-queue",
  title: "Circular queue",
  input: {
    name: "operations",
    description: `up to ${MOST_CALLS} enqueues and dequeues`,
    example: '"enqueue 4, enqueue 1, dequeue, enqueue 8, enqueue 3" --size 3',
  },
  settings: [{ name: "size", value: "m", description: `the number of slots, up to ${MOST_SLOTS}` }],
  conventions: {
    dequeued: {
      about: "what is left in a slot after a dequeue",
      choices: {
        cleared: "A dequeue empties its slot.",
        kept: "A dequeued value stays in its slot until it is overwritten.",
      },
    },
  },
  read: readCalls,
  pose: ({ calls, size }) => ({
    unit: "Operation",
    keys: calls.flatMap((call) => (call.op === "push" ? call.value : [])),
    given: `A circular queue has ${counted(size, "slot")}, and may fill them all. The front and the rear start at slot 0, and the rear is the next free slot. Do this: ${calls.map(nameOf).join(", ")}.`,
    task: "Show the slots after each operation.",
    start: Array(size).fill(null),
    startAlso: { front: 0, rear: 0, count: 0 },
    column: { ...column, width: size, holdsKeys: true },
    extras: [
      { name: "front", shape: "result", labels: ["front", "head"], isNumeric: true },
      { name: "rear", shape: "result", labels: ["rear", "tail", "back"], isNumeric: true },
    ],
  }),
  run: (input, rules) => performAll(input, rules),
  next({ state, also }, step, { calls, size }, rules) {
    const ends = also as Ends;
    if (state.length !== size || !(ends.front in state && ends.rear in state)) return [];
    perform(calls[step - 1], state, ends, rules);
    return [moveOf(state, ends)];
  },
  draw({ state, also }, before) {
    const { front, rear } = also as Ends;
    return drawRow(
      state,
      column,
      (i) =>
        before && before.state[i] !== state[i] ? "active" : state[i] === null ? "quiet" : "plain",
      (i) => (i === front ? (i === rear ? "both" : "front") : i === rear ? "rear" : `${i}`),
    );
  },
  mistakes: {
    "no-wrap": {
      label: "Not wrapping round",
      heading: "Common mistakes",
      say: "It looks as if the rear stopped at the end of the array. After the last slot comes slot 0.",
      run: (input, rules) =>
        performAll(input, rules, (call, slots, ends) =>
          call.op === "push" && ends.rear === 0 && ends.front + ends.count > 0
            ? ""
            : perform(call, slots, ends, rules),
        ),
    },
    "shifted-forward": {
      label: "Shifting the queue forward",
      heading: "Common mistakes",
      say: "It looks as if you shifted the values forward after a dequeue. They stay where they are, and only the front moves.",
      run: andThen((call, slots, ends) => {
        if (call.op !== "pop") return;
        slots.push(slots.shift()!);
        [ends.front, ends.rear] = [0, ends.count];
      }),
    },
    "took-newest": {
      label: "Dequeuing the newest value",
      heading: "Common mistakes",
      say: "It looks as if you removed the newest value, as a stack does. A dequeue takes the oldest, at the front.",
      run: (input, rules) =>
        performAll(input, rules, (call, slots, ends) => {
          if (call.op !== "pop") return perform(call, slots, ends, rules);
          ends.rear = (ends.rear + slots.length - 1) % slots.length;
          slots[ends.rear] = null;
          return "";
        }),
    },
  },
  example(random) {
    const values = someKeys(random, 6);
    const calls = [...random.pick(["eeeddeede", "eedeedede", "eeedededd", "eeeeddede"])];
    const input = calls.map((call) => (call === "e" ? `enqueue ${values.pop()}` : "dequeue"));
    return { input: input.join(", "), options: { size: "4" } };
  },
};
