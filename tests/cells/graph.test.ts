import { runInThisContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { factsOf } from "../../lib/cells/facts.js";
import { Graph } from "../../lib/cells/graph.js";
import { History } from "../../lib/cells/history.js";
import { namesIn } from "../../lib/cells/names.js";
import { Scopes } from "../../lib/cells/scopes.js";
import { seededRandom } from "../../lib/measure/random.js";

/** "role: source" is a code cell, and "role: stub ⇒ source" one that has been edited. */
function graphOf(...lines) {
  const parts = lines.map((line) => /^(?:(\w+): )?(.*?)(?: ⇒ (.*))?$/s.exec(line));
  const cells = parts.map(([, tag, source], i) => ({
    ...{ id: `${i}`, source, metadata: { tags: [tag] } },
    cell_type: tag === "text" ? "markdown" : "code",
  }));
  return new Graph(
    factsOf(cells).map((facts) => {
      const [, , stub, source = stub] = parts[facts.id];
      return { ...facts, source, names: namesIn(source), stub: facts.names };
    }),
  );
}

const library = { given: () => "given", check() {}, yoursOr() {}, defineExercise() {} };
const newScopes = () => new Scopes(() => library, runInThisContext);
const run = async (scopes, node) =>
  (await scopes.enter(node)).run(node.source).then(JSON.stringify, ({ name }) => name);

async function lastOf(...lines) {
  const [graph, scopes] = [graphOf(...lines), newScopes()];
  const last = graph.node(`${lines.length - 1}`);
  for (const node of graph.needsOf(last)) await run(scopes, node);
  return run(scopes, last);
}

describe("whose name a cell sees", () => {
  it.each([
    ["a lesson keeps its own", 1, "const a = 1", "exercise: const a = 2", "a"],
    ["and so do its functions", 1, "const a = 1, f = () => a", "exercise: const a = 2; f()"],
    ["a lesson keeps its import", "given", 'import { given } from "x"', "exercise: function given() {}", "given()"],
    ["and the language's names", 0, "exercise: 0 ⇒ class Map {}", "new Map().size"],
    ["a lesson may use an exercise's", 2, "exercise: const a = 2", "a"],
    ["a later exercise has the learner's", 2, "const a = 1", "exercise: const a = 2", "exercise: 0 ⇒ a"],
    ["even past a solution's", 2, "exercise: const a = 2", "solution: const a = 3", "exercise: 0 ⇒ a"],
    ["but keeps what its stub uses", 1, "const a = 1", "exercise: const a = 2", "exercise: a ⇒ a + 0"],
    ["and what its text offers", 1, "const f = () => 1", "exercise: const f = () => 2", "text: Use `f`.", "exercise: 0 ⇒ f()"],
    ["each exercise keeps its helper", 1, "exercise: const h = 1, f = () => h", "exercise: const h = 2", "exercise: f()"],
    ["a broken edit keeps its stub's imports", "given", 'exercise: import { given } from "x" ⇒ (', "given()"],
  ])("%s", async (_, value, ...lines) => expect(await lastOf(...lines)).toBe(JSON.stringify(value))); // prettier-ignore

  it("tells a learner of a helper that stands too low", () => {
    const graph = graphOf("exercise: low(); nowhere()", "exercise: function low() {}");
    expect(graph.declaredTooLate(graph.node("0"))).toEqual(["low"]);
  });
});

it.each([
  ["", 'import { check } from "x"; slow()', "const b = 1", "check('a', 1)"],
  ["0", "const a = [1]", "console.log(a.length, a.map((x) => x + 1))", "a"],
  ["0,1", "const a = [[1]]", "for (const row of a) row.pop()", "a"],
  ["0,1", "let n = 0; function add() { n++ }", "add()", "n"],
  ["0,1", "const next = counter()", "Array.from([1, 2], next)", "next()"],
  ["0", "exercise: check('a', 1)", "solution: check('a', 2)", "exercise: check('b', 1)", "yoursOr('a')"],
  ["0", "defineExercise({})", "exercise: check('a', 1)"],
])("needs only the cells [%s] (%#)", (needs, ...lines) => {
  const graph = graphOf(...lines);
  expect(String(graph.needsOf(graph.node(`${lines.length - 1}`)).map(({ id }) => id))).toBe(needs);
}); // prettier-ignore

it("gives what a run from the top would, whatever was edited and run before", async () => {
  const random = seededRandom("graph");
  const pick = (items) => items[random.integer(0, items.length - 1)];
  const [list, call] = [() => pick(["a", "b"]), () => pick(["f", "g"])];
  const statement = () =>
    pick([
      () => `let ${list()} = [${random.integer(1, 9)}]`,
      () => `${list()}.push(${random.integer(1, 9)})`,
      () => `${list()} = [${list()}.length]`,
      () => `function ${call()}() { return ${list()}.join() }`,
      () => `function ${call()}() { return ${list()}.push(0) }`,
      () => `${call()}()`,
      () => `${list()}.join()`,
    ])();
  for (let round = 0; round < 25; round++) {
    const line = () => pick(["", "", "exercise: "]) + statement();
    const lines = ["let a = [], b = []; function f() {} function g() {}"];
    lines.push(...Array.from({ length: 6 }, line));
    let [scopes, history] = [newScopes(), new History()];
    for (let turn = 0; turn < 6; turn++) {
      const edited = random.integer(1, 6);
      lines[edited] = `${lines[edited].split(" ⇒ ")[0]} ⇒ ${statement()}`;
      const [graph, at, fresh] = [graphOf(...lines), random.integer(1, 6), newScopes()];
      const node = graph.node(`${at}`);
      let due = history.dueBefore(graph, node);
      if (!due) [scopes, history, due] = [newScopes(), new History(), graph.needsOf(node)];
      let [found, wanted] = [];
      for (const one of [...due, node]) {
        history.record(graph, one);
        found = await run(scopes, one);
      }
      for (let i = 0; i <= at; i++) wanted = await run(fresh, graph.node(`${i}`));
      expect(found, `cell ${at} of\n${lines.join("\n")}`).toBe(wanted);
    }
  }
});
