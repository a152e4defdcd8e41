import { describe, expect, it } from "vitest";
import { bundleOf } from "../../lib/document/show.js";
import { chart, draw, fitGrowth, seededRandom, show, table, timeOf } from "../../lib/index.js";

const points = (f) => [2, 4, 8, 16].map((x) => ({ x, y: f(x) }));

describe("show", () => {
  it("gives a chart no HTML, which JupyterLab would prefer to it", () => {
    const bundle = bundleOf(chart({ title: "Up", x: "n", y: "t", lines: { a: points((x) => x) } }));
    expect(Object.keys(bundle)).toEqual(["application/vnd.vegalite.v5+json", "text/plain"]);
    expect(bundle["text/plain"]).toContain("a goes from 2 at 2 to 16 at 16");
  });

  it("keeps markup in a table or a picture as text", () => {
    expect(bundleOf(table([{ "<i>": "<b>&" }]))["text/html"]).toMatch(/&lt;i&gt;.*&lt;b&gt;&amp;/s);
    const svg = atob(bundleOf(draw.stack(["<b>"]))["text/html"].match(/base64,([^"]+)/)[1]);
    expect(svg).toContain(">&lt;b&gt;</text>");
  });

  it("lines numbers up in a table's text", () => {
    const text = bundleOf(
      table([
        { n: 7, time: 0.012345 },
        { n: 1000, route: [3, 1] },
      ]),
    )["text/plain"];
    expect(text.split("\n")).toEqual([
      "    n    time  route",
      "-----  ------  -----",
      "    7  0.0123",
      "1,000          3 1",
    ]);
  });

  it("says what it cannot show or draw", () => {
    expect(() => show(7)).toThrow("console.log");
    const zero = { title: "", x: "", y: "", log: "y", lines: { a: points(() => 0) } };
    expect(() => chart(zero)).toThrow("log scale");
    expect(() => draw.callTree(100)).toThrow("limit of 16");
  });
});

describe("measuring", () => {
  it("tells a power law from an exponential", async () => {
    const [cubic, doubling] = [
      await fitGrowth(points((x) => 5 * x ** 3)),
      await fitGrowth(points((x) => 2 ** x)),
    ];
    expect([cubic.closer, doubling.closer]).toEqual(["power", "exponential"]);
    expect(cubic.exponent).toBeCloseTo(3);
    expect(doubling.base).toBeCloseTo(2);
  });

  it("reports a median between the fastest and slowest samples", () => {
    const { low, y, high } = timeOf(() => [3, 1, 2].sort());
    expect([low > 0, low <= y, y <= high]).toEqual([true, true, true]);
  });

  it("gives the same random numbers for a seed in every release", () => {
    const random = seededRandom(1);
    expect(Array.from({ length: 6 }, () => random.integer(0, 999))).toMatchInlineSnapshot(`
      [
        451,
        181,
        355,
        328,
        639,
        564,
      ]
    `);
  });
});
