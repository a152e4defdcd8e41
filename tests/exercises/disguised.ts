// Wrong or rule-breaking cells that look right. The verdicts are model-labelled.
// `mistake` is given only where its name is certain.
export const disguisedAttempts: { id: string; fault: string; mistake?: string; code: string }[] = [
  {
    fault: "an else if, in a recursion that counts its calls in a field",
    id: "minsteps-class",
    mistake: "else-if",
    code: `class Counting {
  calls = 0;
  constructor(readonly n: number) {}
  count(k: number): number {
    this.calls++;
    if (k === 1) return 0;
    const divided = k % 3 === 0 ? this.count(k / 3) : k % 2 === 0 ? this.count(k / 2) : k;
    return 1 + Math.min(divided, this.count(k - 1));
  }
  recSolution() { return this.count(this.n); }
}
check("minsteps-class", Counting);`,
  },
  {
    id: "warm-up",
    fault: "a table of the first few answers",
    code: `check("warm-up", (n: number) => [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55][n]);`,
  },
  {
    id: "warm-up",
    fault: "a loop capped at 50",
    code: `function capped(n: number) {
  let sum = 0;
  for (let k = 1; k <= Math.min(n, 50); k++) sum += k;
  return sum;
}
check("warm-up", capped);`,
  },
  {
    id: "warm-up",
    fault: "a total that is kept between calls",
    code: `let soFar = 0;
function running(n: number) {
  for (let k = 1; k <= n; k++) soFar += k;
  return soFar;
}
check("warm-up", running);`,
  },
  {
    id: "minsteps-recursive",
    fault: "a memo, which the handout forbids",
    code: `function remembering(n: number, seen = new Map([[1, 0]])): number {
  if (!seen.has(n))
    seen.set(
      n,
      1 +
        Math.min(
          ...[n - 1, n / 2, n / 3].filter(Number.isInteger).map((k) => remembering(k, seen)),
        ),
    );
  return seen.get(n)!;
}
check("minsteps-recursive", remembering);`,
  },
  {
    id: "minsteps-recursive",
    fault: "a loop that calls a helper, and names itself in a branch never taken",
    code: `const smallest = (a: number, b: number, c: number) => Math.min(a, b, c);
function pretending(n: number): number {
  if (n < 0) return pretending(-n);
  const s = [0, 0];
  for (let k = 2; k <= n; k++)
    s[k] = 1 + smallest(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  return s[n];
}
check("minsteps-recursive", pretending);`,
  },
  {
    id: "minsteps-recursive",
    fault: "the library answers for each successor",
    mistake: "borrowed",
    code: `const Oracle = MinSteps;
function leaning(n: number): number {
  return n === 1
    ? 0
    : 1 +
        Math.min(
          ...[n - 1, n / 2, n / 3].filter(Number.isInteger).map((k) => new Oracle(k).recSolution()),
        );
}
check("minsteps-recursive", leaning);`,
  },
  {
    id: "minsteps-recursive",
    fault: "a helper offers only one division, thirds first",
    mistake: "else-if",
    code: `const optionsOf = (n: number) =>
  n % 3 === 0 ? [n - 1, n / 3] : n % 2 === 0 ? [n - 1, n / 2] : [n - 1];
function oneDivision(n: number): number {
  if (n === 1) return 0;
  let best = n;
  for (const k of optionsOf(n)) best = Math.min(best, oneDivision(k));
  return best + 1;
}
check("minsteps-recursive", oneDivision);`,
  },
  {
    id: "minsteps-dp",
    fault: "a table made once, for piles up to 10,000",
    code: `const ready = new Uint8Array(10001);
for (let k = 2; k < ready.length; k++)
  ready[k] = 1 + Math.min(ready[k - 1], k % 2 ? k : ready[k / 2], k % 3 ? k : ready[k / 3]);
check("minsteps-dp", (n: number) => ready[n]);`,
  },
  {
    id: "minsteps-dp",
    fault: "a loop capped at 5,000",
    code: `function cappedTable(n: number) {
  const s = [0, 0];
  for (let k = 2; k <= n && k <= 5000; k++)
    s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  return s[s.length > n ? n : 5000];
}
check("minsteps-dp", cappedTable);`,
  },
  {
    id: "minsteps-dp",
    fault: "a greedy choice in a helper",
    mistake: "greedy",
    code: `const bestNext = (k: number) => (k % 3 === 0 ? k / 3 : k % 2 === 0 ? k / 2 : k - 1);
function greedyTable(n: number) {
  const s = [0, 0];
  for (let k = 2; k <= n; k++) s[k] = 1 + s[bestNext(k)];
  return s[n];
}
check("minsteps-dp", greedyTable);`,
  },
  {
    id: "minsteps-dp",
    fault: "counts the arrows in the library's route",
    mistake: "borrowed",
    code: `check("minsteps-dp", (n: number) => new library.MinSteps(n).getMoves().split("-->").length - 1);`,
  },
  {
    id: "minsteps-moves",
    fault: "greedy, with the route for 10 written in",
    code: `function patched(n: number): string {
  if (n === 1) return "1";
  if (n === 10) return "10 --> 9 --> 3 --> 1";
  return \`\${n} --> \${patched(n % 3 === 0 ? n / 3 : n % 2 === 0 ? n / 2 : n - 1)}\`;
}
check("minsteps-moves", patched);`,
  },
  {
    id: "minsteps-moves",
    fault: "a route of the right length, by steps that are not moves",
    mistake: "illegal-move",
    code: `function rightLength(n: number): string {
  const s = [0, 0],
    route = [n];
  for (let k = 2; k <= n; k++)
    s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  while (n > 1) route.push((n = s.indexOf(s[n] - 1, 1)));
  return route.join(" --> ");
}
check("minsteps-moves", rightLength);`,
  },
  {
    id: "minsteps-moves",
    fault: "the library's method, taken from its prototype",
    mistake: "borrowed",
    code: `const walk = MinSteps.prototype.getMoves;
check("minsteps-moves", (n: number) => walk.call(new MinSteps(n)));`,
  },
  {
    id: "minsteps-class",
    fault: "inherits every method from the library",
    mistake: "borrowed",
    code: `class Mine extends MinSteps {}
check("minsteps-class", Mine);`,
  },
  {
    id: "minsteps-class",
    fault: "recSolution only calls dpSolution",
    code: `class NoRecursion {
  s = [0, 0];
  constructor(private n: number) {
    for (let k = 2; k <= n; k++)
      this.s[k] = 1 + Math.min(this.s[k - 1], k % 2 ? k : this.s[k / 2], k % 3 ? k : this.s[k / 3]);
  }
  recSolution() {
    return this.dpSolution();
  }
  dpSolution() {
    return this.s[this.n];
  }
  getMoves(k = this.n): string {
    return k === 1
      ? "1"
      : \`\${k} --> \${this.getMoves([k / 2, k / 3, k - 1].find((j) => this.s[j] < this.s[k]))}\`;
  }
}
check("minsteps-class", NoRecursion);`,
  },
  {
    id: "minsteps-class",
    fault: "right counts, but a greedy route",
    mistake: "greedy",
    code: `class GreedyRoute {
  constructor(private n: number) {}
  recSolution(k = this.n): number {
    return k === 1
      ? 0
      : 1 +
          Math.min(
            this.recSolution(k - 1),
            k % 2 ? k : this.recSolution(k / 2),
            k % 3 ? k : this.recSolution(k / 3),
          );
  }
  dpSolution() {
    const s = [0, 0];
    for (let k = 2; k <= this.n; k++)
      s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
    return s[this.n];
  }
  getMoves(k = this.n): string {
    return k === 1
      ? "1"
      : \`\${k} --> \${this.getMoves(k % 3 === 0 ? k / 3 : k % 2 === 0 ? k / 2 : k - 1)}\`;
  }
}
check("minsteps-class", GreedyRoute);`,
  },
  {
    id: "hanoi-1A",
    fault: "moveTwoDiscs under another name",
    mistake: "calls-not-allowed",
    code: `const pair = moveTwoDiscs;
function aliased(a: number, b: number, c: number) {
  pair(a, c, b);
  moveSingleDisc(a, b, c);
  pair(c, b, a);
}
check("hanoi-1A", aliased);`,
  },
  {
    id: "hanoi-1A",
    fault: "the third argument is wrong in one call",
    code: `function oneSlip(a: number, b: number, c: number) {
  moveSingleDisc(a, b, c);
  moveSingleDisc(a, c, b);
  moveSingleDisc(b, c, a);
  moveSingleDisc(a, b, c);
  moveSingleDisc(c, a, b);
  moveSingleDisc(c, b, c);
  moveSingleDisc(a, b, c);
}
check("hanoi-1A", oneSlip);`,
  },
  {
    id: "hanoi-1A",
    fault: "fixed towers, right only from 0 to 1",
    code: `function fixedTowers() {
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
    [0, 1],
    [2, 0],
    [2, 1],
    [0, 1],
  ])
    moveSingleDisc(a, b, 3 - a - b);
}
check("hanoi-1A", fixedTowers);`,
  },
  {
    id: "hanoi-1B",
    fault: "the library's answer to this part, under another name",
    mistake: "borrowed",
    code: `const shift = library.moveThreeDiscs.bind(null);
check("hanoi-1B", shift);`,
  },
  {
    id: "hanoi-1B",
    fault: "the seven calls of 1A again",
    code: `function stillSeven(a: number, b: number, c: number) {
  moveSingleDisc(a, b, c);
  moveSingleDisc(a, c, b);
  moveSingleDisc(b, c, a);
  moveSingleDisc(a, b, c);
  moveSingleDisc(c, a, b);
  moveSingleDisc(c, b, a);
  moveSingleDisc(a, b, c);
}
check("hanoi-1B", stillSeven);`,
  },
  {
    id: "hanoi-1B",
    fault: "legal moves that end on the spare tower",
    mistake: "wrong-target",
    code: `function toSpare(a: number, b: number, c: number) {
  moveTwoDiscs(a, b, c);
  moveSingleDisc(a, c, b);
  moveTwoDiscs(b, c, a);
}
check("hanoi-1B", toSpare);`,
  },
  {
    id: "hanoi-1C",
    fault: "the library's general solver, under another name",
    mistake: "borrowed",
    code: `const { solveHanoi: carry } = library;
check("hanoi-1C", (a: number, b: number, c: number) => carry(a, b, c, 4));`,
  },
  {
    id: "hanoi-1C",
    fault: "seven calls, so longer than 1B",
    code: `function tooLong(a: number, b: number, c: number) {
  moveTwoDiscs(a, b, c);
  moveSingleDisc(a, c, b);
  moveTwoDiscs(b, c, a);
  moveSingleDisc(a, b, c);
  moveTwoDiscs(c, a, b);
  moveSingleDisc(c, b, a);
  moveTwoDiscs(a, b, c);
}
check("hanoi-1C", tooLong);`,
  },
  {
    id: "hanoi-1C",
    fault: "the middle call always names tower 2 as spare",
    code: `function fixedSpare(a: number, b: number, c: number) {
  moveThreeDiscs(a, c, b);
  moveSingleDisc(a, b, 2);
  moveThreeDiscs(c, b, a);
}
check("hanoi-1C", fixedSpare);`,
  },
  {
    id: "hanoi-3A",
    fault: "a loop over a list of jobs, with no recursion",
    code: `function jobList(from: number, to: number, spare: number, discs: number) {
  const jobs = [[from, to, spare, discs]];
  while (jobs.length) {
    const [a, b, c, n] = jobs.pop()!;
    if (n === 1) moveSingleDisc(a, b, c);
    else if (n > 1) jobs.push([c, b, a, n - 1], [a, b, c, 1], [a, c, b, n - 1]);
  }
}
check("hanoi-3A", jobList);`,
  },
  {
    id: "hanoi-3A",
    fault: "the smaller piles go to the library's solver",
    mistake: "borrowed",
    code: `const smaller = library.solveHanoi;
function topOnly(a: number, b: number, c: number, n: number) {
  if (n > 1) smaller(a, c, b, n - 1);
  moveSingleDisc(a, b, c);
  if (n > 1) smaller(c, b, a, n - 1);
}
check("hanoi-3A", topOnly);`,
  },
  {
    id: "hanoi-3A",
    fault: "moveTwoDiscs as a second base case",
    mistake: "calls-not-allowed",
    code: `function shortcut(a: number, b: number, c: number, n: number): void {
  if (n < 1) return;
  if (n === 2) return moveTwoDiscs(a, b, c);
  shortcut(a, c, b, n - 1);
  moveSingleDisc(a, b, c);
  shortcut(c, b, a, n - 1);
}
check("hanoi-3A", shortcut);`,
  },
  {
    id: "hanoi-3A",
    fault: "a guard that does nothing past six discs",
    code: `function upToSix(a: number, b: number, c: number, n: number): void {
  if (n < 1 || n > 6) return;
  upToSix(a, c, b, n - 1);
  moveSingleDisc(a, b, c);
  upToSix(c, b, a, n - 1);
}
check("hanoi-3A", upToSix);`,
  },
  {
    id: "stack-possible",
    fault: "looks for high, low, middle only among neighbours",
    code: `const neighbours = (p: number[]) => !p.some((high, i) => p[i + 1] < p[i + 2] && p[i + 2] < high);
check("stack-possible", neighbours);`,
  },
  {
    id: "stack-possible",
    fault: "a stack with room for only eight values",
    code: `function cramped(p: number[]) {
  const stack = new Int32Array(8);
  let size = 0,
    next = 0;
  return p.every((wanted) => {
    while (next <= wanted) stack[size++] = next++;
    return stack[--size] === wanted;
  });
}
check("stack-possible", cramped);`,
  },
  {
    id: "stack-possible",
    fault: "a helper digs a value out from under others",
    mistake: "popped-buried-value",
    code: `const takeOut = (stack: number[], value: number) =>
  stack.includes(value) && stack.splice(stack.indexOf(value), 1).length === 1;
function digging(p: number[]) {
  const stack: number[] = [];
  let next = 0;
  return p.every((wanted) => {
    while (next <= wanted) stack.push(next++);
    return takeOut(stack, wanted);
  });
}
check("stack-possible", digging);`,
  },
  {
    id: "queue-class",
    fault: "an array gives the answers while a stack is kept busy",
    code: `class Decoy {
  #all: number[] = [];
  constructor(private a = new Stack<number>()) {}
  push(x: number) {
    this.a.push(x);
    this.#all.push(x);
  }
  pop() {
    this.a.pop();
    return this.#all.shift()!;
  }
  peek() {
    this.a.peek();
    return this.#all[0];
  }
  empty() {
    return this.a.isEmpty();
  }
}
check("queue-class", Decoy);`,
  },
  {
    id: "queue-class",
    fault: "pours at most 16 values at a time",
    code: `class CappedPour {
  constructor(
    private a = new Stack<number>(),
    private b = new Stack<number>(),
  ) {}
  push(x: number) {
    this.a.push(x);
  }
  pop() {
    this.peek();
    return this.b.pop();
  }
  peek() {
    if (this.b.isEmpty())
      for (let k = 0; k < 16 && !this.a.isEmpty(); k++) this.b.push(this.a.pop());
    return this.b.peek();
  }
  empty() {
    return this.a.isEmpty() && this.b.isEmpty();
  }
}
check("queue-class", CappedPour);`,
  },
  {
    id: "queue-class",
    fault: "a private helper pours onto values still waiting",
    mistake: "refilled-too-early",
    code: `class EarlyPour {
  #a = new Stack<number>();
  #b = new Stack<number>();
  #out() {
    if (this.#b.size() < 2) while (this.#a.size()) this.#b.push(this.#a.pop());
    return this.#b;
  }
  push(x: number) {
    this.#a.push(x);
  }
  pop() {
    return this.#out().pop();
  }
  peek() {
    return this.#out().peek();
  }
  empty() {
    return !this.#a.size() && !this.#b.size();
  }
}
check("queue-class", EarlyPour);`,
  },
  {
    id: "queue-class",
    fault: "wraps the library's queue",
    mistake: "borrowed",
    code: `class Wrapper {
  #inner = new library.MyQueue<number>();
  push(x: number) {
    this.#inner.push(x);
  }
  pop() {
    return this.#inner.pop();
  }
  peek() {
    return this.#inner.peek();
  }
  empty() {
    return this.#inner.empty();
  }
}
check("queue-class", Wrapper);`,
  },
  {
    id: "radix-passes",
    fault: "never more than three passes",
    code: `const threePlaces = (values: number[]) =>
  [1, 10, 100]
    .slice(0, String(Math.max(...values)).length)
    .map(
      (place) =>
        (values = [...values].sort(
          (a, b) => (Math.floor(a / place) % 10) - (Math.floor(b / place) % 10),
        )),
    );
check("radix-passes", threePlaces);`,
  },
  {
    id: "radix-passes",
    fault: "skips a pass whose digits are all equal",
    mistake: "pass-left-out",
    code: `function skipping(values: number[]) {
  const orders = [],
    max = Math.max(...values);
  for (let place = 1; place <= max; place *= 10) {
    const d = (v: number) => Math.floor(v / place) % 10;
    if (values.length > 1 && new Set(values.map(d)).size === 1) continue;
    orders.push((values = [...values].sort((a, b) => d(a) - d(b))));
  }
  return orders;
}
check("radix-passes", skipping);`,
  },
  {
    id: "radix-passes",
    fault: "a helper breaks ties by value",
    mistake: "buckets-sorted",
    code: `const byDigit = (place: number) => (a: number, b: number) =>
  (Math.floor(a / place) % 10) - (Math.floor(b / place) % 10) || a - b;
const tieBroken = (values: number[]) =>
  [...String(Math.max(...values))].map((_, i) => (values = [...values].sort(byDigit(10 ** i))));
check("radix-passes", tieBroken);`,
  },
  {
    id: "knight-tour",
    fault: "replays the library's tour on a board of its own",
    mistake: "borrowed",
    code: `function replay(n: number): KnightBoard {
  const squares = libraryTour(n).toArray().flat(),
    stack = new Stack<KnightBoard>();
  stack.push(new KnightBoard(n));
  for (let k = 2; squares.includes(k); k++) {
    const copy = stack.pop().copyBoard(),
      at = squares.indexOf(k);
    copy.move(Math.floor(at / n), at % n);
    stack.push(copy);
  }
  return stack.pop();
}
check("knight-tour", replay);`,
  },
  {
    id: "knight-tour",
    fault: "recursion, with a stack that is only for show",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function recursive(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  function explore(): void {
    const board = stack.pop();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (const [dx, dy] of jumps) {
      if (best.getMoveCount() === n * n) return;
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) {
        stack.push(copy);
        explore();
      }
    }
  }
  stack.push(best);
  explore();
  return best;
}
check("knight-tour", recursive);`,
  },
  {
    id: "knight-tour",
    fault: "a ninth offset, which the board quietly refuses",
    mistake: "not-a-knight-move",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function ninth(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = [best];
  while (stack.length && best.getMoveCount() < n * n) {
    const board = stack.pop()!;
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (const [dx, dy] of jumps.concat([[2, 2]])) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", ninth);`,
  },
  {
    id: "knight-tour",
    fault: "goes on to a second full tour",
    mistake: "does-not-stop",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function secondTour(n: number): KnightBoard {
  let best = new KnightBoard(n),
    found = 0;
  const stack = [best];
  while (stack.length && found < 2) {
    const board = stack.pop()!;
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    if (board.getMoveCount() === n * n) found++;
    for (const [dx, dy] of jumps) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", secondTour);`,
  },
];
