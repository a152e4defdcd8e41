import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { execute, root, scratch, workbook } from "./programs.js";

const minSteps = `public class MinSteps {
  private final int n;

  public MinSteps(int n) { this.n = n; }

  public int recSolution() { return count(n); }

  private static int count(int k) {
    if (k == 1) return 0;
    int best = count(k - 1);
    if (k % 2 == 0) best = Math.min(best, count(k / 2));
    if (k % 3 == 0) best = Math.min(best, count(k / 3));
    return best + 1;
  }

  public int dpSolution() { return table()[n]; }

  private int[] table() {
    int[] steps = new int[n + 1];
    for (int k = 2; k <= n; k++) {
      int best = steps[k - 1];
      if (k % 2 == 0) best = Math.min(best, steps[k / 2]);
      if (k % 3 == 0) best = Math.min(best, steps[k / 3]);
      steps[k] = best + 1;
    }
    return steps;
  }

  public String getMoves() {
    int[] steps = table();
    String moves = "" + n;
    for (int k = n; k > 1; moves += " --> " + k) {
      if (k % 2 == 0 && steps[k / 2] < steps[k]) k /= 2;
      else if (k % 3 == 0 && steps[k / 3] < steps[k]) k /= 3;
      else k--;
    }
    return moves;
  }
}
`;

const STUDENTS = 120;
const SAMPLED = [1, 2, 3, 4, 5, 7];

/** No two are alike, and one in six has a queue that is wrong. */
function javaOf(student) {
  const jumps = ["2, 1", "1, 2", "-1, 2", "-2, 1", "-2, -1", "-1, -2", "1, -2", "2, -1"];
  const turned = jumps.map((_, i) => `{${jumps[(i + student) % 8]}}`);
  return {
    "MyQueue.java": `// Student ${student}
import java.util.Stack;
public class MyQueue {
  private final Stack<Integer> in = new Stack<>(), out${student} = new Stack<>();
  public void push(int x) { in.push(x); }
  public int pop() { peek(); return out${student}.pop(); }
  public int peek() {
    if (out${student}.isEmpty()) while (!in.isEmpty()) out${student}.push(in.pop());
    return out${student}.peek();
  }
  public boolean empty() { return in.isEmpty() && ${student % 6 ? `out${student}.isEmpty()` : true}; }
}`,
    "KnightTour.java": `// Student ${student}
import java.util.Stack;
public class KnightTour {
  static final int[][] JUMPS${student} = {${turned}};
  public static KnightBoard tour(int n) {
    KnightBoard best = new KnightBoard(n);
    Stack<KnightBoard> boards = new Stack<>();
    boards.push(best);
    while (!boards.isEmpty() && best.getMoveCount() < n * n) {
      KnightBoard board = boards.pop();
      if (board.getMoveCount() > best.getMoveCount()) best = board;
      for (int[] jump : JUMPS${student}) {
        KnightBoard next = board.copyBoard();
        if (next.move(board.getCurrentX() + jump[0], board.getCurrentY() + jump[1])) boards.push(next);
      }
    }
    return best;
  }
}`,
  };
}

function writeClass(folder) {
  for (let student = 0; student < STUDENTS; student++) {
    mkdirSync(join(folder, "in", `s${student}`), { recursive: true });
    for (const [name, text] of Object.entries(javaOf(student))) {
      writeFileSync(join(folder, "in", `s${student}`, name), text);
    }
  }
  const source =
    'import { checkJava } from "algorithms-workbook";\ncheckJava("MyQueue.java", "KnightTour.java");';
  const cell = { cell_type: "code", id: "java", metadata: { tags: ["exercise"] }, source };
  const example = JSON.parse(readFileSync(join(root, "examples", "homework.ipynb"), "utf8"));
  const cells = [{ ...cell, outputs: [], execution_count: null }];
  writeFileSync(join(folder, "master.ipynb"), JSON.stringify({ ...example, cells }));
}

async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const rows = {
  async "`mark --java` on 120 students, beside `java check` on each (timed on 6)"() {
    const folder = mkdtempSync(join(scratch, "java-"));
    writeClass(folder);
    const check = async (student) => {
      const { stdout } = await workbook("java", "check", join(folder, "in", `s${student}`));
      assert.equal(stdout().match(/Correct\./g).length, 2);
    };
    await check(1);
    const sampled = await millisecondsOf(async () => {
      for (const student of SAMPLED) await check(student);
    });
    const [master, handIns, marks] = ["master.ipynb", "in", "marks"].map((name) =>
      join(folder, name),
    );
    const ours = await millisecondsOf(() =>
      workbook("mark", master, handIns, "--java", "--output-dir", marks),
    );
    const { students } = JSON.parse(readFileSync(join(marks, "marks.json"), "utf8"));
    const total = students.reduce((sum, { score }) => sum + score, 0);
    assert.equal(total, 2 * STUDENTS - STUDENTS / 6);
    return faster({ ours: [ours], peer: [(sampled * STUDENTS) / SAMPLED.length] }, 3);
  },

  async "`java check MinSteps.java`, beside `javac`"() {
    const file = join(scratch, "MinSteps.java");
    writeFileSync(file, minSteps);
    const { JAVA_HOME } = process.env;
    const ours = {
      run: () => workbook("java", "check", file, "--format", "json"),
      check: ({ stdout }) =>
        assert.deepEqual(
          JSON.parse(stdout()).results.map(({ verdict }) => verdict),
          Array(4).fill("correct"),
        ),
    };
    const peer = {
      prepare: () => mkdtempSync(join(scratch, "classes-")),
      async run(folder) {
        await execute(JAVA_HOME ? join(JAVA_HOME, "bin", "javac") : "javac", ["-d", folder, file]);
        return folder;
      },
      check: (folder) => assert.ok(existsSync(join(folder, "MinSteps.class"))),
    };
    return within(await compare(ours, peer, 7), 2.5);
  },
};
