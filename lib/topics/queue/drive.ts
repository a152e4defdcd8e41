import { probe } from "../../marking/probe.js";
import { Stack } from "../stack.js";
import { resultsOf, type Queue } from "./mistakes.js";
import type { Run } from "./runs.js";

export interface QueueTask {
  operations: Run;
  /** Pushed onto a second queue first, which must make no difference. */
  elsewhere?: number;
}

const operations = Object.getOwnPropertyNames(Stack.prototype);

/** What their queue returns for each operation that is not a push. */
export function driveQueue(Class: new (...stacks: unknown[]) => Queue, task: QueueTask): unknown[] {
  // The handout's class makes its own stacks. One that asks for two is given them.
  const make = (): Queue => new Class(...Array.from({ length: Class.length }, () => new Stack()));
  const [other, queue] = [task.elsewhere === undefined ? undefined : make(), make()];
  other?.push(task.elsewhere!);
  const watched = new WeakSet<object>();
  return task.operations.flatMap((operation) => {
    watchFields(queue, watched, 1);
    return resultsOf(queue, [operation]);
  });
}

/** Seals each `Stack` that the queue holds, and lets an array that serves as one report its pops. */
function watchFields(holder: object, watched: WeakSet<object>, depth: number): void {
  for (const [name, field] of Object.entries(holder)) {
    if (typeof field !== "object" || field === null || watched.has(field)) continue;
    if (field instanceof Stack) {
      const seal = sealed(field);
      if (Reflect.set(holder, name, seal)) watched.add(seal);
    } else if (Array.isArray(field)) {
      probe.now?.tell("array");
      const pop = (): unknown => (probe.now?.tell("pop"), Array.prototype.pop.call(field));
      Reflect.defineProperty(field, "pop", { value: pop, configurable: true });
      watched.add(field);
    } else if (depth > 0) watchFields(field, watched, depth - 1);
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
