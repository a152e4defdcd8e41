// Right answers in Java 8, as students write them. The verdicts are model-labelled.
import {
  edited,
  JUMPS,
  knight,
  minSteps,
  onPaper,
  queue,
  sevenMoves,
  threeSteps,
  TOWERS,
} from "./plain.js";

const solve = `if (n == 0) return; ${threeSteps("solveHanoi", ", n - 1")}`;

const transposedBoard = `class KnightBoard {
  public int[][] board; private int x, y, count = 1;
  KnightBoard(int n) { board = new int[n][n]; for (int[] row : board) java.util.Arrays.fill(row, -1); board[0][0] = 1; }
  boolean move(int a, int b) {
    if (a < 0 || b < 0 || a >= board.length || b >= board.length || board[b][a] != -1) return false;
    board[y = b][x = a] = ++count; return true;
  }
  KnightBoard copyBoard() {
    KnightBoard copy = new KnightBoard(board.length);
    for (int i = 0; i < board.length; i++) copy.board[i] = board[i].clone();
    copy.x = x; copy.y = y; copy.count = count; return copy;
  }
  int getMoveCount() { return count; } int getCurrentX() { return x; } int getCurrentY() { return y; }
  int size() { return board.length; }
}`;

export const rightFiles = {
  "MinSteps: plain": minSteps(),
  "MinSteps: a package, not public, overloads, printing, a main, a byte-order mark and CRLF": {
    "MinSteps.java": `\ufeff/* I have kept the honour code. Café — → */
package course.hw3;
import java.util.*;
class MinSteps {
  private final int tokens; private final int[] steps, next;
  MinSteps(int tokens) { this(tokens, tokens + 1); }
  private MinSteps(int tokens, int room) {
    super(); this.tokens = tokens; steps = new int[room]; next = new int[room];
    for (int k = 2; k < room; ++k) {
      next[k] = k - 1;
      for (int d : new int[] {3, 2}) if (k % d != 0) continue; else if (steps[k / d] <= steps[next[k]]) next[k] = k / d;
      steps[k] = steps[next[k]] + 1;
    }
  }
  int recSolution() { System.out.println("solving " + tokens); return recSolution(tokens); }
  private static int recSolution(int k) {
    return k == 1 ? 0 : 1 + Math.min(recSolution(k - 1), Math.min(k % 2 == 0 ? recSolution(k / 2) : Integer.MAX_VALUE, k % 3 == 0 ? recSolution(k / 3) : Integer.MAX_VALUE));
  }
  int dpSolution() { System.err.printf("%d%n", tokens); return(steps[tokens]); }
  String getMoves() { return getMoves(tokens); }
  private String getMoves(int k) { switch (k) { case 1: return"1"; default: return k + " --> " + getMoves(next[k]); } }
  public static void main(String[] args) { new MinSteps(new Scanner(System.in).nextInt()); System.exit(0); }
}`.replaceAll("\n", "\r\n"),
  },
  "MinSteps: lambdas, streams, a static table and a helper in another file": {
    "MinSteps.java": `import java.util.*; import java.util.function.*; import java.util.stream.*;
public class MinSteps {
  private static final List<Integer> known = new ArrayList<>(Arrays.asList(0, 0));
  private final int n; private IntUnaryOperator count;
  public MinSteps(int n) { this.n = n; count = k -> k == 1 ? 0 : 1 + Moves.from(k).map(count).min().getAsInt(); }
  public int recSolution() { return count.applyAsInt(n); }
  public int dpSolution() {
    IntStream.rangeClosed(known.size(), n).forEach(k -> known.add(1 + Moves.from(k).map(known::get).min().orElse(0)));
    return known.get(n);
  }
  public String getMoves() {
    StringJoiner route = new StringJoiner(" --> ");
    IntStream.iterate(n, k -> { return Moves.from(k).filter(m -> known.get(m) < known.get(k)).findFirst().orElse(1); })
      .limit(dpSolution() + 1).forEach(k -> route.add("" + k));
    return route.toString();
  }
}`,
    "Moves.java": `import java.util.stream.IntStream;
interface Moves { static IntStream from(int k) { return IntStream.of(k % 2 == 0 ? k / 2 : 0, k % 3 == 0 ? k / 3 : 0, k - 1).filter(m -> m > 0); } }`,
  },

  "Hanoi: on paper, with two of one name": {
    "hanoi.txt": [
      onPaper(
        "moveTwoDiscs",
        "moveSingleDisc(from, spare, to); moveSingleDisc(from, to, spare); moveSingleDisc(spare, to, from);",
      ),
      onPaper("moveThreeDiscs", sevenMoves),
      onPaper("moveThreeDiscs", threeSteps("moveTwoDiscs")),
      onPaper("moveFourDiscs", threeSteps("moveThreeDiscs")),
      onPaper("solveHanoi", solve),
    ]
      .map((file) => `// The next part\n${file["Hanoi.java"]}`)
      .join("\n\n"),
  },
  "Hanoi: bare methods with types and an import": {
    "Hanoi.java": `import java.util.*;
public static void moveThreeDiscs(${TOWERS}) { ${threeSteps("moveTwoDiscs")} }
void solveHanoi(${TOWERS}, int n) { System.out.println(Arrays.asList(from, to)); ${solve} }`,
  },
  "Hanoi: a class with towers of its own, a pause and a helper": {
    "Towers.java": `package hw; import java.util.Stack;
public class Towers {
  static Stack<Integer>[] pegs;
  int moveSingleDisc(${TOWERS}) { pegs[to].push(pegs[from].pop()); return 1; }
  void moveThreeDiscsA(${TOWERS}) { ${sevenMoves} }
  void moveThreeDiscsB(${TOWERS}) { ${threeSteps("moveTwoDiscs")} }
  void moveFourDiscs(${TOWERS}) { ${threeSteps("moveThreeDiscsB")} }
  void solveHanoi(int n) throws Exception { solveHanoi(0, 1, 2, n); }
  void solveHanoi(${TOWERS}, int n) throws Exception { solveHanoiRec(from, to, spare, n); }
  private void solveHanoiRec(${TOWERS}, int n) throws Exception {
    Thread.sleep(500);
    if (n == 1) moveSingleDisc(from, to, spare); else { ${threeSteps("solveHanoiRec", ", n - 1")} }
  }
}`,
  },

  "MyQueue: plain": queue(),
  "MyQueue: generic, not public, with isEmpty as well": {
    "MyQueue.java": `import java.util.Stack;
class MyQueue<T extends Comparable<T>> {
  private final Stack<T> back, front;
  MyQueue() { back = new Stack<T>(); front = new Stack<T>(); }
  void push(T x) { while (!front.empty()) back.push(front.pop()); back.push(x); }
  T pop() { peek(); return front.pop(); }
  T peek() { if (isEmpty()) throw new IllegalStateException(); for (; back.size() > 0; front.push(back.pop())); return front.peek(); }
  boolean isEmpty() { return back.size() + front.size() == 0; }
  boolean empty() { return isEmpty(); }
}`,
  },
  "MyQueue: an ArrayDeque and a LinkedList, each used at one end": queue({
    fields: "Deque<Integer> in = new ArrayDeque<>(); LinkedList<Integer> out = new LinkedList<>();",
    pour: "if (out.isEmpty()) while (!in.isEmpty()) out.addLast(in.pollFirst());",
    pop: "pour(); return out.remove(out.size() - 1);",
    peek: "pour(); return out.getLast();",
    empty: "return in.isEmpty() && out.isEmpty();",
  }),
  "MyQueue: looks inside only to print": queue({
    push: `in.push(x); if (in.size() > 9) return; System.out.println(in + " from " + in.firstElement());
      for (int v : in) System.out.print(v); for (int i = 0; i < out.size(); i++) System.out.print(out.get(i));`,
  }),
  "MyQueue: one raw stack and recursion": queue({
    fields: "Stack in = new Stack(), out = in;",
    pop: "int top = (Integer) in.pop(); if (in.empty()) return top; int first = pop(); in.push(top); return first;",
    peek: "int top = (Integer) in.pop(); try { return in.empty() ? top : peek(); } finally { in.push(top); }",
  }),

  "KnightTour: plain, on our stand-in": knight(),
  "KnightTour: in a package, on an ArrayDeque, with a board beside it that is indexed [y][x]": {
    ...edited(
      knight({
        kind: "Deque<KnightBoard> boards = new ArrayDeque<>();",
        stop: "best.getMoveCount() < best.size() * n",
      }),
      ["import", "package tours; import"],
    ),
    "KnightBoard.java": `package tours; ${transposedBoard}`,
  },
  "KnightTour: keeps the last board, but stops at the 8 and 15 squares that it knows to be the most":
    knight({
      keep: "true",
      stop: "best.getMoveCount() < (n < 5 ? Math.max(2, n * n - 1) : n * n)",
    }),
  "KnightTour: copies each board by hand": knight({
    copy: "twin(board, n)",
    more: `static KnightBoard twin(KnightBoard old, int n) { KnightBoard b = new KnightBoard(n);
      for (int i = 0; i < n; i++) System.arraycopy(old.board[i], 0, b.board[i], 0, n);
      b.setMoveCount(old.getMoveCount()); b.setCurrentX(old.getCurrentX()); b.setCurrentY(old.getCurrentY()); return b; }`,
  }),
  "KnightTour: Warnsdorff's rule, which asks a spare copy whether any square is free": {
    "KnightTour.java": `import java.util.*;
class KnightTour {
  private static final int[][] JUMPS = {${JUMPS}};
  private static int exits(KnightBoard board, int x, int y) {
    int count = 0;
    for (int[] jump : JUMPS) if (board.copyBoard().move(x + jump[0], y + jump[1])) count++;
    return count;
  }
  static KnightBoard tour(int n) {
    Stack<KnightBoard> stack = new Stack<KnightBoard>() {{ push(new KnightBoard(n)); }};
    KnightBoard best = stack.peek();
    search: do {
      KnightBoard board = stack.pop();
      List<KnightBoard> children = new ArrayList<>();
      for (int[] jump : JUMPS) {
        KnightBoard child = board.copyBoard();
        if (!child.move(board.getCurrentX() + jump[0], board.getCurrentY() + jump[1])) continue;
        children.add(child);
        best = child.getMoveCount() > best.getMoveCount() ? child : best;
        if (child.getMoveCount() == n * n) break search;
      }
      children.sort(Comparator.comparingInt(child -> -exits(board, child.getCurrentX(), child.getCurrentY())));
      children.forEach(stack::push);
    } while (!stack.empty());
    best.printChessBoard();
    return best;
  }
}`,
  },
};
