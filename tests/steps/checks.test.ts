import { describe, expect, it } from "vitest";
import { settingOf, stepThroughCell } from "../../lib/course/step-through.js";
import { recordCell } from "../../lib/marking/steps/record-cell.js";
import { viewOf } from "../../lib/marking/steps/replay.js";
import { cellRunner } from "../support/cells.js";
import { checked, imports, knightSearch } from "./attempts.js";

async function recorded(source) {
  const { run } = cellRunner();
  await run(imports);
  return recordCell(() => run(source), settingOf);
}

async function atFault(source) {
  const [recording] = await recorded(source);
  const { news, top, stack, picture } = viewOf(recording, recording.fault.step);
  const variables = Object.fromEntries(top.variables.map(({ name, text }) => [name, text]));
  const drawn = `${picture?.caption ?? ""} ${picture?.description}`;
  return {
    ...recording,
    news,
    line: top.line,
    calls: stack.map((one) => one.title),
    variables,
    drawn,
  };
}

const holds = (text) => expect.stringContaining(text);

describe("a failed check leads to where it went wrong", () => {
  it.each(
    Object.entries({
      "warm-up": {
        title: "sumTo(1)",
        line: 4,
        variables: { k: "1" },
        ending: holds("still running"),
      },
      "minsteps-recursive": { news: holds("recSolution(10) returns 4"), variables: { best: "2" } },
      "minsteps-dp": {
        title: "dpSolution(642)",
        news: holds("returns 11"),
        drawn: holds("From entry 620"),
      },
      "minsteps-moves": { variables: { route: "[10, 5, 4, 2, 1]" } },
      "minsteps-class": { calls: ["recSolution()", "from(1)", "from(0)", "from(-1)", "from(-2)"] },
      "hanoi-1A": { line: 4, drawn: holds("Move 3 is asked for: 2 → 1") },
      "hanoi-1B": { line: 4, drawn: holds("Move 5 is asked for: 0 → 2") },
      "hanoi-1C": { line: 4 },
      "hanoi-3A": { calls: ["solveHanoi(0, 1, 2, 2)"], line: 4, drawn: holds("Tower 1 holds 1.") },
      "stack-possible": { news: "isPossible([2, 0, 1]) returns true." },
      "queue-class": { calls: ["pop()"], drawn: holds("inbox holds nothing. outbox holds 1.") },
      "radix-passes": {
        title: "radixPasses([1, 11])",
        line: 10,
        variables: { orders: "[]", values: "[11, 1]" },
        drawn: holds("Bucket 1 holds 11, 1."),
      },
      "knight-tour": {
        title: holds("tour(4)"),
        variables: { stack: "Stack []" },
        news: holds("returns"),
      },
    }),
  )("in %s", async (id, expected) => {
    expect(await atFault(checked(id))).toMatchObject(expected);
  });

  it("at a jump that no knight makes", async () => {
    const source = `${knightSearch.replace("[1, 2]", "[1, 1]")}\ncheck("knight-tour", tour)`;
    expect(await atFault(source)).toMatchObject({
      line: 10,
      variables: { dx: "1", dy: "1" },
      drawn: holds("The jump to (1,1) is marked as wrong"),
    });
  });

  it("at the operation that fails, not at the end of a long run", async () => {
    const source = checked("queue-class")
      .replace("while (", "if (this.outbox.isEmpty()) while (")
      .replace("this.inbox.push(x)", "this.inbox.push(x === 90 ? 0 : x)");
    expect((await atFault(source)).news).toMatch(/^pop\(\) returns 0/);
  });

  it("in the run that the check saw, though their code keeps a memory", async () => {
    const { news, variables } = await atFault(`const known = [0];
      function sumTo(n) {
        if (known[n] === undefined) known[n] = known[n - 1] + Math.min(n, 2);
        return known[n]++ - (n > 1 ? n - 1 : 0);
      }
      check("warm-up", sumTo)`);
    expect([news, variables.known]).toEqual(["sumTo(3) returns 5.", "[0, 2, 5, 8]"]);
  });
});

describe("a cell", () => {
  const sum = "function sumTo(n) { return n < 1 ? 0 : n + sumTo(n - 1); }";
  const titles = async (source) => (await recorded(source)).map(({ title }) => title);

  it("that only has a check gives a short example, and its own calls come first", async () => {
    const example = expect.stringMatching(/^sumTo\(\d\d?\)$/);
    expect(await titles(`${sum} check("warm-up", sumTo)`)).toEqual([example]);
    expect(await titles(`${sum} sumTo(2); check("warm-up", sumTo)`)).toEqual([
      "The whole cell",
      example,
    ]);
  });

  it("is followed through an await to its last value", async () => {
    const [recording] = await recorded("let a = 1;\nawait null;\nconsole.log(a);\na += 2");
    expect(viewOf(recording, recording.steps.length - 1)).toMatchObject({
      news: "The cell ends, and gives 3.",
      printed: ["1"],
      top: { variables: [{ name: "a", text: "3", was: "1" }] },
    });
  });

  it("that calls stepThrough opens on that run", async () => {
    const { run } = cellRunner();
    await run(imports);
    const { recordings } = await stepThroughCell(() => run(`${sum} stepThrough(() => sumTo(1))`));
    expect(recordings.map((one) => viewOf(one, 0).top.title)).toEqual(["sumTo(1)", "(cell)"]);
  });

  it("that cannot be read says why", async () => {
    expect(await recorded("int a = 1;")).toMatchObject([{ steps: [], ending: holds("with let") }]);
  });
});
