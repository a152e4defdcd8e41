import { noticing, withReplaced } from "../../marking/spy.js";
import { Stack } from "../stack.js";

/** What the stacks were asked to do. */
export interface Usage {
  cost: number;
  /** The values that pops and peeks have brought out. */
  surfaced: Set<unknown>;
}

export class NotAStackOperation extends Error {}

const operations = ["push", "pop", "peek", "size", "isEmpty"] as const;

/** Runs `work` while counting the use of every `Stack`, the learner's own ones included. */
export function watchingStacks<T>(work: (usage: Usage) => T): T {
  const usage: Usage = { cost: 0, surfaced: new Set() };
  const { push, pop, peek } = Stack.prototype;
  const surface = (_: unknown, __: unknown, value: unknown): void => {
    usage.cost++;
    usage.surfaced.add(value);
  };
  const counting = {
    push: noticing(push, () => usage.cost++),
    pop: noticing(pop, surface),
    peek: noticing(peek, surface),
  };
  return withReplaced(Stack.prototype, counting, () => work(usage));
}

/** A stack that refuses to be looked inside. */
export function sealedStack(): Stack<unknown> {
  const stack = new Stack<unknown>();
  return new Proxy(stack, {
    get(_, name) {
      const operation = operations.find((known) => known === name);
      if (operation) return (item: unknown) => stack[operation](item);
      // Printing a stack, to see what is in it, is fine.
      if (name === "toJSON") return () => stack;
      if (typeof name === "symbol" && name !== Symbol.iterator) return undefined;
      throw new NotAStackOperation(String(name));
    },
  });
}
