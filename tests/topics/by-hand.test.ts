// Whatever is played on a board, the answer that it writes is read, and brings the board back.
import { expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { seededRandom } from "../../lib/measure/random.js";
import { replay } from "../../lib/topics/by-hand.js";

const boardOf = (topic, input, options) => topic.byHand(topic.read(input, options).question);
const movesAt = ({ groups }) => groups.flatMap(({ tiles }) => tiles.flatMap((t) => t.move ?? []));
const count = (written, what) => written.match(what)?.length ?? 0;

it.each([
  ["minsteps", "10", (written) => written === "10 --> 9 --> 3 --> 1"],
  ["stack", "1 2 0", (written) => /^possible$/m.test(written)],
  ["stack", "2 0 1", (written) => /push 2, pop 2\nimpossible/.test(written)],
  ["knight", "3", (written) => count(written, /\(/g) === 8],
  ["hanoi", "2", (written) => written === "0->2, 0->1, 2->1"],
  ["radix", "7 3 5", (written) => written.includes("3: 3\n5: 5\n7: 7")],
  ["radix", "245 163 9 26 33", () => false],
])("%s %s, played at random, is marked as it was played", (name, input, isRight) => {
  const [topic, random] = [topicNamed(name), seededRandom(`${name} ${input}`)];
  const board = boardOf(topic, input, {});
  for (let game = 0; game < 25; game++) {
    let now = board.start;
    for (let turn = 0; turn < 60 && !now.isFinished; turn++) {
      const next = now.after(random.pick(movesAt(now)));
      if (typeof next === "string") continue;
      now = next;
      expect(replay(board, now.written).at(-1).written).toBe(now.written);
    }
    const { verdict } = markWritten(topic, input, {}, now.written);
    if (now.isFinished)
      expect(verdict, now.written).toBe(isRight(now.written) ? "correct" : "wrong");
  }
});

it.each([
  ["minsteps", "201", {}],
  ["knight", "9", {}],
  ["hanoi", "3", { move: "2" }],
  ["radix", "cab bad", {}],
  ["radix", "12 -4", {}],
  ["stack", "1 2 0", { ask: "capacity" }],
])("has no board for %s %s %j", (name, input, options) => {
  expect(boardOf(topicNamed(name), input, options)).toBeUndefined();
});
