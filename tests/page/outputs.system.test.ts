import { expect, it } from "vitest";
import { chromium, describeWith } from "../support/programs.js";
import {
  barChart,
  code,
  display,
  exported,
  imageWidths,
  showing,
  stream,
  svgOfWidth,
  useBrowser,
} from "./support.js";

const vegaLite = "application/vnd.vegalite.v5+json";
const clipped = (width) =>
  `<svg width="99" height="9" viewBox="0 0 99 9"><defs><clipPath id="clip1"><rect width="${width}" height="9"/></clipPath></defs><rect clip-path="url(#clip1)" width="99" height="9"/></svg>`;

describeWith([chromium], "outputs", () => {
  const open = useBrowser();
  const texts = async (cells) => {
    const { page } = await open(await exported(cells));
    return (await page.locator(".nb-output").allInnerTexts()).map((text) => text.trim());
  };

  it("shows PNG, JPEG and SVG, at the size asked for", async () => {
    const { page: blank } = await open(await exported([]));
    const shot = async (type, width) =>
      (await blank.screenshot({ type, clip: { x: 0, y: 0, width, height: 9 } })).toString("base64");
    const outputs = [
      display({ "image/png": `${await shot("png", 11)}\n` }, { "image/png": { width: 40 } }),
      display({ "image/jpeg": await shot("jpeg", 12) }),
      display({ "image/svg+xml": '<svg width="13" height="9"><text>é→</text></svg>' }),
    ];
    const { page } = await open(await exported([code("", outputs)]));
    expect(await imageWidths(page)).toEqual([11, 12, 13]);
    expect((await page.locator("main img").first().boundingBox()).width).toBe(40);
  });

  it("shows HTML, Markdown, LaTeX and JSON in preference to text", async () => {
    const bundles = [
      { "text/html": "<table><tr><td>cell</td></tr></table>" },
      { "text/markdown": "**bold** $x$" },
      { "text/latex": "$\\displaystyle \\frac{a}{b}$" },
      { "text/latex": "\\[y\\]" },
      { "text/latex": "\\sqrt{2}" },
      { "application/json": { a: ["<b>"] } },
    ].map((bundle) => ({ ...bundle, "text/plain": "fallback" }));
    const { page } = await open(await exported([showing(...bundles)]));
    expect(await page.locator("main").innerText()).not.toContain("fallback");
    expect(await page.locator("td, strong").allInnerTexts()).toEqual(["cell", "bold"]);
    expect(await page.locator(".nb-math").count()).toBe(4);
    expect(JSON.parse(await page.locator(".nb-output").last().innerText())).toEqual({ a: ["<b>"] });
  });

  it("falls back to text, or to a note", async () => {
    const cell = showing(
      { "application/javascript": "draw()", "text/plain": "one" },
      { "text/html": "<div id=plot></div><script>draw()</script>", "text/plain": "two" },
      { "text/latex": "\\begin{tabular}x\\end{tabular}", "text/plain": "three" },
      { "image/png": "not base64!", "text/plain": "four" },
      { "application/x-unknown": "?" },
    );
    const note = "This page cannot show this output (application/x-unknown).";
    expect(await texts([cell])).toEqual(["one", "two", "three", "four", note]);
  });

  it("shows streams as a terminal would", async () => {
    const outputs = [
      stream("10%\r50%"),
      stream("\r100%\r\nab\bc <b>\n"),
      stream("careful", "stderr"),
    ];
    expect(await texts([code("", outputs)])).toEqual(["100%\nac <b>", "careful"]);
  });

  it("colours ANSI text", async () => {
    const text = "\x1b[31mred\x1b[0m \x1b[38;5;21mcube\x1b[0m \x1b[38;2;1;2;3mtrue\x1b[0m\x1b[2K";
    const { page } = await open(await exported([code("", [stream(text)])]));
    const spans = page.locator(".nb-output span");
    const colours = await spans.evaluateAll((all) =>
      all.map((span) => getComputedStyle(span).color),
    );
    expect(colours).toEqual(["rgb(179, 38, 30)", "rgb(0, 0, 255)", "rgb(1, 2, 3)"]);
    expect(await page.locator(".nb-output").innerText()).toBe("red cube true");
  });

  it("gives an error's message once, with or without a traceback", async () => {
    const error = (traceback) => ({
      output_type: "error",
      ename: "Oops",
      evalue: "why",
      traceback,
    });
    const outputs = [error([]), error(["\x1b[31mOops\x1b[0m: why", "at f"]), error(["at g"])];
    expect(await texts([code("", outputs)])).toEqual([
      "Oops: why",
      "Oops: why\nat f",
      "Oops: why\nat g",
    ]);
  });

  it("shows raw cells by their format", async () => {
    const raw = (source, metadata) => ({ cell_type: "raw", source, metadata });
    const cells = [raw("<b>a</b>", { raw_mimetype: "text/html" }), raw("<b>b</b>", {})];
    const { page } = await open(await exported(cells));
    expect(await page.locator(".nb-cell").allInnerTexts()).toEqual(["a", "<b>b</b>"]);
  });

  it("keeps the classes and data of the workbook's own outputs only", async () => {
    const html = '<div class="wb-game other" data-discs="3">a</div><p data-discs="4">b</p>';
    const { page } = await open(await exported([showing({ "text/html": html })]));
    expect(await page.locator(".nb-rich").innerHTML()).toBe(
      '<div class="wb-game" data-discs="3">a</div><p>b</p>',
    );
  });

  it("keeps apart the ids of charts shown as inline SVG with scripts off", async () => {
    const charts = [10, 20].map((width) => ({
      [vegaLite]: barChart(),
      "image/svg+xml": clipped(width),
    }));
    const file = await exported([showing(...charts, { "text/html": clipped(30) })]);
    const { page } = await open(file, { javaScriptEnabled: false });
    const widths = await page.locator("[clip-path]").evaluateAll((shapes) =>
      shapes.map((shape) => {
        const clip = document.getElementById(shape.getAttribute("clip-path").slice(5, -1));
        return clip instanceof SVGClipPathElement && clip.firstChild.getAttribute("width");
      }),
    );
    expect(widths).toEqual(["10", "20", "30"]);
    expect(await page.getByRole("img", { name: "Two bars" }).count()).toBe(2);
  });

  it("makes Vega-Lite and Vega charts interactive", async () => {
    const vega = {
      width: 9,
      height: 9,
      marks: [{ type: "text", encode: { enter: { text: { signal: "6 * 7" } } } }],
    };
    const cell = showing(
      { [vegaLite]: barChart(), "image/svg+xml": svgOfWidth(9) },
      { "application/vnd.vega.v5+json": vega },
    );
    const { page, problems } = await open(await exported([cell]));
    await page.locator(".vega-embed text", { hasText: "42" }).waitFor();
    await page.locator(".vega-embed .mark-rect path").last().hover();
    expect(await page.locator("#vg-tooltip-element.visible").innerText()).toMatch(/x\s+b\s+y\s+2/);
    expect(problems).toEqual([]);
  });

  it("keeps the picture of a chart that is broken or needs remote data", async () => {
    const specs = [{ mark: "nonsense" }, barChart({ data: { url: "data.json" } }), barChart()];
    const cell = showing(
      ...specs.map((spec) => ({ [vegaLite]: spec, "image/svg+xml": svgOfWidth(9) })),
    );
    const { page, problems } = await open(await exported([cell]));
    await page.locator(".nb-output:last-child .vega-embed").waitFor();
    expect(await page.locator('.nb-chart svg[width="9"]').count()).toBe(2);
    expect(problems).toEqual([]);
  });
});
