// The parser of states, on forms that belong to no topic.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Unreadable } from "../../lib/input/lines.js";
import { grade } from "../../lib/trace/grade.js";
import { parseStates } from "../../lib/trace/parse-states.js";
import { printClaims, printKey } from "../../lib/trace/print.js";
import type { Trace } from "../../lib/trace/trace.js";

const traceOf = (unit, column, keys, start, states): Trace => ({
  unit,
  keys,
  columns: [{ name: "state", labels: ["array"], shape: "row", ...column }],
  start: { state: start },
  steps: states.map((state) => ({ state: { state } })),
});
const verdictOf = (trace, written) => {
  try {
    return grade(trace, parseStates(written, trace)).verdict;
  } catch (error) {
    if (error instanceof Unreadable) return "unreadable";
    throw error;
  }
};
function reads(name, trace, cases) {
  describe(name, () => {
    for (const [verdict, answers] of Object.entries<string[]>(cases))
      it.for(answers)(`${verdict}: %j`, (written) =>
        expect(verdictOf(trace, written)).toBe(verdict),
      );
  });
}

const keys = [20, 30, 40, 10];
reads(
  "a sort",
  traceOf("Pass", { width: 4 }, keys, keys, [keys, [20, 10, 30, 40], [10, 20, 30, 40]]),
  {
    correct: [
      "20 30 40 10\n20 10 30 40\n10 20 30 40",
      "20 30 40 10\n20 30 40 10\n20 10 30 40\n10 20 30 40",
      "Pass 1: unchanged\nPass 2: 20, 10, 30, 40\nPass 3: [10, 20, 30, 40]",
      "Pass 3: 10 20 30 40\nPass 1: no change\nPass 2: 20 10 30 40",
      "Pass 0: 20 30 40 10\nPass 1: 20 10 30 40\nPass 2: 10 20 30 40",
      "1) 20\t30\t40\t10\n2) 20\t10\t30\t40\n3) 10\t20\t30\t40",
      "1\t20\t30\t40\t10\n2\t20\t10\t30\t40\n3\t10\t20\t30\t40",
      "Step 1\n20 30 40 10\nStep 2\n20 10 30 40\nStep 3\n10 20 30 40",
      "- 20 30 40 10\n- 20 10 30 40\n- 10 20 30 40\nSorted: 10 20 30 40",
      "0 1 2 3\n20 30 40 10\n20 10 30 40\n10 20 30 40",
      "index  0  1  2  3\nPass 1 20 30 40 10\nPass 2 20 10 30 40\nPass 3 10 20 30 40",
      "+----+----+\n| 20 | 30 | 40 | 10 |  after pass 1\n+----+\n| 20 | 10 | 30 | 40 |  after pass 2\n+----+\n| 10 | 20 | 30 | 40 |  after pass 3",
      "┌──┬──┐\n│20│30│40│10│\n├──┼──┤\n│20│10│30│40│\n│10│20│30│40│\n└──┴──┘",
      "Pass 1: 20 30\n  40 10\nPass 2: 20 10 30\n  40\nPass 3: 10 20 30 40",
      "| Pass | 0 | 1 | 2 | 3 |\n|-|-|-|-|--|\n| 1 | 20 | 30 | 40 | 10 |\n| 2 | 20 | 10 | 30 | 40 |\n| 3 | 10 | 20 | 30 | 40 |",
      "Pass;1;2;3;4\n1;20;30;40;10\n2;20;10;30;40\n3;10;20;30;40",
      'Array,Pass\n"20, 30, 40, 10",1\n"20, 10, 30, 40",2\n"10, 20, 30, 40",3',
      "Pass  Array        Note\n1     unchanged    none\n2     20 10 30 40\n3     10 20 30 40  done",
      "Pass 2\tStart\tPass 1\tPass 3\n20\t20\t20\t10\n10\t30\t30\t20\n30\t40\t40\t30\n40\t10\t10\t40",
      "<table><tr><th>Pass</th><th>Array</th></tr><tr><td>1</td><td>same</td></tr><tr><td>2</td><td>20 10 30 40</td></tr><tr><td>3</td><td>10 20 30 40</td></tr></table>",
      "\\begin{tabular}{llll}\n20 & 30 & 40 & 10 \\\\\n20 & 10 & 30 & 40 \\\\\n10 & 20 & 30 & 40 \\\\\n\\end{tabular}",
      "/*\n * 20 30 40 10\n * 20 10 30 40\n * 10 20 30 40\n */",
    ],
    wrong: [
      "Pass 1: unchanged\nPass 3: 20 10 30 40\nPass 2: 10 20 30 40",
      "Pass 1: unchanged\nPass 2: unchanged\nPass 3: 10 20 30 40",
      "Pass 1: 20 30 40\nPass 2: 20 10 30 40\nPass 3: 10 20 30 40",
      "Start: 10 20 30 40\n20 30 40 10\n20 10 30 40\n10 20 30 40",
      "20 30 40 10\n20 10 30 40\n10 20 30 40\nSorted: 20 10 30 40",
    ],
    unreadable: [
      "Pass 1: not 20 30 40 10",
      "Pass 1: 2[0] 30 40 10",
      "Pass 1: 20 30 40 10 (1)",
      "Pass 1: 20 30 40 10\n20 10 30 40\nPass 2: 10 20 30 40",
      "20 20 20 10\n30 30 10 20\n40 40 30 30\n10 10 40 40",
      "20 10\n10 20\n30 30\n40 40",
      "Pass,Array,Swaps\n1,20 30 40 10,0",
    ],
  },
);

const _ = null;
reads(
  "slots",
  traceOf(
    "Insert",
    { width: 4, gap: "_" },
    [5, 9],
    [_, _, _, _],
    [
      [_, 5, _, _],
      [_, 5, 9, _],
    ],
  ),
  {
    correct: [
      "_ 5 _ _\n_ 5 9 _",
      "- 5 - -\n- 5 9 -",
      "[null, 5, null, null]\n[null, 5, 9, null]",
      "| 0 | 1 | 2 | 3 |\n|   | 5 |   |   |\n|   | 5 | 9 |   |",
      "Insert,0,1,2,3\n1,,5,,\n2,,5,9,",
      "Insert 1\n1: 5\nInsert 2\n0: empty\n1: 5\n2: 9",
      "Slot | Insert 1 | Insert 2\n0 | |\n1 | 5 | 5\n2 | | 9\n3 | |",
    ],
    wrong: ["_ 5 _ _\n_ 5 _ 9", "Insert 1\n1: 5\nInsert 2\n1: 5\n3: 9"],
    unreadable: ["5\n5 9", "Insert 1\n7: 5", "Insert 1\n1: 5 9"],
  },
);

const table = { shape: "chains", labels: ["chains"], width: 3 };
reads("chains", traceOf("Insert", table, [4, 7, 2], [[], [], []], [[[], [4, 7], [2]]]), {
  correct: [
    "1: 4 7\n2: 2",
    "0: null\n1: 4 -> 7 -> null\n2: 2 -> null",
    "[0]\n[1] 4 7\n[2] 2",
    "1 | 4, 7\n2 | 2",
    "[[], [4, 7], [2]]",
    "{1: [4, 7], 2: [2]}",
    "Slot  Values\n0\n1     4 7\n2     2",
    "| 0 | 1 | 2 |\n|   | 4 | 2 |\n|   | 7 |   |",
  ],
  wrong: ["1: 7 4\n2: 2", "0: 4 7\n2: 2"],
  unreadable: ["4 7 2", "3: 4 7"],
});

const pools = fc.constantFrom<unknown[]>(
  [0, 1, 2, 3, 4, 5],
  [-7, -1, 0, 12, 300, 10n ** 20n],
  [..."ABCIaz"],
  ["cow", "Dog", "no", "sea", "rug", "é"],
);
const traces = {
  "full rows": (pool) =>
    fc
      .array(fc.shuffledSubarray(pool, { minLength: 6 }), { minLength: 1, maxLength: 4 })
      .map((states) => [{ width: 6 }, pool, states]),
  "rows with gaps": (pool) =>
    fc
      .array(fc.array(fc.constantFrom(null, ...pool), { minLength: 5, maxLength: 5 }), {
        minLength: 1,
        maxLength: 4,
      })
      .map((states) => [{ width: 5, gap: "_" }, Array(5).fill(null), states]),
  "rows that grow": (pool) =>
    fc
      .array(fc.shuffledSubarray(pool), { minLength: 1, maxLength: 4 })
      .map((states) => [{}, [], states]),
  chains: (pool) =>
    fc
      .array(fc.array(fc.shuffledSubarray(pool), { minLength: 3, maxLength: 3 }), {
        minLength: 1,
        maxLength: 4,
      })
      .map((states) => [table, [[], [], []], states]),
};

describe.each(Object.entries(traces))("%s", (_, statesOf) => {
  const arbitrary = pools.chain((pool) =>
    statesOf(pool).map(([column, start, states]) => traceOf("Step", column, pool, start, states)),
  );
  const seeded = { seed: 19, numRuns: 200 };

  it("are the same once printed and parsed", () => {
    fc.assert(
      fc.property(arbitrary, (trace) => {
        const claims = trace.steps.map(({ state }, i) => ({
          step: i + 1,
          column: "state",
          value: state.state,
        }));
        expect(parseStates(printClaims(trace, claims).join("\n"), trace)).toMatchObject(claims);
      }),
      seeded,
    );
  });

  it("are not Correct with any one value or label changed", () => {
    fc.assert(
      fc.property(arbitrary, fc.nat(), (trace, pick) => {
        const key = printKey(trace);
        expect(verdictOf(trace, key)).toBe("correct");
        for (const { 0: word, index } of key.matchAll(
          /(?<![\p{L}\d])(?!Step)(?:-?[\p{L}\d]+|_)/gu,
        )) {
          const isLabel = key[index + word.length] === ":";
          // An empty chain is empty under any label.
          if (
            isLabel &&
            key.startsWith(": _", index + word.length) &&
            !key.slice(0, index).endsWith("Step ")
          )
            continue;
          const others = (isLabel ? ["1", "2", "3", "9"] : trace.keys.map(String)).filter(
            (one) => one !== word,
          );
          const changed =
            key.slice(0, index) + others[pick % others.length] + key.slice(index + word.length);
          expect(verdictOf(trace, changed), changed).not.toBe("correct");
        }
      }),
      { ...seeded, numRuns: 60 },
    );
  });
});
