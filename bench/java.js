import assert from "node:assert/strict";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, within } from "./compare.js";
import { execute, scratch, workbook } from "./programs.js";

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

export const rows = {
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
