import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MyQueue, traceQueue } from "../../lib/index.js";
import { stacksAfter, traceOperations } from "../../lib/topics/queue/trace.js";

const runs = fc.array(fc.constantFrom("push", "push", "pop", "peek", "empty"), {
  maxLength: 80,
  size: "max",
});

describe("MyQueue", () => {
  it("behaves as an array used from the front, at an average cost below 3", () => {
    fc.assert(
      fc.property(runs, (ops) => {
        const [queue, model, operations, contents] = [new MyQueue(), [], [], []];
        ops.forEach((op, value) => {
          if (model.length === 0 && (op === "pop" || op === "peek")) return;
          const expected = {
            push: () => void model.push(value),
            pop: () => model.shift(),
            peek: () => model[0],
            empty: () => model.length === 0,
          }[op]();
          expect(queue[op](value)).toBe(expected);
          operations.push({ op, value });
          contents.push([...model]);
        });
        const trace = traceOperations(operations);
        const stacks = trace.steps.map((step) => stacksAfter(trace, step));
        expect(stacks.map(([inbox, outbox]) => [...outbox.reverse(), ...inbox])).toEqual(contents);
        const cost = trace.steps.reduce((sum, step) => sum + step.cost, 0);
        expect(cost).toBeLessThan(3 * Math.max(1, operations.length));
      }),
    );
  });

  it("charges a pour to the pop that needs it", () => {
    const steps = traceQueue("push 1, push 2, pop, pop, empty");
    expect(steps.map((step) => step.cost)).toEqual([1, 1, 5, 1, 0]);
  });

  it("holds undefined and shares nothing between queues", () => {
    const [first, second] = [new MyQueue(), new MyQueue()];
    first.push(undefined);
    expect([first.empty(), second.empty(), first.pop()]).toEqual([false, true, undefined]);
  });

  it("refuses to pop or peek when empty", () => {
    expect(() => new MyQueue().pop()).toThrow("Cannot pop: the queue is empty");
    expect(() => new MyQueue().peek()).toThrow("Cannot peek: the queue is empty");
  });
});
