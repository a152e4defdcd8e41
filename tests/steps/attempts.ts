// One faulty attempt at each code exercise, of a kind that learners write.
export const imports =
  'import { check, KnightBoard, moveSingleDisc, moveThreeDiscs, moveTwoDiscs, playHanoi, show, Stack, stepThrough, todo } from "algorithms-workbook";';

export const wrongHanoi = `function solveHanoi(from: number, to: number, spare: number, n: number): void {
  if (n === 0) return;
  solveHanoi(from, to, spare, n - 1);
  moveSingleDisc(from, to, spare);
  solveHanoi(spare, to, from, n - 1);
}`;

export const wrongQueue = `class MyQueue {
  constructor(private inbox = new Stack<number>(), private outbox = new Stack<number>()) {}
  push(x: number): void {
    this.inbox.push(x);
  }
  pop(): number {
    this.pour();
    return this.outbox.pop();
  }
  peek(): number {
    this.pour();
    return this.outbox.peek();
  }
  empty(): boolean {
    return this.inbox.isEmpty() && this.outbox.isEmpty();
  }
  private pour(): void {
    while (!this.inbox.isEmpty()) {
      this.outbox.push(this.inbox.pop());
    }
  }
}`;

/** It gives the last board, which on 4 × 4 is a longest one only in this order of jumps. */
export const knightSearch = `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function tour(n: number): KnightBoard {
  const stack = new Stack<KnightBoard>();
  let board = new KnightBoard(n);
  stack.push(board);
  while (!stack.isEmpty() && board.getMoveCount() < n * n) {
    board = stack.pop();
    for (const [dx, dy] of jumps) {
      const next = board.copyBoard();
      if (next.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(next);
    }
  }
  return board;
}`;

export const faulty: Record<string, [name: string, source: string]> = {
  "warm-up": [
    "sumTo",
    `function sumTo(n: number): number {
  let total = 0;
  let k = 1;
  while (k <= n) {
    total = k;
  }
  return total;
}`,
  ],
  "minsteps-recursive": [
    "recSolution",
    `function recSolution(n: number): number {
  if (n === 1) return 0;
  let best = recSolution(n - 1);
  if (n % 2 === 0) return 1 + recSolution(n / 2);
  if (n % 3 === 0) best = Math.min(best, recSolution(n / 3));
  return 1 + best;
}`,
  ],
  "minsteps-dp": [
    "dpSolution",
    `function dpSolution(n: number): number {
  const steps = new Array(n + 1).fill(0);
  for (let k = 2; k <= n; k++) {
    steps[k] = 1 + steps[k - 1];
    if (k % 3 === 0) steps[k] = Math.min(steps[k], 1 + steps[k / 3]);
    else if (k % 2 === 0) steps[k] = Math.min(steps[k], 1 + steps[k / 2]);
  }
  return steps[n];
}`,
  ],
  "minsteps-moves": [
    "getMoves",
    `function getMoves(n: number): string {
  const route = [n];
  while (n > 1) {
    n = n % 3 === 0 ? n / 3 : n % 2 === 0 ? n / 2 : n - 1;
    route.push(n);
  }
  return route.join(" --> ");
}`,
  ],
  "minsteps-class": [
    "Piles",
    `class Piles {
  constructor(private n: number) {}
  recSolution(): number {
    return this.from(this.n);
  }
  private from(n: number): number {
    if (n === 2) return 1;
    return 1 + this.from(n - 1);
  }
  dpSolution(): number { return todo(); }
  getMoves(): string { return todo(); }
}`,
  ],
  "hanoi-1A": [
    "three",
    `function three(from: number, to: number, spare: number): void {
  moveSingleDisc(from, to, spare);
  moveSingleDisc(from, spare, to);
  moveSingleDisc(spare, to, from);
  moveSingleDisc(from, to, spare);
}`,
  ],
  "hanoi-1B": [
    "brief",
    `function brief(from: number, to: number, spare: number): void {
  moveTwoDiscs(from, spare, to);
  moveSingleDisc(from, to, spare);
  moveTwoDiscs(from, to, spare);
}`,
  ],
  "hanoi-1C": [
    "four",
    `function four(from: number, to: number, spare: number): void {
  moveThreeDiscs(from, spare, to);
  moveSingleDisc(from, to, spare);
  moveThreeDiscs(spare, from, to);
}`,
  ],
  "hanoi-3A": ["solveHanoi", wrongHanoi],
  "stack-possible": [
    "isPossible",
    `function isPossible(printout: number[]): boolean {
  const stack = new Stack<number>();
  let next = 0;
  for (const wanted of printout) {
    while (next <= wanted) stack.push(next++);
    const top = stack.pop();
    if (top > wanted + 1) return false;
  }
  return true;
}`,
  ],
  "queue-class": ["MyQueue", wrongQueue],
  "radix-passes": [
    "radixPasses",
    `function radixPasses(values: number[]): number[][] {
  const orders: number[][] = [];
  const width = String(Math.max(...values)).length;
  for (let place = 1; orders.length < width; place *= 10) {
    const buckets: number[][] = Array.from({ length: 10 }, () => []);
    for (const value of values) {
      buckets[Math.floor(value / place) % 10].unshift(value);
    }
    values = buckets.flat();
    orders.push(values);
  }
  return orders;
}`,
  ],
  "knight-tour": ["tour", knightSearch.replace("of jumps", "of jumps.toReversed()")],
};

export const checked = (id: string): string =>
  `${faulty[id][1]}\ncheck("${id}", ${faulty[id][0]});`;
