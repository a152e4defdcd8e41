import { expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { marker } from "../exercises/support.js";
import asSet from "../support/as-set-answers.json" with { type: "json" };
import { workbook } from "../support/workbook.js";

it.for(asSet)("$args: $answer", ({ args: [topic, input, flag, value], answer, gives }) => {
  const options = flag ? { [flag.slice(2)]: value } : {};
  expect(markWritten(topicNamed(topic), input, options, answer)).toMatchObject(gives);
});

it("says how an answer was read, in text and in JSON", async () => {
  const check = (...flags) =>
    workbook(["check", "stack", "3 1 2", "--answer", "-", ...flags], {
      input: "Roll no: 17\nNo, 2 is on 1.",
    });
  const [text, json] = await Promise.all([check(), check("--format", "json")]);
  expect(text.stdout).toMatch(/How your answer was read.*2 lies on 1.*Set aside.*Roll no: 17/s);
  expect(JSON.parse(json.stdout)).toMatchObject({
    verdict: "correct",
    read: ["Verdict: impossible", "Reason: 2 lies on 1"],
    setAside: ["Roll no: 17"],
    reason: "checked",
  });
});

it("is only partly right until a reason that is asked for has been checked", async () => {
  const mark = await marker();
  const headline = async (pops, written, options = {}) => {
    const call = ["stack", pops, written, options].map((part) => JSON.stringify(part));
    return /Correct|Partly right|Wrong|Is this what you meant/.exec(
      (await mark(`library.checkWritten(${call});`)).html,
    )?.[0];
  };
  const [a, c] = ["4 3 2 1 0 9 8 7 6 5", "4 6 8 7 5 3 2 9 0 1"];
  expect(await headline(c, "impossible")).toBe("Partly right");
  expect(await headline(c, "impossible because it looks odd")).toBe("Is this what you meant");
  expect(await headline(c, "impossible: 1 lies on 0")).toBe("Correct");
  expect(await headline(c, "possible")).toBe("Wrong");
  expect(await headline(a, "possible")).toBe("Partly right");
  expect(await headline(a, "push 0-4, pop all, push 5-9, pop all")).toBe("Correct");
  expect(await headline("3 1 2", "impossible")).toBe("Correct");
  expect(await headline("3 1 2", "impossible", { reason: true })).toBe("Partly right");
});

it.for([
  ["minsteps", "8", "halve 8, halve 4, halve 2"],
  ["minsteps", "8", "8 halve 4 halve 2 halve 1"],
  ["minsteps", "7", "subtract 1 halve 6 divide by 3"],
  ["minsteps", "7", "subtract 1, halve 6, divide by 3"],
  ["minsteps", "7", "7 -> 6 -> 3 -> 1\nnumber of moves 3"],
  ["minsteps", "7", "7 -> 6 -> 3 -> 1, so 3 in total"],
  ["hanoi", "2", "2 <- 0\n1 <- 0\n1 <- 2"],
  ["stack", "3 1 2", "impossible (1)"],
  ["stack", "2 1", "push 1, push 2, pop 2 leaving 1, pop 1"],
  ["queue", "push 1, push 2, pop, empty", "1, not empty"],
  ["queue", "push 1, push 2, pop", "pop gives 1, leaving 2"],
  ["queue", "push 1, pop, empty", "pop gives 1. The queue is empty."],
  ["queue", "push 1, push 2, pop", "pour 1 2, pop returns 1"],
  ["queue", "push 1, push 2, pop", "line 3 returns 1"],
])("keeps a rare wording that a release marked Correct: %s %s, %j", ([topic, input, written]) => {
  expect(markWritten(topicNamed(topic), input, {}, written).verdict).toBe("correct");
});
