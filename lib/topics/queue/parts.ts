import { listing, paragraph } from "../../document/model.js";
import type { Part } from "../topic.js";

export const parts: Record<string, () => Part> = {
  MyQueue: () => ({
    title: "The class",
    blocks: [
      paragraph(
        "New values go onto the in stack, and old ones leave from the out stack. Pouring one " +
          "stack into the other reverses it, which brings the oldest value to the top. Pour only " +
          "when the out stack is empty, or newer values would bury older ones.",
      ),
      listing(`class MyQueue<T> {
  constructor(private inbox = new Stack<T>(), private outbox = new Stack<T>()) {}
  push(x: T): void { this.inbox.push(x); }
  pop(): T { return this.refilled().pop(); }
  peek(): T { return this.refilled().peek(); }
  empty(): boolean { return this.inbox.isEmpty() && this.outbox.isEmpty(); }

  private refilled(): Stack<T> {
    if (this.outbox.isEmpty()) {
      while (!this.inbox.isEmpty()) this.outbox.push(this.inbox.pop());
    }
    return this.outbox;
  }
}`),
      paragraph(
        "One pop may pour many values. But each value is poured only once, so n operations take " +
          "O(n) time in all: amortised O(1) each.",
      ),
    ],
  }),
};
