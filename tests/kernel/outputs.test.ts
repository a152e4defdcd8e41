import { beforeAll, describe, expect, it } from "vitest";
import { chartSvg } from "../../lib/kernel/chart-svg.js";
import { sharedKernel, textOf } from "./support.js";

const chartType = "application/vnd.vegalite.v5+json";
const chart = {
  mark: { type: "bar", clip: true },
  title: "Moves",
  data: { values: [{ n: 1 }, { n: 3 }] },
  encoding: { y: { field: "n", type: "quantitative" } },
};

describe("a cell's outputs", () => {
  const { text, outputs } = sharedKernel();
  beforeAll(() =>
    text('const display = (globalThis as any)[Symbol.for("algorithms-workbook.display")];'),
  );

  it("keep their order when a bundle comes late", async () => {
    const late = 'new Promise((done) => setTimeout(done, 50, { "text/plain": "2" }))';
    const shown = await outputs(`console.log(1); display(${late}); console.error(3); 4`);
    expect(shown.map((output) => output.output_type)).toEqual([
      "stream",
      "display_data",
      "stream",
      "execute_result",
    ]);
    expect(textOf(shown)).toBe("1\n23\n4");
  });

  it("fail the cell when a bundle is rejected", async () => {
    expect(await text("display(Promise.reject(new Error('no picture')))")).toMatch(
      /^Error: no picture/,
    );
  });

  it("gain a picture of a chart as it was when shown", async () => {
    const code = `const spec = ${JSON.stringify(chart)}; display({ "${chartType}": spec }); void spec.data.values.pop();`;
    const [{ data }] = await outputs(code);
    expect(data[chartType]).toEqual(chart);
    expect(data["image/svg+xml"]).toBe(await chartSvg(chart));
    expect(data["image/svg+xml"]).toMatch(/^<svg.*>Moves<\/text>/);
  });

  it("can be updated through tslab's own display", async () => {
    const code =
      'import { newDisplay } from "tslab"; const d = newDisplay(); d.text("old"); d.text("new");';
    expect(await outputs(code)).toEqual([
      { output_type: "display_data", data: { "text/plain": "new" }, metadata: {} },
    ]);
  });

  it("hold all of 50,000 lines, in order, across both streams", async () => {
    const shown = await outputs(
      "for (let i = 0; i < 50_000; i++) (i % 10 ? console.log : console.error)(i);",
    );
    expect(textOf(shown)).toBe(Array.from({ length: 50_000 }, (_, i) => `${i}\n`).join(""));
    expect(shown).toHaveLength(10_000);
  });

  it("join a character written in halves", async () => {
    expect(
      await text('for (const byte of Buffer.from("é")) process.stdout.write(Buffer.of(byte));'),
    ).toBe("é");
  });

  it.each([
    ["lines", "for (let i = 0; i < 30_000; i++) console.log('é'.repeat(500));"],
    ["one long line", "console.log('é'.repeat(2e7));"],
    ["displays", "for (let i = 0; i < 30; i++) display({ 'text/plain': 'é'.repeat(2e5) });"],
  ])("are cut at 10 MB of %s, with one note", async (_, code) => {
    const shown = await outputs(code);
    expect(shown.pop().text).toBe("\n[This cell's output passed 10 MB. The rest was cut.]\n");
    expect(Buffer.byteLength(textOf(shown)) / 2 ** 20).toSatisfy(
      (size) => size > 9.5 && size <= 10,
    );
    expect(textOf(shown).search(/[^é\n]/)).toBe(-1);
    expect(await text("console.log('next')")).toBe("next\n");
  });

  it("still show an error after the cut", async () => {
    const shown = await outputs("console.log('x'.repeat(2e7)); throw new Error('after');");
    expect(shown.at(-1).evalue).toBe("after");
  });
});

describe("a chart's picture", () => {
  it("is the same each time", async () => {
    expect(await chartSvg(chart)).toBe(await chartSvg(chart));
  });

  it.each([
    [{ mark: "unheard-of" }, /cannot be drawn/],
    [{ ...chart, data: { url: "values.json" } }, /must be in the chart itself, not at values.json/],
    [
      { ...chart, transform: [{ calculate: "datum.a.b", as: "c" }] },
      /cannot be drawn: .*undefined/,
    ],
  ])("is refused for a faulty spec (%#)", async (spec, message) => {
    await expect(chartSvg(spec)).rejects.toThrow(message);
  });
});

describe("importing the library", () => {
  const shared = sharedKernel();

  it("prints nothing on any version of Node, though a cell's own warning shows", async () => {
    const pause = "await new Promise((done) => setTimeout(done, 20));";
    expect(
      await shared.text(`import { Stack } from "algorithms-workbook"; new Stack(); ${pause}`),
    ).toBe("");
    expect(await shared.text(`process.emitWarning("mine"); ${pause}`)).toContain("Warning: mine");
  });
});
