// Faulty attempts, as a learner would type them in a cell: [exercise, mistake, phrase, code].
const steps = (body) => `function f(n: number): number { if (n === 1) return 0; ${body} }`;
const table = (body) => `function f(n: number) { const s = [0, 0];
  for (let k = 2; k <= n; k++) { let best = s[k - 1]; ${body}; s[k] = best + 1; } return s[n]; }`;
const divide = (d, look) =>
  `if (${look === "s" ? "k" : "n"} % ${d} === 0) best = Math.min(best, ${look === "s" ? `s[k / ${d}]` : `f(n / ${d})`});`;
const route = (next, end = 1) => `function f(n: number) { const r = [n];
  while (n > ${end}) r.push(n = ${next}); return r.join(" --> "); }`;
const hanoi = (body) =>
  `function f(from: number, to: number, spare: number, n: number): void { ${body} }`;
const recursion = (first, second, base = "if (n === 0) return;") =>
  hanoi(`${base} f(${first}, n - 1); moveSingleDisc(from, to, spare); f(${second}, n - 1);`);
const queue = (overrides) => `class Right {
    constructor(protected a = new Stack<number>(), protected b = new Stack<number>()) {}
    pour() { while (!this.a.isEmpty()) this.b.push(this.a.pop()); }
    out() { if (this.b.isEmpty()) this.pour(); return this.b; }
    push(x: number) { this.a.push(x); }
    pop() { return this.out().pop(); }
    peek() { return this.out().peek(); }
    empty() { return this.a.isEmpty() && this.b.isEmpty(); }
  }
  class f extends Right { ${overrides} }`;
const radix = ({
  digit = "Math.floor(v / 10 ** i) % 10",
  from = "order",
  add = "push",
  bucket = "b",
  passes = "width",
}) =>
  `function f(input: number[]) { const width = String(Math.max(...input)).length; let order = input;
    return Array.from({ length: ${passes} }, (_, i) => {
      const buckets = Array.from({ length: 10 }, (): number[] => []);
      for (const v of ${from}) buckets[${digit}].${add}(v);
      return order = buckets.flatMap((b) => ${bucket});
    }); }`;
const knight = ({
  first = "[2, 1]",
  keep = "board.getMoveCount() > best.getMoveCount()",
  copy = "board.copyBoard()",
  take = "pop",
}) =>
  `function f(n: number) { let best = new KnightBoard(n); const stack = new Stack<KnightBoard>(); stack.push(best);
    while (!stack.isEmpty() && best.getMoveCount() < n * n) {
      const board = stack.${take}(); if (${keep}) best = board;
      for (const [dx, dy] of [${first}, [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]].reverse()) {
        const next = ${copy};
        if (next.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(next);
      } } return best; }`;
const board = (rows) =>
  `const f = (n: number) => n < 3 ? new KnightBoard(n) : { toArray: () => ${rows} };`;
const helpers = `function count(n: number): number { if (n === 1) return 0; let best = count(n - 1);
    for (const d of [2, 3]) if (n % d === 0) best = Math.min(best, count(n / d)); return best + 1; }
  function filled(n: number) { const s = [0, 0];
    for (let k = 2; k <= n; k++) s[k] = 1 + Math.min(s[k - 1], s[k / 2] ?? 99, s[k / 3] ?? 99); return s; }
  function walk(n: number) { const s = filled(n), r = [n];
    while (n > 1) r.push(n = [n / 2, n / 3, n - 1].find((k) => s[k] === s[n] - 1)!); return r.join(" --> "); }`;

export const faultyAttempts = [
  ["warm-up", "stops-before-n", "f(1) gave 0", "const f = (n: number) => n * (n - 1) / 2;"],
  [
    "warm-up",
    "endless-loop",
    "f(3) did not finish",
    "function f(n: number) { while (n > 2) {} return n * (n + 1) / 2; }",
  ],
  [
    "warm-up",
    "endless-loop",
    "endless loop",
    "function f() { const all = []; for (;;) try { all.push({}); } catch {} }",
  ],
  ["warm-up", undefined, "oops", "function f() { console.log('here'); throw 'oops'; }"],
  [
    "warm-up",
    undefined,
    'A loop with "of"',
    "function f(n: number) { let sum = 0; for (const k in [n]) sum += +k; return sum; }",
  ],
  [
    "minsteps-recursive",
    "no-base-case",
    "n % 2 === 0",
    steps("return 1 + Math.min(f(n - 1), f(n / 2), f(n / 3));"),
  ],
  [
    "minsteps-class",
    "array-not-filled",
    "once dpSolution has run",
    `${helpers} class f { isFilled = false; constructor(private n: number) {}
      recSolution() { return count(this.n); }
      dpSolution() { this.isFilled = true; return filled(this.n)[this.n]; }
      getMoves() { return this.isFilled ? walk(this.n) : String(this.n); } }`,
  ],
  ["queue-class", undefined, "gave a function", queue("empty(): any { return this.a.isEmpty; }")],

  [
    "minsteps-recursive",
    "greedy",
    "f(10) gave 4",
    steps("return 1 + f(n % 3 === 0 ? n / 3 : n % 2 === 0 ? n / 2 : n - 1);"),
  ],
  [
    "minsteps-recursive",
    "base-case-one",
    "f(1) gave 1",
    steps(`let best = f(n - 1); ${divide(2)} ${divide(3)} return best + 1;`).replace(
      "return 0",
      "return 1",
    ),
  ],
  [
    "minsteps-recursive",
    "else-if",
    "f(642)",
    steps(`let best = f(n - 1); ${divide(3)} else ${divide(2)} return best + 1;`),
  ],
  [
    "minsteps-recursive",
    "no-base-case",
    "base case",
    "function f(n: number): number { return 1 + f(n - 1); }",
  ],
  ["minsteps-recursive", undefined, "calls itself", table(divide(2, "s") + divide(3, "s"))],
  ["minsteps-dp", "else-if", "f(30)", table(`${divide(2, "s")} else ${divide(3, "s")}`)],
  ["minsteps-dp", "else-if", "f(642)", table(`${divide(3, "s")} else ${divide(2, "s")}`)],
  [
    "minsteps-dp",
    undefined,
    "too slow",
    steps(`let best = f(n - 1); ${divide(2)} ${divide(3)} return best + 1;`),
  ],
  ["minsteps-moves", "greedy", "f(10)", route("n % 3 === 0 ? n / 3 : n % 2 === 0 ? n / 2 : n - 1")],
  ["minsteps-moves", "past-one", "f(1)", route("n - 1", 0)],
  ["minsteps-moves", "illegal-move", "f(5)", route("Math.floor(n / 2)")],
  [
    "minsteps-moves",
    "route-format",
    "f(2)",
    `${helpers} const f = (n: number) => walk(n).replaceAll('-->', '->');`,
  ],
  [
    "minsteps-class",
    undefined,
    "after getMoves()",
    `${helpers} class f { constructor(private n: number) {}
    recSolution() { return count(this.n); } dpSolution() { return filled(this.n)[this.n]; }
    getMoves() { const moves = walk(this.n); this.n = 1; return moves; } }`,
  ],

  [
    "hanoi-1A",
    "calls-not-allowed",
    "not moveTwoDiscs",
    hanoi(
      "moveTwoDiscs(from, spare, to); moveSingleDisc(from, to, spare); moveTwoDiscs(spare, to, from);",
    ),
  ],
  [
    "hanoi-1A",
    "larger-on-smaller",
    "Move 3",
    hanoi(
      "moveSingleDisc(from, to, spare); moveSingleDisc(from, spare, to); moveSingleDisc(from, spare, to);",
    ),
  ],
  [
    "hanoi-1A",
    "empty-tower",
    "tower 2 is empty",
    hanoi("moveSingleDisc(from, to, spare); moveSingleDisc(spare, to, from);"),
  ],
  [
    "hanoi-1B",
    "towers-not-swapped",
    "Move 4",
    hanoi(
      "moveTwoDiscs(from, to, spare); moveSingleDisc(from, to, spare); moveTwoDiscs(from, to, spare);",
    ),
  ],
  [
    "hanoi-1B",
    "wrong-target",
    "look for a number",
    hanoi("moveTwoDiscs(0, 2, 1); moveSingleDisc(0, 1, 2); moveTwoDiscs(2, 1, 0);"),
  ],
  [
    "hanoi-1C",
    "calls-not-allowed",
    "5 calls",
    hanoi(
      "moveThreeDiscs(from, spare, to); moveSingleDisc(from, to, spare); moveTwoDiscs(spare, from, to); moveSingleDisc(spare, to, from); moveTwoDiscs(from, to, spare);",
    ),
  ],
  [
    "hanoi-3A",
    "towers-not-swapped",
    "f(0, 1, 2, 2)",
    recursion("from, to, spare", "spare, to, from"),
  ],
  ["hanoi-3A", "no-base-case", "base case", recursion("from, spare, to", "spare, to, from", "")],
  ["hanoi-3A", "wrong-target", "tower 2", hanoi("moveSingleDisc(from, spare, to);")],
  [
    "hanoi-3A",
    "borrowed",
    "library's solveHanoi at line 1",
    hanoi("library.solveHanoi(from, to, spare, n);"),
  ],
  [
    "hanoi-3A",
    "endless-loop",
    "endless loop",
    hanoi("for (;;) { moveSingleDisc(from, to, spare); moveSingleDisc(to, from, spare); }"),
  ],
  ["hanoi-2A", undefined, "land on the smaller", 'const f = "B)";'],
  ["hanoi-2B", undefined, "Something has to stop it", 'const f = "d";'],
  ["hanoi-3B", "count-off-by-one", "growth is right", 'const f = "2^n";'],

  [
    "stack-possible",
    "only-full-reversal",
    "f([0, 1])",
    "const f = (p: number[]) => p.every((v, i) => v === p.length - 1 - i);",
  ],
  ["stack-possible", "popped-buried-value", "f([2, 0, 1])", "const f = () => true;"],

  [
    "queue-class",
    "stale-front",
    "push 1, push 2, pop, push 3, peek",
    queue(`front = 0;
    push(x: number) { if (this.a.isEmpty()) this.front = x; this.a.push(x); }
    pop() { const x = super.pop(); if (!this.empty()) this.front = this.b.isEmpty() ? this.front : this.b.peek(); return x; }
    peek() { return this.front; }`),
  ],
  ["queue-class", "peek-removes", '"push 1, peek, pop"', queue("peek() { return this.pop(); }")],
  [
    "queue-class",
    "refilled-too-early",
    '"push 1, peek, push 2, pop"',
    queue("out() { this.pour(); return this.b; }"),
  ],
  [
    "queue-class",
    "empty-checks-one-stack",
    '"push 1, empty"',
    queue("empty() { return this.b.isEmpty(); }"),
  ],
  ["queue-class", "last-in-first-out", '"push 1, push 2, pop"', queue("out() { return this.a; }")],
  [
    "queue-class",
    "shared-storage",
    "another",
    queue("static one = new Stack<number>(); a = f.one;"),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    '"items"',
    queue("pop() { return this.b.isEmpty() ? (this.a as any).items.shift() : this.b.pop(); }"),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    '"shift"',
    "class f { all = []; push(x) { this.all.push(x); } pop() { return this.all.shift(); } peek() { return this.all[0]; } empty() { return this.all.length === 0; } }",
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    "do not come out of a Stack",
    "class f { all = []; i = 0; j = 0; push(x) { this.all[this.j++] = x; } pop() { return this.all[this.i++]; } peek() { return this.all[this.i]; } empty() { return this.i === this.j; } }",
  ],
  [
    "queue-class",
    "endless-loop",
    '"push 1, pop"',
    queue("pour() { while (!this.a.isEmpty()) this.b.push(this.a.peek()); }"),
  ],

  ["radix-passes", "buckets-reversed", "f([1, 11])", radix({ add: "unshift" })],
  [
    "radix-passes",
    "most-significant-first",
    "Pass 1",
    radix({ digit: "Math.floor(v / 10 ** (width - 1 - i)) % 10" }),
  ],
  [
    "radix-passes",
    "padded-on-the-right",
    "Pass 1",
    radix({ digit: "Number(String(v).padEnd(width, '0')[width - 1 - i])" }),
  ],
  ["radix-passes", "buckets-sorted", "f([1, 100])", radix({ bucket: "b.sort((x, y) => x - y)" })],
  ["radix-passes", "restarted-each-pass", "Pass 2", radix({ from: "input" })],
  ["radix-passes", undefined, "Math.floor(7 / 2)", radix({ digit: "(v / 10 ** i) % 10" })],
  [
    "radix-passes",
    undefined,
    "one and the same object",
    radix({}).replace("Array.from({ length: 10 }, (): number[] => [])", "new Array(10).fill([])"),
  ],
  [
    "radix-passes",
    undefined,
    "until you fill it",
    radix({}).replace("Array.from({ length: 10 }, (): number[] => [])", "new Array(10)"),
  ],
  [
    "radix-passes",
    undefined,
    "Save a copy",
    radix({}).replace(
      "return order = buckets.flatMap((b) => b);",
      "order.splice(0, 99, ...buckets.flat()); return order;",
    ),
  ],
  ["radix-passes", "value-lost", "has lost", radix({ bucket: "b.slice(-1)" })],
  ["radix-passes", "pass-left-out", "f([1])", radix({ passes: "width - 1" })],

  [
    "knight-tour",
    "last-not-longest",
    "f(4): Every move is legal, but your tour visits",
    knight({ keep: "true" }),
  ],
  ["knight-tour", "not-a-knight-move", "offset of (3, 1)", knight({ first: "[3, 1]" })],
  ["knight-tour", "shared-board", "Push a copy", knight({ copy: "board" })],
  [
    "knight-tour",
    "shared-board",
    "move on that copy",
    knight({ copy: "copy" }).replace("for (const", "const copy = board.copyBoard(); for (const"),
  ],
  [
    "knight-tour",
    "shared-board",
    "move on that copy",
    knight({}).replace("next.move", "board.move"),
  ],
  ["knight-tour", undefined, "never made a move", knight({}).replace("stack.push(best);", "")],
  ["knight-tour", undefined, "For a power", knight({}).replace("n * n", "(n ^ 2)")],
  [
    "knight-tour",
    undefined,
    "Write getMoveCount()",
    knight({ keep: "board.getMoveCount > best.getMoveCount" }),
  ],
  ["knight-tour", "endless-loop", "f(3)", knight({ take: "peek" }).replace("< n * n", "> 0")],
  ["knight-tour", "wrong-start", "(0,1)", board("[[6, 1, 4], [3, 0, 7], [8, 5, 2]]")],
  ["knight-tour", undefined, "visited twice", board("[[1, 6, 3], [4, 0, 8], [7, 9, 5]]")],
];
