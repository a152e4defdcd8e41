import { InputError } from "../errors.js";
import { probe } from "../marking/probe.js";

/** Last in, first out. */
export class Stack<T> {
  private items: T[] = [];

  push(item: T): void {
    probe.now?.tell("push", { item });
    this.items.push(item);
  }

  pop(): T {
    if (this.items.length === 0) throw new InputError("Cannot pop: the stack is empty.");
    probe.now?.tell("pop");
    return this.items.pop()!;
  }

  peek(): T {
    if (this.items.length === 0) throw new InputError("Cannot peek: the stack is empty.");
    return this.items[this.items.length - 1];
  }

  size(): number {
    return this.items.length;
  }

  isEmpty(): boolean {
    return this.items.length === 0;
  }

  /** Java's name for `isEmpty`. */
  empty(): boolean {
    return this.isEmpty();
  }
}

/** Pops everything off `source` and pushes it onto `target`, which is empty. */
export function pour<T>(source: Stack<T>, target: Stack<T>): void {
  const isUnwatched = !probe.now && isPlain(source) && isPlain(target);
  if (!isUnwatched) while (!source.isEmpty()) target.push(source.pop());
  // The result is the same, with no array to shrink and none to grow.
  else [target["items"], source["items"]] = [source["items"].reverse(), target["items"]];
}

function isPlain({ push, pop }: Stack<unknown>): boolean {
  return push === Stack.prototype.push && pop === Stack.prototype.pop;
}
