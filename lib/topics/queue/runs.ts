import { range } from "../../marking/judge.js";
import { seededRandom } from "../../measure/random.js";
import type { QueueOperation } from "./trace.js";

export type Run = QueueOperation[];
type Kind = QueueOperation["op"];

/** Every legal run of this length that ends by returning something. Values count up from `first`. */
export function everyRun(length: number, first: number): Run[] {
  let runs: Kind[][] = [[]];
  while (runs[0].length < length)
    runs = runs.flatMap((run) => allowedAfter(run).map((op) => [...run, op]));
  return runs
    .filter((run) => run.at(-1) !== "push")
    .map((run) => withValues(run, (i) => first + i));
}

/** The start of one fixed random run, in which values repeat. */
export function longRun(length: number): Run {
  const random = seededRandom("queue");
  const run: Kind[] = [];
  while (run.length < length) run.push(random.pick(["push", ...allowedAfter(run)]));
  return withValues(run, (i) => (i * i) % 7);
}

/** Fills the queue, keeps it full while values come and go, and empties it. */
export function costlyRun(size: number): Run {
  const repeated = (...kinds: Kind[]): Kind[] => range(1, size).flatMap(() => kinds);
  const run = [
    ...repeated("push"),
    ...repeated("pop", "push", "peek", "empty"),
    ...repeated("pop"),
  ];
  return withValues(run, (i) => i + 1);
}

export function fillThenPop(pushes: number, pops: number): Run {
  const run = [...Array<Kind>(pushes).fill("push"), ...Array<Kind>(pops).fill("pop")];
  return withValues(run, (i) => i + 1);
}

function allowedAfter(run: Kind[]): Kind[] {
  const count = (kind: Kind): number => run.filter((op) => op === kind).length;
  return count("push") > count("pop") ? ["push", "pop", "peek", "empty"] : ["push", "empty"];
}

export function withValues(run: Kind[], valueOf: (pushes: number) => number): Run {
  let pushes = 0;
  return run.map((op) => (op === "push" ? { op, value: valueOf(pushes++) } : { op }));
}
