import { probe } from "../../marking/probe.js";
import { fieldsOf } from "../../marking/steps/scene.js";
import { Stack } from "../stack.js";
import { resultsOf, type Queue } from "./mistakes.js";
import { arraySealer, popCounter } from "./own-stacks.js";
import type { Run } from "./runs.js";

export interface QueueTask {
  operations: Run;
  /** Pushed onto a second queue first, which must make no difference. */
  elsewhere?: number;
  /** Stacks of their own are watched too: arrays as they are used, or any kind at every line. */
  watch?: "arrays" | "lines";
}

const operations = Object.getOwnPropertyNames(Stack.prototype);

/** What their queue returns for each operation that is not a push. */
export function driveQueue(Class: new (...stacks: unknown[]) => Queue, task: QueueTask): unknown[] {
  // The handout's class makes its own stacks. One that asks for two is given them.
  const make = (): Queue => new Class(...Array.from({ length: Class.length }, () => new Stack()));
  const [other, queue] = [task.elsewhere === undefined ? undefined : make(), make()];
  other?.push(task.elsewhere!);
  const watched = new WeakSet<object>();
  const sealArray = task.watch === "arrays" ? arraySealer() : undefined;
  if (task.watch === "lines") probe.now!.onLine = popCounter(() => holdersIn(queue, 1));
  return task.operations.flatMap((operation) => {
    sealStacks(queue, watched, 1);
    if (sealArray) holdersIn(queue, 3).filter(Array.isArray).forEach(sealArray);
    return resultsOf(queue, [operation]);
  });
}

/** An object, and those that it holds as far as this depth. A `Stack` speaks for itself. */
function holdersIn(holder: unknown, depth: number): object[] {
  if (typeof holder !== "object" || holder === null || holder instanceof Stack) return [];
  const held = depth > 0 ? fieldsOf(holder) : [];
  return [holder, ...held.flatMap(([, field]) => holdersIn(field, depth - 1))];
}

function sealStacks(holder: object, watched: WeakSet<object>, depth: number): void {
  for (const [name, field] of Object.entries(holder)) {
    if (typeof field !== "object" || field === null || watched.has(field)) continue;
    if (field instanceof Stack) {
      const seal = sealed(field);
      if (Reflect.set(holder, name, seal)) watched.add(seal);
    } else if (depth > 0 && !Array.isArray(field)) sealStacks(field, watched, depth - 1);
  }
}

/** Looking inside shows nothing, so a queue that depends on it fails. Printing a stack is fine. */
function sealed(stack: Stack<unknown>): Stack<unknown> {
  return new Proxy(stack, {
    get(_, name) {
      const member = Reflect.get(stack, name);
      if (operations.includes(name as string))
        return name === "constructor" ? member : member.bind(stack);
      if (name === "toJSON") return () => stack;
      if (!probe.now || typeof name === "symbol" || (name !== "items" && name in stack))
        return member;
      probe.now.tell("inside", { name });
      return name === "items" ? [] : undefined;
    },
  });
}
