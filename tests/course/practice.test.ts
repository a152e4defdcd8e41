import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { handoutTopics, topics } from "../../lib/course/topics.js";
import { practice } from "../../lib/course/practice.js";
import { traceRadix } from "../../lib/topics/radix/solve.js";
import { tracePops } from "../../lib/topics/stack/solve.js";
import { markWritten } from "../../lib/course/written.js";
import { workbook } from "../support/workbook.js";

const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const questionsOf = (name, count = 4) =>
  seeds.flatMap((seed) => practice(name, { seed, count }).data().questions);
const numbers = ({ input }) => input[0].split(" ").map(Number);

it.each(handoutTopics)("$name: the key is marked correct, for 200 seeds", (topic) => {
  for (const { input, key } of questionsOf(topic.name)) {
    const options = { from: input[2], to: input[4] };
    expect(markWritten(topic, input[0], options, key), key).toMatchObject({ verdict: "correct" });
  }
});

it("asks pop sequences that are half impossible, and blocked late", () => {
  const traces = questionsOf("stack").map((question) => tracePops(numbers(question)));
  const blocked = traces.filter((trace) => trace.blocked);
  expect(blocked.length / traces.length).toBeCloseTo(0.5, 1);
  for (const {
    pops,
    blocked: { wanted },
  } of blocked)
    expect(pops.indexOf(wanted)).toBeGreaterThanOrEqual(pops.length / 2);
});

it("asks radix lists with ties, and with numbers of three lengths", () => {
  for (const values of questionsOf("radix").map(numbers)) {
    expect(new Set(values.map((value) => String(value).length)).size).toBe(3);
    const { buckets } = traceRadix(values).passes[0];
    expect(
      buckets.some((bucket) => bucket.values.some((value, i) => value < bucket.values[i - 1])),
    ).toBe(true);
  }
});

// Teachers share a seed in place of a sheet, so these digests must never change.
it("gives the same questions for a seed in every release", () => {
  const digest = (name) =>
    createHash("sha256")
      .update(String(questionsOf(name, 6).map(({ input }) => input)))
      .digest("hex")
      .slice(0, 8);
  expect(
    handoutTopics.map(({ name }) => `${name} ${digest(name)}`).join(", "),
  ).toMatchInlineSnapshot(
    `"minsteps e648df69, hanoi 93be557c, stack 66e16c39, queue 4e1692bc, radix d08edf92, knight 4866f149"`,
  );
});

it("gives the same paper on the whole course for a seed in every release", () => {
  const { questions } = practice("course", { seed: 1 }).data();
  const inputs = String(questions.map(({ input }) => input));
  expect(createHash("sha256").update(inputs).digest("hex").slice(0, 8)).toMatchInlineSnapshot(
    `"0ee15510"`,
  );
});

it.each(topics)("$name: the command's questions and keys work with check", async ({ name }) => {
  const { stdout } = await workbook([
    "practice",
    name,
    "--seed",
    "7",
    "--count",
    "2",
    "--format",
    "json",
  ]);
  const { questions } = JSON.parse(stdout);
  expect(questions).toEqual(practice(name, { seed: 7, count: 2 }).data().questions);
  const { input, key } = questions[1];
  expect(await workbook(["check", name, ...input, "--answer", "-"], { input: key })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Correct/),
  });
});

it.each(["text", "markdown", "html", "latex", "json"])(
  "leaves the key out of %s on request",
  async (format) => {
    const print = async (...flags) =>
      (await workbook(["practice", "radix", "--seed", "1", "--format", format, ...flags])).stdout;
    expect(await print()).toMatch(/Pass.1:/);
    expect(await print("--no-key")).not.toMatch(/Pass.1:/);
  },
);

it("gives exit statuses 1 and 2 for wrong and unreadable answers", async () => {
  const check = (input, ...flags) =>
    workbook(["check", "minsteps", "10", "--answer", "-", "--format", "json", ...flags], { input });
  const [greedy, prose, blank, flagged] = await Promise.all([
    check("10 5 4 2 1"),
    check("no idea"),
    check("\n"),
    check("10 9 3 1", "--base", "2"),
  ]);
  expect([greedy.status, JSON.parse(greedy.stdout)]).toMatchObject([
    1,
    { verdict: "wrong", step: 1, mistake: "greedy" },
  ]);
  for (const { status, stdout } of [prose, blank])
    expect([status, JSON.parse(stdout).verdict]).toEqual([2, "unreadable"]);
  expect(flagged).toMatchObject({ status: 2, stderr: expect.stringContaining('no option "base"') });
});
