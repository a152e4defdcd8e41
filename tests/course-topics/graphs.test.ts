import { describe, expect, it } from "vitest";
import { markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { graphText } from "../../lib/input/graph.js";
import { readGraph } from "../../lib/input/read-graph.js";
import { seededRandom } from "../../lib/measure/random.js";
import { answerTo } from "../../lib/topics/topic.js";
import { distanceTo, doCross } from "../../lib/trace/graph/layout.js";
import { layoutOf } from "../../lib/trace/graph/picture.js";

const solve = (name, input, options = {}) => answerTo(topicNamed(name), input, options).data();
const mark = (name, input, written, options = {}) =>
  markWritten(topicNamed(name), input, options, written);
const right = { verdict: "correct", exact: true };
const upTo = (count) => [...Array(count).keys()];

/** Small weights, so that ties are common. It need not be connected. */
function* randomGraphs(seed, count, link = "-") {
  const random = seededRandom(seed);
  while (count-- > 0) {
    const size = random.integer(2, 6);
    const pairs = upTo(size).flatMap((a) => upTo(size).map((b) => [a, b, random.integer(0, 4)]));
    const usable = pairs.filter(([a, b]) => (link === "-" ? a < b : a !== b));
    const edges = random.shuffled(usable).slice(0, random.integer(1, 9));
    const vertices = [...new Set(edges.flatMap(([a, b]) => [a, b]))].sort();
    const arcs = edges.flatMap(([a, b, w]) =>
      link === "-"
        ? [
            [a, b, w],
            [b, a, w],
          ]
        : [[a, b, w]],
    );
    const text = edges.map(([a, b, w]) => `${a}${link}${b} ${w}`).join(", ");
    yield { vertices, edges, arcs, text, from: random.pick(vertices), random };
  }
}

describe("published answers", () => {
  it("searches as in an exercise of Coursera's algs4 (dvklopfenstein/PrincetonAlgorithms)", () => {
    const lists = "A: E B\nB: E A F\nC: D F\nD: C G H\nE: A B\nF: C G B\nG: D H F\nH: G D";
    expect(solve("bfs", lists, { from: "A", order: "listed" }).result).toEqual([..."AEBFCGDH"]);
  });

  it("finds the distances of CLRS 24.3-1 (walkccc/CLRS)", () => {
    const graph = "s->t 3, s->y 5, t->x 6, t->y 2, x->z 11, y->t 3, y->x 4, y->z 6, z->s 3, z->x 7";
    expect(solve("dijkstra", graph, { from: "s" }).result).toEqual([0, 3, 9, 5, 11]);
  });

  it.each([
    [
      "quick-find",
      "0123456780 0124456780 0124486780 0124486280 0114486180 0114416110 4114416114 1111116111",
    ],
    [
      "weighted",
      "9123456789 9123356789 9123356759 9173356759 9773356759 9773376759 9779376759 9779376757",
    ],
  ])(
    "unites by %s as in Sedgewick 1.5 (reneargento/algorithms-sedgewick-wayne)",
    (method, rows) => {
      const { steps } = solve("union-find", "9-0 3-4 5-8 7-2 2-1 5-7 0-3 4-2", {
        size: "10",
        method,
      });
      expect(steps.map(({ state }) => state.join("")).join(" ")).toBe(rows);
    },
  );
});

describe("beside a plain program", () => {
  it.each(["-", "->"])("searches and finds distances along %s", (link) => {
    for (const { vertices, arcs, text, from } of randomGraphs(link, 60, link)) {
      for (const order of ["sorted", "listed"]) {
        const next = (v) => {
          const found = arcs.filter(([a]) => a === v).map(([, b]) => b);
          return order === "sorted" ? found.sort() : found;
        };
        const wide = new Set([from]);
        for (const v of wide) next(v).forEach((b) => wide.add(b));
        const deep = new Set();
        const enter = (v) => deep.has(v) || (deep.add(v), next(v).forEach(enter));
        enter(from);
        expect(solve("bfs", text, { from: `${from}`, order }).result, text).toEqual([...wide]);
        expect(solve("dfs", text, { from: `${from}`, order }).result, text).toEqual([...deep]);
      }
      const far = { [from]: 0 };
      for (let round = 0; round < vertices.length; round++)
        for (const [a, b, w] of arcs) if (a in far) far[b] = Math.min(far[b] ?? 99, far[a] + w);
      const { result } = solve("dijkstra", text, { from: `${from}` });
      expect(result, text).toEqual(vertices.map((v) => far[v] ?? null));
    }
  });

  it("takes Dijkstra's ties either way, with unchanged rows kept or dropped", () => {
    for (const { vertices, arcs, text, from, random } of randomGraphs("ties", 300)) {
      const [far, done] = [{ [from]: 0 }, []];
      const rows = [vertices.map((v) => far[v] ?? "inf").join(" ")];
      for (
        let open = [from];
        open.length > 0;
        open = vertices.filter((v) => v in far && !done.includes(v))
      ) {
        const v = random.shuffled(open).sort((a, b) => far[a] - far[b])[0];
        done.push(v);
        for (const [a, b, w] of arcs) if (a === v) far[b] = Math.min(far[b] ?? 99, far[a] + w);
        rows.push(vertices.map((v) => far[v] ?? "inf").join(" "));
      }
      for (const kept of [rows, rows.slice(1), [...new Set(rows)], rows.slice(0, -1)]) {
        const written = kept.join("\n");
        expect(
          mark("dijkstra", text, written, { from: `${from}` }),
          `${text} from ${from}\n${written}`,
        ).toMatchObject(right);
      }
    }
  });

  it("accepts exactly the topological orders", () => {
    for (const { vertices, edges, text, random } of randomGraphs("order", 80)) {
      const graph = text.replaceAll("-", "->");
      for (const order of [
        solve("topological", graph).result,
        ...upTo(5).map(() => random.shuffled(vertices)),
      ]) {
        const isValid = edges.every(([a, b]) => order.indexOf(a) < order.indexOf(b));
        const { verdict, exact } = mark("topological", graph, order.join(" "));
        expect([verdict, exact], `${graph}: ${order}`).toEqual([
          isValid ? "correct" : "wrong",
          true,
        ]);
      }
    }
  });

  it.each(["prim", "kruskal"])("gives a lightest tree by %s, and takes any tie", (name) => {
    for (const { vertices, edges, text, from, random } of randomGraphs(name, 60)) {
      const options = name === "prim" ? { from: `${from}` } : {};
      const grow = (pool) => {
        const [part, taken] = [upTo(6), []];
        const fits = ([a, b]) =>
          part[a] !== part[b] && (name === "kruskal" || [part[a], part[b]].includes(part[from]));
        for (let edge; (edge = pool.find(fits)); taken.push(edge)) {
          const old = part[edge[0]];
          for (const v of vertices) if (part[v] === old) part[v] = part[edge[1]];
        }
        return taken;
      };
      const total = (some) => some.reduce((sum, [, , w]) => sum + w, 0);
      const ours = solve(name, text, options).result.map(([u, v]) =>
        edges.find(([a, b]) => a === u && b === v),
      );
      const trees = upTo(2 ** edges.length)
        .map((bits) => grow(edges.filter((_, i) => bits & (1 << i))))
        .filter(({ length }) => length === grow(edges).length);
      expect([grow(ours).length, total(ours)], text).toEqual([
        trees[0].length,
        Math.min(...trees.map(total)),
      ]);
      const theirs = grow(random.shuffled(edges).sort((a, b) => a[2] - b[2]));
      const written = theirs.map(([a, b]) => `${b}-${a}`).join(", ");
      expect(mark(name, text, written, options), `${text}: ${written}`).toMatchObject(right);
    }
  });

  it.each(["weighted first", "weighted second", "quick-find first", "quick-union first"])(
    "unites by %s",
    (rule) => {
      const [[method, tie], random] = [rule.split(" "), seededRandom(rule)];
      for (let round = 0; round < 40; round++) {
        const pairs = upTo(9).map(() => [random.integer(0, 7), random.integer(0, 7)]);
        const [id, size] = [upTo(8), Array(8).fill(1)];
        const find = (i) => (id[i] === i ? i : find(id[i]));
        const rows = pairs.map((pair) => {
          let [i, j] = pair.map(find);
          if (method === "weighted" && size[i] + Number(tie === "first") > size[j]) [i, j] = [j, i];
          if (i !== j) size[j] += size[i];
          for (const k of upTo(8))
            if (k === i || (method === "quick-find" && id[k] === i)) id[k] = j;
          return [...id];
        });
        const { steps } = solve("union-find", pairs.map((pair) => pair.join("-")).join(" "), {
          size: "8",
          method,
          tie,
        });
        expect(steps.map(({ state }) => state)).toEqual(rows);
      }
    },
  );
});

const PLAIN = "A-B, A-D, B-C, D-E";
const ROADS = "A-B 7, A-C 2, B-C 3, B-D 1";
const NUMBERED = "0-1 7, 0-2 2, 1-2 3, 1-3 1";
const PAIRS = "0-1 2-3 1-3";

describe("answers as people type them", () => {
  it.each([
    ...[
      "A -> B -> D -> C -> E",
      "ABDCE",
      "a, b, d, c, e.",
      "A-B-D-C-E",
      "BFS order: [A, B, D, C, E]",
      "1. A\n2. B\n3. D\n4. C\n5. E",
      "Start: A\nStep 1: A B D\nStep 2: A B D C\nStep 3: A B D C E",
      "| Step | Vertex |\n|---|---|\n| 1 | A |\n| 2 | B |\n| 3 | D |\n| 4 | C |\n| 5 | E |",
    ].map((written) => ["bfs", PLAIN, written]),
    ...["0 1 3 2", "0\n1\n3\n2", "0-1-3-2", "1) 0\n2) 1\n3) 3\n4) 2"].map((written) => [
      "dfs",
      "0-1 0-2 1-3",
      written,
    ]),
    ...[
      "BD, AC, BC",
      "(D,B), (A,C), (B,C)",
      '[["B","D"],["A","C"],["B","C"]]',
      "B-D (1), A-C (2), B-C (3)\nTotal weight = 6",
      "B - D: 1\nA - C: 2\nB - C: 3",
      "Step 1: B-D\nStep 2: A-C\nStep 3: B-C\nResult: B-D A-C B-C, total 6",
      "{B-D}\n{A-C, B-D}\n{A-C, B-C, B-D}",
      "Step | Edge | Weight\n1 | B-D | 1\n2 | A-C | 2\n3 | B-C | 3",
    ].map((written) => ["kruskal", ROADS, written]),
    ...["0-2 2-1 1-3", "(0,2) (1,2) (1,3)", "0-2 2\n1-2 3\n1-3 1", "[[0,2],[1,2],[1,3]]"].map(
      (written) => ["prim", NUMBERED, written],
    ),
    ...[
      "0 7 2 ∞\n0 5 2 ∞\n0 5 2 6",
      "Step 1: 0 inf inf inf\nStep 2: 0 7 2 inf\nStep 3: 0 5 2 inf\nStep 4: 0 5 2 6",
      "A=0, B=7, C=2, D=∞\nD=∞, C=2, B=5, A=0\nA=0, B=5, C=2, D=6",
      "Settle A: B=7, C=2\nSettle C: B=5\nSettle B: D=6\nSettle D",
      "A: 0 7 2 -\nC: - 5 - -\nB: - - - 6\nD: - - - -",
      "Vertex  D  A  C  B\nA  ∞  0  2  7\nC  ∞  0  2  5\nB  6  0  2  5\nD  6  0  2  5",
      "| Visited | A | B | C | D |\n|-|-|-|-|-|\n| A | 0 | ∞ | ∞ | ∞ |\n| C | | 7 | 2 | ∞ |\n| B | | 5 | | ∞ |\n| D | | | | 6 |",
      "Step,Set,A,B,C,D\n0,-,0,inf,inf,inf\n1,{A},0,7,2,inf\n2,{A C},0,5,2,inf\n3,{A C B},0,5,2,6\n4,{A C B D},0,5,2,6",
      "Vertex 0 1 2 3\nA 0 0 0 0\nB ∞ 7 5 5\nC ∞ 2 2 2\nD ∞ ∞ ∞ 6",
      "Step 1\nA: 0\nB: 7\nC: 2\nD: ∞\nStep 2\nA: 0\nB: 5\nC: 2\nD: ∞\nStep 3\nA: 0\nB: 5\nC: 2\nD: 6",
    ].map((written) => ["dijkstra", ROADS, written]),
    ...[
      "0 1 2 3\n0 7 2 inf\n0 5 2 inf\n0 5 2 6",
      "Vertex 3 2 1 0\n0 inf 2 7 0\n2 inf 2 5 0\n1 6 2 5 0\n3 6 2 5 0",
      "1: 0 7 2 inf\n2: 0 5 2 inf\n3: 0 5 2 6\n4: 0 5 2 6",
      "Step 1: 0=0 1=7 2=2 3=∞\nStep 1, settled: 0\nStep 2: 1=5\nStep 3: 3=6",
    ].map((written) => ["dijkstra", NUMBERED, written]),
    ...["0 0 2 3\n0 0 2 2\n0 0 0 2", "0 1 2 3\n0-1: 0 0 2 3\n2-3: 0 0 2 2\n1-3: 0 0 0 2"].map(
      (written) => ["union-find", PAIRS, written],
    ),
  ])("%s on %s takes %j", (name, input, written) => {
    expect(mark(name, input, written)).toMatchObject(right);
  });

  it("takes levels only as a draft, since it does not check their numbers", () => {
    const marking = mark("bfs", PLAIN, "Level 0: A\nLevel 1: B D\nLevel 2: C E");
    expect(marking).toMatchObject({ verdict: "correct", exact: false });
  });

  it("does not mark an answer whose ties are too many to follow", () => {
    const leaves = Array.from({ length: 14 }, (_, i) => `v${i + 10}`);
    const star = leaves.map((leaf) => `a-${leaf} 1`).join(", ");
    const written = `Step 1: 0 ${"1 ".repeat(14)}\nStep 8, settled: v23\nStep 15: 0 ${"1 ".repeat(13)} 2`;
    expect(mark("dijkstra", star, written).message).toContain("too many ties");
  });

  it.each([
    "A=0, B=5, C=2, D=6",
    "d[D]=6 d[C]=2 d[B]=5",
    "Vertex Distance\nA 0\nC 2\nB 5\nD 6",
    "0 5 2 6",
  ])("takes the last distances as %j", (written) =>
    expect(mark("dijkstra", ROADS, written, { after: "last" })).toMatchObject(right),
  );

  it.each([
    ["bfs", PLAIN, "A B C D E", { step: 3, mistake: "depth-for-breadth" }],
    ["bfs", PLAIN, "A D B E C", { step: 2, steps: { right: 4, of: 5 } }],
    ["bfs", PLAIN, "A B D C", { step: 5 }],
    ["bfs", "A-C, A-B", "A C B", { mistake: "other-convention" }],
    ["kruskal", ROADS, "A-C B-C B-D", { step: 1 }],
    ["kruskal", ROADS, "B-D A-C B-C A-B", { step: 4, mistake: "closes-cycle" }],
    ["kruskal", ROADS, "B-D A-C B-C\nTotal: 7", { step: 3 }],
    ["prim", ROADS, "A-C C-D B-D", { step: 2, message: expect.stringContaining("no edge C-D") }],
    ["dijkstra", ROADS, "0 7 2 ∞\n0 7 2 ∞\n0 7 2 8\n0 7 2 8", { mistake: "never-lowered" }],
    [
      "dijkstra",
      ROADS,
      "0 7 2 ∞\n0 6 2 ∞\n0 6 2 7\n0 6 2 7",
      { step: 2, steps: { right: 3, of: 4 } },
    ],
    ["dijkstra", ROADS, "A: 0 7 2 ∞\nB: 0 5 2 ∞\nC: 0 5 2 6\nD: 0 5 2 6", { step: 2 }],
    ["dijkstra", ROADS, "B A C D\n0 7 2 ∞\n0 5 2 ∞\n0 5 2 6", { step: 1 }],
    ["union-find", PAIRS, "1 1 2 3\n1 1 3 3\n1 3 3 3", { mistake: "other-convention" }],
  ])("%s on %s finds the fault in %j", (name, input, written, fault) => {
    expect(mark(name, input, written)).toMatchObject({ verdict: "wrong", exact: true, ...fault });
  });

  it.each([
    ["dfs", PLAIN, "A B C B A D E"],
    ["prim", ROADS, "A C B D"],
    ["dijkstra", ROADS, "Step 1: A (0)\nStep 2: C (2)\nStep 3: B (5)\nStep 4: D (6)"],
    ["dijkstra", NUMBERED, "0 7 2 inf\n2 5 2 inf\n1 5 2 6"],
    [
      "union-find",
      PAIRS,
      "union(0, 1): [0, 0, 2, 3]\nunion(2, 3): [0, 0, 2, 2]\nunion(1, 3): [0, 0, 0, 2]",
    ],
    ["union-find", PAIRS, "0 1  0 0 2 3\n2 3  0 0 2 2\n1 3  0 0 0 2"],
    ["union-find", PAIRS, "0-1  0 0 2 3\n2-3  0 0 2 2\n1-3  0 0 0 2"],
    ["bfs", PLAIN, "A\nB D\nD C\nC E\nE"],
    ["dijkstra", ROADS, "0 7(A) 2(A) ∞\n0 5(C) 2(A) ∞\n0 5(C) 2(A) 6(B)"],
    ["dijkstra", ROADS, "A 0 -\nB 5 C\nC 2 A\nD 6 B"],
    ["dijkstra", ROADS, "B=7, C=2\nB=5\nD=6"],
    ["kruskal", ROADS, "B-D, A-C, B-C, A-B rejected"],
  ])("%s on %s gives no exact Wrong to %j", (name, input, written) => {
    expect(mark(name, input, written)).not.toMatchObject({ verdict: "wrong", exact: true });
  });
});

describe("reading a graph", () => {
  it.each([
    ["A - B: 3; B–C (4)", "A-B 3, B-C 4"],
    ["My road map\n1. A --> B = 0.5\n2. B → A 2", "A->B 0.5, B->A 2"],
    ["0-1 5 1-2 -3", "0-1 5, 1-2 -3"],
    ["0-1 0-2", "0-1, 0-2"],
    ["Edges: A->B->C, D", "A->B, B->C, D"],
    ["A: B, C\nB: A\nC: A\nD:", "A-B, A-C, D"],
    ["A: B C, B: C", "A->B, A->C, B->C"],
    ["0: 1 2\n1: 2\n2: -", "0->1, 0->2, 1->2"],
    ["A: B(3) C(4)\nB: (C, 1)\nC: A 2", "A->B 3, A->C 4, B->C 1, C->A 2"],
    ['{"A": ["B"], "B": ["A"]}', "A-B"],
    ["A-B 5, B-A 3", "B-A 3"],
  ])("reads %j", (text, edges) => expect(graphText(readGraph(text, []))).toBe(edges));

  it.each([
    ["bfs", "", {}, /no graph/],
    ["bfs", "A-B, B-", {}, /not clear what "B-" is/],
    ["bfs", "A B, B C", {}, /not clear/],
    ["bfs", "A -> B, C\nB -> D", {}, /not clear/],
    ["prim", "1-2, 5, 2-3, 7", {}, /not clear/],
    ["bfs", "A,B,3", {}, /not clear/],
    ["bfs", "A-B", { from: "Z" }, /vertices are A and B/],
    ["bfs", upTo(101).join("-"), {}, /limit of 100 vertices/],
    ["topological", "A->B, B->C, C->B", {}, /cycle B -> C -> B/],
    ["topological", "A-B", {}, /needs a direction/],
    ["dijkstra", "A-B -1", {}, /negative weight/],
    ["dijkstra", "A-B 1, B-C", {}, /B-C has no weight/],
    ["prim", "A-B", {}, /needs a weight/],
    ["kruskal", "A->B 1", {}, /undirected/],
    ["union-find", "1-2 3", {}, /"3" is not a pair/],
    ["union-find", "1-5", { size: "5" }, /no item 5/],
    ["union-find", "1-500", {}, /limit is 500/],
  ])("%s refuses %j", (name, input, options, cause) => {
    expect(() => solve(name, input, options)).toThrow(cause);
  });

  it.each(["bfs", "dijkstra", "prim", "kruskal"])(
    "%s notes a graph that is not connected",
    (name) => {
      expect(topicNamed(name).read("A-B 1, C-D 2", {}).notes.join()).toMatch(
        /cannot be reached|not connected/,
      );
    },
  );
});

it("draws an exam's graph with no crossing, and every weight clear of the rest", () => {
  const questions = topicNamed("prim").practice(seededRandom(1));
  const clrs =
    "a-b 4, a-h 8, b-c 8, b-h 11, c-d 7, c-f 4, c-i 2, d-e 9, d-f 14, e-f 10, f-g 2, g-h 1, g-i 6, h-i 7";
  for (const text of [clrs, ...upTo(8).map(() => questions.next().value.input)]) {
    const { lines, spots } = layoutOf(readGraph(text, []));
    for (const [i, line] of lines.entries()) {
      for (const other of lines.filter((one) => one !== line)) {
        expect(doCross(...line, ...other), text).toBe(false);
        expect(distanceTo(spots[i], ...other), text).toBeGreaterThan(10);
      }
    }
  }
});
