import { describe, expect, it } from "vitest";
import { resultsOf } from "../../lib/page/results.js";
import { code, markdown, tagged } from "../page/support.js";
import { saved } from "./support.js";

describe("a hand-in's results", () => {
  const verdicts = (cells) => resultsOf(cells).map(({ title, verdict }) => `${title}: ${verdict}`);

  it("count an exercise's last result, and none from a solution or of another version", () => {
    const cells = [
      code("", [saved("A", "wrong"), saved("B", "not-attempted")]),
      code("", [
        saved("A", "correct"),
        saved("C", "correct", { version: 2 }),
        saved("D", "toString"),
      ]),
      tagged("solution", code("", [saved("B", "correct")])),
    ];
    expect(verdicts(cells)).toEqual(["Part A: correct", "Part B: not-attempted"]);
  });

  it("still count an exercise whose check was deleted", () => {
    const cells = [markdown("## Part A"), tagged("exercise", code("// gone"))];
    expect(verdicts(cells)).toEqual(["Part A: unchecked"]);
  });

  it("do not pass an exercise whose cell ended in an error", () => {
    const error = { output_type: "error", ename: "E", evalue: "v", traceback: [] };
    const cells = [
      tagged("exercise", code("", [saved("A", "correct"), error])),
      markdown("## Part B\r\n\r\n```python\r\n# a comment\r\n```"),
      tagged("exercise", code("", [error])),
      code("", [error]),
    ];
    expect(verdicts(cells)).toEqual(["Part A: error", "Part B: error"]);
  });
});
