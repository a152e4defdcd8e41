// A plain answer to each question, with places in which to put a fault.
export const best = (look, join = "") => `int best = ${look("k - 1")};
    if (k % 3 == 0) best = Math.min(best, ${look("k / 3")});
    ${join} if (k % 2 == 0) best = Math.min(best, ${look("k / 2")});`;

export const minSteps = ({
  count = `if (k == 1) return 0; ${best((k) => `count(${k})`)} return best + 1;`,
  rec = "return count(n);",
  size = "n + 1",
  fill = best((k) => `s[${k}]`),
  dp = "return table()[n];",
  start = "int[] s = table(); int k = n;",
  end = 1,
  next = "k % 2 == 0 && s[k / 2] < s[k] ? k / 2 : k % 3 == 0 && s[k / 3] < s[k] ? k / 3 : k - 1",
  more = "",
} = {}) => ({
  "MinSteps.java": `public class MinSteps {
  private int n; ${more}
  public MinSteps(int n) { this.n = n; }
  public int recSolution() { ${rec} }
  private int count(int k) { ${count} }
  public int dpSolution() { ${dp} }
  private int[] table() {
    int[] s = new int[${size}];
    for (int k = 2; k <= n; k++) { ${fill} s[k] = best + 1; }
    return s;
  }
  public String getMoves() {
    ${start}
    String moves = "" + k;
    while (k > ${end}) { k = ${next}; moves += " --> " + k; }
    return moves;
  }
}`,
});

export const TOWERS = "int from, int to, int spare";
export const threeSteps = (smaller, more = "") =>
  `${smaller}(from, spare, to${more}); moveSingleDisc(from, to, spare); ${smaller}(spare, to, from${more});`;
export const sevenMoves = "012 021 120 012 201 210 012"
  .split(" ")
  .map((order) => `moveSingleDisc(${[...order].map((i) => ["from", "to", "spare"][i])});`)
  .join("\n");
export const onPaper = (name, body) => ({
  "Hanoi.java": `${name}(${TOWERS}${name === "solveHanoi" ? ", int n" : ""}) {\n${body}\n}`,
});

export const queue = ({
  fields = "Stack<Integer> in = new Stack<>(), out = new Stack<>();",
  push = "in.push(x);",
  pour = "if (out.isEmpty()) while (!in.isEmpty()) out.push(in.pop());",
  pop = "pour(); return out.pop();",
  peek = "pour(); return out.peek();",
  empty = "return in.isEmpty() && out.empty();",
} = {}) => ({
  "MyQueue.java": `import java.util.*;
public class MyQueue {
  ${fields}
  public void push(int x) { ${push} }
  private void pour() { ${pour} }
  public int pop() { ${pop} }
  public int peek() { ${peek} }
  public boolean empty() { ${empty} }
}`,
});

export const JUMPS = "{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}";

export const knight = ({
  jumps = JUMPS,
  order = "int i = JUMPS.length - 1; i >= 0; i--",
  kind = "Stack<KnightBoard> boards = new Stack<>();",
  start = "",
  take = "pop",
  stop = "best.getMoveCount() < n * n",
  keep = "board.getMoveCount() > best.getMoveCount()",
  copy = "board.copyBoard()",
  add = "push",
  more = "",
} = {}) => ({
  "KnightTour.java": `import java.util.*;
public class KnightTour {
  static final int[][] JUMPS = {${jumps}}; ${more}
  public static KnightBoard tour(int n) {
    KnightBoard best = new KnightBoard(n); ${start}
    ${kind}
    boards.${add}(best);
    while (!boards.isEmpty() && ${stop}) {
      KnightBoard board = boards.${take}();
      if (${keep}) best = board;
      int x = board.getCurrentX(), y = board.getCurrentY();
      for (${order}) {
        KnightBoard next = ${copy};
        if (next.move(x + JUMPS[i][0], y + JUMPS[i][1])) boards.${add}(next);
      }
    }
    return best;
  }
}`,
});

/** The same files, with some text replaced in the first. */
export function edited(files, ...pairs) {
  const [name] = Object.keys(files);
  const replace = (text, [old, added]) => {
    if (!text.includes(old)) throw new Error(`${name} does not have ${old}`);
    return text.replaceAll(old, added);
  };
  return { ...files, [name]: pairs.reduce(replace, files[name]) };
}
