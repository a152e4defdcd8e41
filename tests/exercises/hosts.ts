import { expect } from "vitest";
import { givenAttempts } from "./given.js";
import { RESULT } from "./support.js";

export const attempts = [
  ...givenAttempts,
  {
    note: "an endless loop that catches every error",
    mistake: "endless-loop",
    code: 'check("warm-up", () => { for (;;) try { console.log("on"); } catch {} });',
  },
  {
    note: "no base case",
    mistake: "no-base-case",
    code: 'function down(n: number): number { return n + down(n - 1); } check("warm-up", down);',
  },
];

export function expectVerdict(outputs, { isCorrect = false, mistake }) {
  expect(outputs).toHaveLength(1);
  const result = outputs[0].data[RESULT];
  expect(result, result.message).toMatchObject({
    verdict: isCorrect ? "correct" : "wrong",
    ...(mistake && { mistake }),
  });
}
