import fc from "fast-check";
import { expect, it } from "vitest";
import { readWrittenAnswer, writeWrittenAnswer } from "../../lib/browser/live/written-answer.js";

const blank = readWrittenAnswer('// Use `pop`.\nmark("a `b`", `\n`);');

it("finds the last literal, and leaves a blank one as it was", () => {
  expect(blank).toEqual({ before: '// Use `pop`.\nmark("a `b`", ', text: "", after: ");" });
  expect(writeWrittenAnswer(blank)).toBe('// Use `pop`.\nmark("a `b`", `\n`);');
});

it("finds an answer that options follow", () => {
  const after = ', { size: 7, hash: "3k + 4" });';
  expect(readWrittenAnswer("mark(`\n4 _\n`" + after)).toEqual({
    before: "mark(",
    text: "4 _",
    after,
  });
});

it("keeps any text as text, for JavaScript and for the box", () => {
  const unit = fc.constantFrom(..."`\\${}()\n,; an", "${mark()}", "\\n", "é");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const source = writeWrittenAnswer({ ...blank, text });
      expect(readWrittenAnswer(source)).toEqual({ ...blank, text });
      const given = [];
      new Function("mark", source)((_, answer) => given.push(answer));
      expect(given).toEqual([text ? `\n${text}\n` : "\n"]);
    }),
  );
});

it.each(["mark(`${1 + 1}`);", "mark(`a\\nb`);", 'mark("a");', "mark(`a`); more();", "mark(`a"])(
  "leaves %j to the editor",
  (source) => expect(readWrittenAnswer(source)).toBeUndefined(),
);
