// Faulty Java: [exercise, mistake, phrase, files]. The verdicts are model-labelled.
import {
  best,
  edited,
  JUMPS,
  knight,
  minSteps,
  onPaper,
  queue,
  sevenMoves,
  threeSteps,
} from "./plain.js";

const greedy = "k % 3 == 0 ? k / 3 : k % 2 == 0 ? k / 2 : k - 1";
const counting = (k) => `count(${k})`;
const solve = (body) => onPaper("solveHanoi", body);
const twoDiscs = (first, second) =>
  `moveTwoDiscs(${first}); moveSingleDisc(from, to, spare); moveTwoDiscs(${second});`;

/** Each has a TypeScript twin in tests/exercises/attempts.ts, with the same exercise, mistake and phrase. */
export const twins = [
  [
    "minsteps-recursive",
    "greedy",
    "(10)",
    minSteps({ count: `return k == 1 ? 0 : 1 + count(${greedy});` }),
  ],
  ["minsteps-recursive", "base-case-one", "(1)", edited(minSteps(), ["return 0", "return 1"])],
  [
    "minsteps-recursive",
    "else-if",
    "(642)",
    minSteps({ count: `if (k == 1) return 0; ${best(counting, "else")} return best + 1;` }),
  ],
  [
    "minsteps-recursive",
    "no-base-case",
    "base case",
    minSteps({ count: "return 1 + count(k - 1);" }),
  ],
  ["minsteps-recursive", undefined, "calls itself", minSteps({ rec: "return dpSolution();" })],
  ["minsteps-dp", "else-if", "(642)", minSteps({ fill: best((k) => `s[${k}]`, "else") })],
  [
    "minsteps-dp",
    "else-if",
    "(30)",
    minSteps({ fill: best((k) => `s[${k}]`, "else").replace(/[23]/g, (d) => `${5 - d}`) }),
  ],
  ["minsteps-dp", undefined, "too slow", minSteps({ dp: "return count(n);" })],
  ["minsteps-moves", "greedy", "(10)", minSteps({ next: greedy })],
  ["minsteps-moves", "past-one", "(1)", minSteps({ end: 0 })],
  ["minsteps-moves", "illegal-move", "(5)", minSteps({ next: "k / 2" })],
  ["minsteps-moves", "route-format", "(2)", edited(minSteps(), ["-->", "->"])],
  [
    "minsteps-class",
    "array-not-filled",
    "once dpSolution has run",
    minSteps({ more: "int[] s;", dp: "return (s = table())[n];", start: "int k = n;" }),
  ],
  [
    "minsteps-class",
    undefined,
    "after getMoves()",
    minSteps({ start: "int[] s = table(); int k = n; n = 1;" }),
  ],

  [
    "hanoi-1A",
    "calls-not-allowed",
    "not moveTwoDiscs",
    onPaper("moveThreeDiscs1A", threeSteps("moveTwoDiscs")),
  ],
  [
    "hanoi-1A",
    "larger-on-smaller",
    "Move 3",
    onPaper("moveThreeDiscs", sevenMoves.replace("to,spare,from", "from,spare,to")),
  ],
  [
    "hanoi-1A",
    "empty-tower",
    "tower 2 is empty",
    onPaper("moveThreeDiscs", sevenMoves.replace("from,spare,to", "spare,to,from")),
  ],
  [
    "hanoi-1B",
    "towers-not-swapped",
    "Move 4",
    onPaper("moveThreeDiscs", twoDiscs("from, to, spare", "from, to, spare")),
  ],
  [
    "hanoi-1B",
    "wrong-target",
    "look for a number",
    onPaper(
      "moveThreeDiscs",
      "moveTwoDiscs(0, 2, 1); moveSingleDisc(0, 1, 2); moveTwoDiscs(2, 1, 0);",
    ),
  ],
  [
    "hanoi-1C",
    "calls-not-allowed",
    "5 calls",
    onPaper(
      "moveFourDiscs",
      "moveThreeDiscs(from, spare, to); moveSingleDisc(from, to, spare); moveTwoDiscs(spare, from, to); moveSingleDisc(spare, to, from); moveTwoDiscs(from, to, spare);",
    ),
  ],
  [
    "hanoi-3A",
    "towers-not-swapped",
    "(0, 1, 2, 2)",
    solve(
      `if (n == 0) return; ${threeSteps("solveHanoi", ", n - 1").replace("from, spare, to", "from, to, spare")}`,
    ),
  ],
  ["hanoi-3A", "no-base-case", "base case", solve(threeSteps("solveHanoi", ", n - 1"))],
  ["hanoi-3A", "wrong-target", "tower 2", solve("moveSingleDisc(from, spare, to);")],
  [
    "hanoi-3A",
    "endless-loop",
    "endless loop",
    solve("for (;;) { moveSingleDisc(from, to, spare); moveSingleDisc(to, from, spare); }"),
  ],

  [
    "queue-class",
    "stale-front",
    "push 1, push 2, pop, push 3, peek",
    edited(
      queue({
        push: "if (in.isEmpty()) front = x; in.push(x);",
        pop: "pour(); int x = out.pop(); if (!out.isEmpty()) front = out.peek(); return x;",
        peek: "return front;",
      }),
      ["private void", "int front; void"],
    ),
  ],
  ["queue-class", "peek-removes", '"push 1, peek, pop"', queue({ peek: "return pop();" })],
  [
    "queue-class",
    "refilled-too-early",
    '"push 1, peek, push 2, pop"',
    edited(queue(), ["if (out.isEmpty())", ""]),
  ],
  [
    "queue-class",
    "empty-checks-one-stack",
    '"push 1, empty"',
    queue({ empty: "return out.isEmpty();" }),
  ],
  ["queue-class", "last-in-first-out", '"push 1, push 2, pop"', queue({ push: "out.push(x);" })],
  [
    "queue-class",
    "shared-storage",
    "another",
    edited(queue(), ["Stack<Integer> in", "static Stack<Integer> in"]),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    "do not come out of a Stack",
    queue({
      fields: "int[] all = new int[20000]; int first, last;",
      push: "all[last++] = x;",
      pour: "",
      pop: "return all[first++];",
      peek: "return all[first];",
      empty: "return first == last;",
    }),
  ],
  ["queue-class", "endless-loop", '"push 1, pop"', edited(queue(), ["in.pop()", "in.peek()"])],

  [
    "knight-tour",
    "last-not-longest",
    "(4): Every move is legal, but your tour visits",
    knight({ keep: "true" }),
  ],
  [
    "knight-tour",
    "not-a-knight-move",
    "offset of (3, 1)",
    knight({ jumps: JUMPS.replace("2, 1", "3, 1") }),
  ],
  ["knight-tour", "shared-board", "Push a copy", knight({ copy: "board" })],
  ["knight-tour", undefined, "never made a move", edited(knight(), ["boards.push(best);", ""])],
  ["knight-tour", "endless-loop", "(3)", knight({ take: "peek", stop: "true" })],
  [
    "knight-tour",
    "wrong-start",
    "(0,1)",
    knight({
      start: "if (n > 2) { best.board[0][0] = -1; best.board[0][1] = 1; best.setCurrentY(1); }",
    }),
  ],
  [
    "knight-tour",
    undefined,
    "visited twice",
    edited(knight(), ["return best;", "if (n > 2) best.board[2][1] = 9; return best;"]),
  ],
];

/** What only Java shows, and the rules. */
export const faults = [
  [
    "minsteps-recursive",
    "else-if",
    /MinSteps\(642\)/,
    minSteps({
      more: "int calls;",
      count: `calls++; if (k == 1) return 0; ${best(counting, "else")} return best + 1;`,
    }),
  ],
  [
    "knight-tour",
    "last-not-longest",
    /tour\(4\)/,
    knight({
      keep: "true",
      more: `static KnightBoard afterTrying(KnightBoard b, int x, int y, int[] jump) {
      if (b.move(x + jump[0], y + jump[1])) { b.board[x + jump[0]][y + jump[1]] = -1; b.setCurrentX(x); b.setCurrentY(y); b.setMoveCount(b.getMoveCount() - 1); }
      return b.copyBoard(); }`,
      copy: "afterTrying(board, x, y, JUMPS[i])",
    }),
  ],
  [
    "minsteps-dp",
    undefined,
    /MinSteps\(1\).dpSolution\(\) threw an error at line 8: ArrayIndexOutOfBounds.* n \+ 1 long/,
    minSteps({ size: "n" }),
  ],
  [
    "minsteps-dp",
    undefined,
    /MinSteps\(1000\).* ArrayIndexOutOfBounds/,
    minSteps({ size: "1000" }),
  ],
  [
    "minsteps-dp",
    undefined,
    /gave -2147483648.* wraps round/,
    minSteps({ fill: "int best = Math.max(s[k - 1], Integer.MAX_VALUE);" }),
  ],
  [
    "minsteps-dp",
    undefined,
    /MinSteps\(5\).* ended the whole program at line 8/,
    minSteps({
      dp: "if (n == 5) try { System.exit(0); } catch (Throwable t) {} return table()[n];",
    }),
  ],
  [
    "minsteps-dp",
    undefined,
    /MinSteps\(1\).* ended the whole program/,
    minSteps({
      dp: "((java.util.function.IntConsumer) Runtime.getRuntime()::halt).accept(0); return 0;",
    }),
  ],
  [
    "minsteps-dp",
    undefined,
    /MinSteps\(3\).* ran out of memory at line 8/,
    minSteps({
      more: "static java.util.List<long[]> kept = new java.util.ArrayList<>();",
      dp: "while (n == 3) kept.add(new long[1000000]); return table()[n];",
    }),
  ],
  ["minsteps-moves", "endless-loop", /MinSteps\(2\).* did not finish/, minSteps({ next: "k" })],
  [
    "minsteps-moves",
    undefined,
    /A static field is keeping a value/,
    minSteps({ more: "static int[] s;", start: "if (s == null) s = table(); int k = n;" }),
  ],
  [
    "minsteps-recursive",
    "memoised",
    /no memo/,
    minSteps({
      more: "int[] memo = new int[999];",
      count: `if (k == 1 || memo[k] > 0) return memo[k]; ${best(counting)} return memo[k] = best + 1;`,
    }),
  ],
  [
    "hanoi-1C",
    "calls-not-allowed",
    /not solveHanoi at line 2/,
    onPaper("moveFourDiscs", "solveHanoi(from, to, spare, 4);"),
  ],
  [
    "hanoi-3A",
    "calls-not-allowed",
    /not moveTwoDiscs/,
    solve(
      `if (n == 2) moveTwoDiscs(from, to, spare); else if (n > 0) { ${threeSteps("solveHanoi", ", n - 1")} }`,
    ),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    /"remove" at line 6/,
    queue({ pop: "return in.remove(0);", peek: "return in.get(0);" }),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    /"firstElement" at line 7/,
    queue({ peek: "return out.isEmpty() ? in.firstElement() : out.peek();" }),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    /"addAll"/,
    queue({ pour: "if (out.isEmpty()) { out.addAll(in); Collections.reverse(out); in.clear(); }" }),
  ],
  [
    "queue-class",
    "not-a-stack-operation",
    /"poll"/,
    queue({
      fields: "Queue<Integer> all = new LinkedList<>();",
      push: "all.add(x);",
      pour: "",
      pop: "return all.poll();",
      peek: "return all.peek();",
      empty: "return all.isEmpty();",
    }),
  ],
  [
    "queue-class",
    undefined,
    /pop gave nothing.* is void/,
    edited(queue({ pop: "pour(); out.pop();" }), ["int pop", "void pop"]),
  ],
  [
    "queue-class",
    undefined,
    /at line 8, asks whether they are one object/,
    queue({
      fields: "Stack<Integer> in = new Stack<>(), out = new Stack<>(); Integer added, taken;",
      push: "in.push(x); added = x; taken = null;",
      pop: "pour(); int x = out.pop(); taken = in.isEmpty() && out.isEmpty() ? (Integer) x : null; return x;",
      empty: "return added == taken;",
    }),
  ],
  [
    "queue-class",
    undefined,
    /NullPointerException: what isEmpty was called on is null/,
    queue({ fields: "Stack<Integer> in, out; MyQueue() { Stack<Integer> in = new Stack<>(); }" }),
  ],
  [
    "knight-tour",
    "no-stack",
    /as a queue does/,
    knight({ kind: "Queue<KnightBoard> boards = new LinkedList<>();", add: "add", take: "poll" }),
  ],
  ["knight-tour", "does-not-stop", /goes on searching/, knight({ stop: "true" })],
  [
    "knight-tour",
    "no-stack",
    /no recursion/,
    edited(
      knight({
        more: `static KnightBoard from(KnightBoard board, int n) { KnightBoard best = board;
      for (int[] jump : JUMPS) { KnightBoard next = board.copyBoard();
        if (best.getMoveCount() == n * n || !next.move(board.getCurrentX() + jump[0], board.getCurrentY() + jump[1])) continue;
        next = from(next, n); if (next.getMoveCount() > best.getMoveCount()) best = next; }
      return best; }`,
        start: "best = from(best, n);",
        stop: "n < 0",
      }),
    ),
  ],
];

/** [phrase, line, files] */
export const unreadable = [
  ['Add "import java.util.Stack;"', 3, edited(queue(), ["import java.util.*;", ""])],
  ["missing semicolon", 4, queue({ push: "in.push(x)" })],
  ["Count the braces", 9, queue({ empty: "return true; } {{" })],
  ["write Integer, not int", 3, edited(queue(), ["Stack<Integer>", "Stack<int>"])],
  ["must end in a return", 8, queue({ empty: "if (in.isEmpty()) return true;" })],
  ["curly quotes", 4, queue({ push: "System.out.println(“x”);" })],
  ["has no isFree", 5, knight({ start: "best.isFree(0, 0);" })],
  ["helpers static too", 5, knight({ more: "void help() {}", start: "help();" })],
  ["missing semicolon", 2, onPaper("moveFourDiscs", "moveSingleDisc(from, to, spare)")],
  ["asks for boolean empty()", undefined, edited(queue(), ["boolean empty", "boolean isEmpty"])],
  [
    "cannot see where you keep the values",
    undefined,
    queue({
      fields: "class Cell { int value; Cell next; } Cell in, out;",
      push: "Cell top = new Cell(); top.value = x; top.next = in; in = top;",
      pour: "if (out == null) while (in != null) { Cell top = in; in = top.next; top.next = out; out = top; }",
      pop: "int x = peek(); out = out.next; return x;",
      peek: "pour(); return out.value;",
      empty: "return in == null && out == null;",
    }),
  ],
];
