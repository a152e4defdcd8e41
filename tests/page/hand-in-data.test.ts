import { describe, expect, it } from "vitest";
import { readHandIn, writeHandIn } from "../../lib/page/hand-in.js";
import { renderPage } from "../../lib/page/render-page.js";
import { resultsIn, withExercisesListed } from "../../lib/page/results.js";
import { code, display, markdown, notebookOf, stream, tagged } from "./support.js";

const type = "application/vnd.algorithms-workbook.result+json";
const result = (id, verdict) =>
  display({ "text/html": "<p>shown</p>", [type]: { version: 1, id, title: id, verdict } });
const exercise = (id, ...outputs) => ({ ...tagged("exercise", code("mine", outputs)), id });

describe("a hand-in's data", () => {
  const awkward = '</script><script id="nb-hand-in">"ü😀\u2028';
  const notebook = notebookOf([
    tagged("exercise", markdown(awkward)),
    exercise("a", stream("noise"), result("A", "wrong")),
    tagged("solution", code("secret")),
    tagged("remove-cell", code("secret")),
  ]);
  const html = writeHandIn({ file: "lesson", title: "Lesson", name: "<b>Student 1", notebook });

  it("gives back the cells, the results and the name, and holds no solution", () => {
    const read = readHandIn(html, "mine.html");
    expect(read).toMatchObject({ file: "lesson", title: "Lesson", name: "<b>Student 1" });
    expect(read.notebook.cells.map(({ source }) => source)).toEqual([awkward, "mine", ""]);
    expect(read.results).toMatchObject([{ cell: "a", id: "A", verdict: "wrong" }]);
    expect(html).not.toMatch(/secret|noise|<b>/);
  });

  it.each([
    ["<p>Some other page", "holds no hand-in data"],
    [html.slice(0, -40), "damaged: it is cut off"],
    [html.replace('{"version":1,"file"', '{"version":2,"file"'), "newer version"],
    [html.replace('"cells":', '"cells":1,"x":'), "damaged"],
    [html.replace('"file":', '"x":'), "damaged"],
  ])("is refused when it cannot be read (%#)", (text, reason) => {
    expect(() => readHandIn(text, "mine.html")).toThrow(RegExp(`mine.html: .*${reason}`));
  });

  it("is in an exported hand-in, which has no practice key", async () => {
    const quiz = '<p>Asked</p><details class="wb-key"><summary>Key</summary>secret</details>';
    const cells = [code("quiz", [display({ "text/html": quiz, "text/plain": "secret" })])];
    const page = await renderPage(notebookOf(cells), { name: "mine", isHandIn: true });
    expect(readHandIn(page, "it").notebook.cells).toMatchObject([{ source: "quiz" }]);
    expect([page.includes("Asked"), page.includes("secret")]).toEqual([true, false]);
  });
});

describe("a notebook's listed exercises", () => {
  const fresh = (id) => result(id, "not-attempted");
  const [a, quiz] = [exercise("a", fresh("A")), exercise("quiz", fresh("Q1"), fresh("Q2"))];
  const { metadata } = withExercisesListed(notebookOf([a, quiz]));
  const right = (id) => result(id, "correct");
  const error = { output_type: "error", ename: "E", evalue: "v", traceback: [] };

  it.each([
    ["a deleted cell", [quiz], "A unchecked, Q1 not-attempted, Q2 not-attempted"],
    [
      "a deleted check",
      [exercise("a"), exercise("quiz", right("Q2"))],
      "A unchecked, Q1 unchecked, Q2 correct",
    ],
    [
      "one check copied over another",
      [exercise("a", right("A")), exercise("quiz", right("A"))],
      "A correct, Q1 unchecked, Q2 unchecked",
    ],
    [
      "a check moved to the learner's own cell",
      [exercise("a"), code("", [right("A"), right("extra")])],
      "A correct, Q1 unchecked, Q2 unchecked",
    ],
    [
      "new questions",
      [exercise("a", error), exercise("quiz", right("Q3"), right("Q4"), right("Q5"))],
      "A error, Q3 correct, Q4 correct, Q5 correct",
    ],
  ])("keep the total after %s", (_, cells, expected) => {
    const results = resultsIn(notebookOf(cells, metadata));
    expect(results.map(({ id, verdict }) => `${id} ${verdict}`).join(", ")).toBe(expected);
  });
});
