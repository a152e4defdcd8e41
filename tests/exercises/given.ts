// Cells that a checker misjudges if it reads a function's text or tries too few cases.
// The verdicts are model-labelled.
export const givenAttempts: { note: string; isCorrect: boolean; mistake?: string; code: string }[] =
  [
    {
      note: "printing while it works",
      isCorrect: true,
      code: `function solveHanoi(from: number, to: number, spare: number, n: number): void {
  if (n === 0) return;
  console.log(" ".repeat(n) + n);
  solveHanoi(from, spare, to, n - 1);
  moveSingleDisc(from, to, spare);
  solveHanoi(spare, to, from, n - 1);
}
check("hanoi-3A", solveHanoi);`,
    },
    {
      note: "a name that is not English",
      isCorrect: true,
      code: `function löse(a: number, b: number, c: number, n: number): void {
  if (n < 1) return;
  löse(a, c, b, n - 1);
  moveSingleDisc(a, b, c);
  löse(c, b, a, n - 1);
}
check("hanoi-3A", löse);`,
    },
    {
      note: "the spare tower is wrong in every call",
      isCorrect: false,
      code: `function three(from: number, to: number, spare: number): void {
  moveSingleDisc(from, to, to);
  moveSingleDisc(from, spare, from);
  moveSingleDisc(to, spare, to);
  moveSingleDisc(from, to, to);
  moveSingleDisc(spare, from, from);
  moveSingleDisc(spare, to, to);
  moveSingleDisc(from, to, to);
}
check("hanoi-1A", three);`,
    },
    {
      note: "the handout wants the kind of growth more than the exact count",
      isCorrect: true,
      code: `check("hanoi-3B", "O(2^n)");`,
    },
    {
      note: "a loop, where recursion was asked for",
      isCorrect: false,
      code: `function looped(n: number): number {
  const steps = [0, 0];
  for (let k = 2; k <= n; k++) steps[k] = 1 + Math.min(...[k - 1, k / 2, k / 3].filter(Number.isInteger).map((j) => steps[j]));
  return steps[n];
}
check("minsteps-recursive", looped);`,
    },
    {
      note: "an array of a fixed size",
      isCorrect: false,
      code: `function fixed(n: number): number {
  const steps = new Int32Array(1001);
  for (let k = 2; k <= n; k++) steps[k] = 1 + Math.min(steps[k - 1], k % 2 ? 99 : steps[k / 2], k % 3 ? 99 : steps[k / 3]);
  return steps[n];
}
check("minsteps-dp", fixed);`,
    },
    {
      note: "inside a class, where it first shows at 642",
      isCorrect: false,
      mistake: "else-if",
      code: `class Piles {
  constructor(private n: number) {}
  recSolution(n: number = this.n): number {
    if (n === 1) return 0;
    let best = this.recSolution(n - 1);
    if (n % 3 === 0) best = Math.min(best, this.recSolution(n / 3));
    else if (n % 2 === 0) best = Math.min(best, this.recSolution(n / 2));
    return best + 1;
  }
  table(): number[] {
    const steps = [0, 0];
    for (let k = 2; k <= this.n; k++) steps[k] = 1 + Math.min(steps[k - 1], k % 2 ? 99 : steps[k / 2], k % 3 ? 99 : steps[k / 3]);
    return steps;
  }
  dpSolution(): number { return this.table()[this.n]; }
  getMoves(): string {
    const steps = this.table(), route = [this.n];
    for (let n = this.n; n > 1; route.push(n)) n = [n / 2, n / 3, n - 1].find((next) => steps[next] === steps[n] - 1)!;
    return route.join(" --> ");
  }
}
check("minsteps-class", Piles);`,
    },
    {
      note: "the textbook loop, which makes no pass for a list of zeros",
      isCorrect: true,
      code: `function textbook(values: number[]): number[][] {
  const orders = [], largest = Math.max(...values);
  for (let place = 1; place <= largest; place *= 10) {
    const buckets = Array.from({ length: 10 }, (): number[] => []);
    for (const value of values) buckets[Math.floor(value / place) % 10].push(value);
    orders.push((values = buckets.flat()));
  }
  return orders;
}
check("radix-passes", textbook);`,
    },
    {
      note: "values wrapped in objects",
      isCorrect: true,
      code: `class Boxed {
  constructor(private a: Stack<any> = new Stack(), private b: Stack<any> = new Stack()) {}
  push(x: number): void { this.a.push({ x }); }
  pop(): number { this.peek(); return this.b.pop().x; }
  peek(): number {
    if (this.b.isEmpty()) while (!this.a.isEmpty()) this.b.push(this.a.pop());
    return this.b.peek().x;
  }
  empty(): boolean { return this.a.isEmpty() && this.b.isEmpty(); }
}
check("queue-class", Boxed);`,
    },
    {
      note: "a costly push. The handout sets no cost, so the cost is a note",
      isCorrect: true,
      code: `class CostlyPush {
  constructor(private a = new Stack<number>(), private b = new Stack<number>()) {}
  push(x: number): void {
    while (!this.a.isEmpty()) this.b.push(this.a.pop());
    this.a.push(x);
    while (!this.b.isEmpty()) this.a.push(this.b.pop());
  }
  pop(): number { return this.a.pop(); }
  peek(): number { return this.a.peek(); }
  empty(): boolean { return this.a.isEmpty(); }
}
check("queue-class", CostlyPush);`,
    },
    {
      note: "it looks at squares through toArray()",
      isCorrect: true,
      code: `const offsets = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
function byRows(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (!stack.isEmpty() && best.getMoveCount() < n * n) {
    const board = stack.pop(), rows = board.toArray();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (const [dx, dy] of offsets) {
      const [x, y] = [board.getCurrentX() + dx, board.getCurrentY() + dy];
      if (rows[x]?.[y] !== 0) continue;
      const copy = board.copyBoard();
      copy.move(x, y);
      stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", byRows);`,
    },
    {
      note: "it tries every square and leaves the rule to the board",
      isCorrect: false,
      mistake: "not-a-knight-move",
      code: `function anySquare(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (!stack.isEmpty() && best.getMoveCount() < n * n) {
    const board = stack.pop();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (let x = 0; x < n; x++) for (let y = 0; y < n; y++) {
      const copy = board.copyBoard();
      if (copy.move(x, y)) stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", anySquare);`,
    },
    {
      note: "it searches on after a full tour",
      isCorrect: false,
      mistake: "does-not-stop",
      code: `function onAndOn(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (!stack.isEmpty()) {
    const board = stack.pop();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (const [dx, dy] of [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]]) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", onAndOn);`,
    },
    {
      note: "the library does the work",
      isCorrect: false,
      mistake: "borrowed",
      code: `check("knight-tour", (n: number) => libraryTour(n));`,
    },
  ];
