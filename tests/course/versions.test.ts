import { expect, it } from "vitest";
import { practice } from "../../lib/course/practice.js";
import { writeText } from "../../lib/document/text.js";

const quiz = (options) =>
  practice("stack, radix-pass,heapify", { seed: 4, versions: 5, ...options });

it("sets the same kinds at the same sizes, with other numbers", () => {
  const { versions } = quiz().data();
  expect(versions.map(({ version }) => version).join("")).toBe("ABCDE");
  const shapeOf = ({ questions }) =>
    questions.map(({ kind, input }) => `${kind} ${input[0].match(/\d+/g).length}`).join();
  expect(new Set(versions.map(shapeOf)).size).toBe(1);
  expect(
    new Set(versions.flatMap(({ questions }) => questions.map(({ prompt }) => prompt))).size,
  ).toBe(15);
});

it("gives each version a name line and a key, and without keys no seed", () => {
  const [whole, bare] = [quiz(), quiz({ key: false })].map((one) => [...writeText(one)].join(""));
  expect([/Name:/g, /Key to version/g].map((part) => whole.match(part).length)).toEqual([5, 5]);
  expect(bare).not.toMatch(/key to|seed/i);
  expect(() => quiz({ versions: 27 })).toThrow("limit of 26");
});
