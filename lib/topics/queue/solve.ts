import { InputError } from "../../errors.js";
import { pour, Stack } from "../stack.js";

/** First in, first out, made of two stacks. Each value crosses from one to the other once. */
export class MyQueue<T> {
  constructor(
    private readonly inbox: Stack<T> = new Stack(),
    private readonly outbox: Stack<T> = new Stack(),
  ) {}

  push(x: T): void {
    this.inbox.push(x);
  }

  pop(): T {
    if (this.outbox.isEmpty()) this.refill("pop");
    return this.outbox.pop();
  }

  peek(): T {
    if (this.outbox.isEmpty()) this.refill("peek");
    return this.outbox.peek();
  }

  empty(): boolean {
    return this.inbox.isEmpty() && this.outbox.isEmpty();
  }

  /** Pouring one stack into the other reverses it, which brings the oldest value to the top. */
  private refill(operation: string): void {
    if (this.inbox.isEmpty()) throw new InputError(`Cannot ${operation}: the queue is empty.`);
    pour(this.inbox, this.outbox);
  }
}
