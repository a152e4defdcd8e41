import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { writeComment } from "../../lib/document/comment.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { replay } from "../../lib/topics/by-hand.js";
import { boardLines, pathOf } from "../../lib/topics/knight/board.js";
import { byHand } from "../../lib/topics/knight/by-hand.js";
import { parseTour } from "../../lib/topics/knight/parse.js";
import { tour } from "../../lib/topics/knight/solve.js";
import { answerTo } from "../../lib/topics/topic.js";

const knight = topicNamed("knight");
const mark = (n, written, options = {}) => markWritten(knight, String(n), options, written);
const lines = (items, write) => items.map(write).join("\n");
const size = fc.integer({ min: 3, max: 8 });

const boardLayouts = [
  (rows) => [...boardLines(rows)].join("\n"),
  (rows) => JSON.stringify(rows),
  (rows) => lines(rows, (row) => row.join(" ")),
  (rows) => lines(rows, (row) => row.map((visit) => visit || ".").join("\t")),
  (rows) => lines(rows, (row) => row.map((visit) => visit || "").join(",")),
  (rows) => lines(rows, (row, x) => `Row ${x}: [${row.join(", ")}]`),
  (rows) => `,${[...rows.keys()]}\n${lines(rows, (row, x) => `${x},${row}`)}`,
];
const pathLayouts = [
  (path) => path.map((square) => `(${square})`).join(" "),
  (path) => path.join(" -> "),
  (path) => JSON.stringify(path),
  (path) => lines(path, (square) => square.join(" ")),
  (path) => lines(path, ([x, y], i) => `${i + 1}. row ${x}, column ${y}`),
  (path) => lines(path.slice(1), (to, i) => `Move ${i + 1}: (${path[i]}) to (${to})`),
  (path) => `Column,Move,Row\n${lines(path, ([x, y], i) => [y, i + 1, x].join())}`,
  (path) => `Row\tColumn\n${lines(path, (square) => square.join("\t"))}`,
  (path) =>
    `| From | To |\n|---|---|\n${lines(path.slice(1), (to, i) => `| (${path[i]}) | (${to}) |`)}`,
];

/** Judged without the product's replay. */
function isLongest(n, path) {
  const isJump = ([x, y], i) => Math.abs((x - path[i][0]) * (y - path[i][1])) === 2;
  return (
    String(path[0]) === "0,0" &&
    path.flat().every((at) => at >= 0 && at < n) &&
    new Set(path.map(String)).size === ({ 3: 8, 4: 15 }[n] ?? n * n) &&
    path.slice(1).every(isJump)
  );
}

describe("printing and then parsing changes nothing", () => {
  it.for([3, 4, 5, 8])("on a board of %i", (n) => {
    const rows = tour(n).toArray();
    for (const write of boardLayouts) expect(parseTour(n, write(rows)).boards).toEqual([rows]);
    for (const write of pathLayouts)
      expect(parseTour(n, write(pathOf(rows))).paths).toEqual([pathOf(rows)]);
  });
});

it("leaves an answer with one number changed exact and correct only if it is still a tour", () => {
  const layouts = [...boardLayouts, ...pathLayouts.map((write) => (rows) => write(pathOf(rows)))];
  fc.assert(
    fc.property(size, fc.constantFrom(...layouts), fc.nat(), fc.nat(9), (n, write, place, by) => {
      const text = write(tour(n).toArray());
      const numbers = [...text.matchAll(/\d+/g)];
      const { 0: old, index } = numbers[place % numbers.length];
      const changed =
        text.slice(0, index) + (Number(old) + by + 1) + text.slice(index + old.length);
      const { verdict, exact } = mark(n, changed);
      if (verdict !== "correct" || !exact) return;
      const { boards, paths } = parseTour(n, changed);
      // Only the last square can move and leave a tour, and only in a list.
      expect([boards, index > text.length - 12, isLongest(n, paths[0])]).toEqual([[], true, true]);
    }),
    { numRuns: 400 },
  );
});

const TOUR = "(0,0) (2,1) (0,2) (1,0) (2,2) (0,1) (2,0) (1,2)";
it.for([
  [`${TOUR}\nTotal: 8 squares\nNote: not (1,1)`, "correct", true],
  [`${TOUR}\n9 squares`, "wrong", true],
  [`1 6 3\n4 0 8\n7 2 5\n${TOUR}`, "correct", true],
  [`1 6 3\n4 0 8\n7 5 2\n${TOUR}`, "wrong", true],
  ["(0,0) (2,1) (0,2) (1,0)\n(1,0) (2,2) (0,1) (2,0) (1,2)", "correct", false],
  ["Moves: (0,0) (2,1) (0,2) (1,0)\nMoves: (2,2) (0,1) (2,0) (1,2)", "correct", false],
  [`${TOUR}\n${TOUR}`, "correct", false],
  ["0 3 6\n5 -1 1\n2 7 4", "correct", true],
  ["a1 c2 a3 b1 c3 a2 c1 b3", "correct", false],
  ["(1,1) (3,2) (1,3) (2,1) (3,3) (1,2) (3,1) (2,3)", "correct", false],
  ["1 6 3\n4   8\n7 2 5", "correct", false],
  [`${TOUR}, and it never reaches the middle`, "correct", false],
  [`${TOUR}. It goes everywhere, so 9 out of 9.`, "wrong", false],
])("marks %j", ([written, verdict, exact]) => {
  const marking = mark(3, written);
  expect(marking).toMatchObject({ verdict, exact });
  if (!exact) expect(mark(3, marking.draft)).toMatchObject({ verdict, exact: true });
});

it.for([writeText, writeMarkdown, writeComment])(
  "takes the workbook's own answers: %#",
  (write) => {
    const asked = [1, 2, 3, 4, 5, 12].map((n) => [n, {}]);
    for (const path of ["(0,0)", "(0,0) (1,2)"]) asked.push([6, { ask: "next", path }]);
    for (const [n, options] of asked) {
      const written = [...write(answerTo(knight, String(n), options))].join("");
      expect(mark(n, written, options).verdict, written).toBe("correct");
    }
  },
);

it("is wrong if any square said to be best is not", () => {
  const next = (written) => mark(6, written, { ask: "next" });
  expect(next("Any of: (1,2) (2,1)")).toMatchObject({ verdict: "correct", exact: true });
  expect(next("Any of: (1,2) (2,2)")).toMatchObject({ verdict: "wrong", exact: true });
  expect(next("The knight goes to (1,2).")).toMatchObject({ exact: false, draft: "(1,2)" });
});

it("lets the board follow what it wrote at every position", () => {
  const board = byHand(5);
  let position = board.start;
  for (const [i, square] of pathOf(tour(5).toArray()).slice(1).entries()) {
    position = position.after(`(${square})`);
    expect(replay(board, position.written)).toHaveLength(i + 2);
  }
});

it("gives no exact verdict on a board whose rows are labelled from the bottom", () => {
  expect(mark(3, "Row 2: 7 2 5\nRow 1: 4 0 8\nRow 0: 1 6 3").exact).not.toBe(true);
});
