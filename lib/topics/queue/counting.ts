import { Stack } from "../stack.js";

export interface Meter {
  cost: number;
}

/** A stack that adds 1 to a meter for each push, pop and peek. Asking its size is free. */
export class CountingStack<T> extends Stack<T> {
  constructor(private readonly meter: Meter) {
    super();
  }

  override push(item: T): void {
    this.meter.cost++;
    super.push(item);
  }

  override pop(): T {
    this.meter.cost++;
    return super.pop();
  }

  override peek(): T {
    this.meter.cost++;
    return super.peek();
  }
}
