import { beforeAll, expect, it } from "vitest";
import { chromium, describeWith } from "../support/programs.js";
import {
  barChart,
  code,
  display,
  exported,
  markdown,
  seriousFindings,
  stream,
  svgOfWidth,
  tagged,
  useBrowser,
} from "./support.js";

const vegaLite = "application/vnd.vegalite.v5+json";
const long = "wide ".repeat(60);
const colours = [30, 31, 32, 33, 34, 35, 36, 37, 90, 97, 41].map((n) => `\x1b[${n}mcolour\x1b[0m`);
const lesson = [
  markdown(`# Lesson\n\n## Part 1: $2^n$\n\n${"x".repeat(200)} [back](#part-1-2n)`),
  markdown(
    `$$${"a+".repeat(80)}\\sum_i \\mathbb{R}$$\n\n${"|head".repeat(30)}|\n${"|-".repeat(30)}|`,
  ),
  markdown("### Detail\n\n```python\ndef f(): pass\n```\n\n## Again\n\n## Again"),
  code(`// ${long}\nconst n: number = f("a", 1);`, [
    stream(`${long}${colours.join(" ")}`),
    display({ [vegaLite]: barChart(), "image/svg+xml": svgOfWidth(600) }),
    display({ "image/svg+xml": svgOfWidth(900) }),
    display({ "text/html": '<p style="color:#222">dark ink</p>' }),
    { output_type: "error", ename: "Error", evalue: long, traceback: colours },
  ]),
  tagged("exercise", code('// yours\nconst mine = "";', [stream("not attempted")])),
  tagged("solution", markdown("### Spoiler\n\nBecause.")),
  tagged(
    "solution",
    code("worked()", [stream("forty-two")], { metadata: { jupyter: { source_hidden: true } } }),
  ),
];

describeWith([chromium], "reading a page", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await exported(lesson)));

  it.each([
    ["light", 1280],
    ["dark", 1280],
    ["light", 375],
    ["dark", 375],
  ])("is accessible, quiet and fits: %s at %i px", async (colorScheme, width) => {
    const { page, problems } = await open(file, { colorScheme, viewport: { width, height: 800 } });
    await page.locator(".nb-chart").scrollIntoViewIfNeeded();
    await page.locator(".vega-embed").waitFor();
    await page.getByText("Solution", { exact: true }).click();
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect((await page.locator(".nb-chart svg").boundingBox()).width).toBeLessThan(width);
    expect(problems).toEqual([]);
  });

  it("lays a chart out again for a phone, so that its text stays readable", async () => {
    const title = "A title that is far too long to fit on one line of a narrow screen";
    const bundle = { [vegaLite]: barChart({ title }), "image/svg+xml": svgOfWidth(600) };
    const { page } = await open(await exported([code("", [display(bundle)])]), {
      viewport: { width: 375, height: 800 },
    });
    const drawing = page.locator(".vega-embed svg");
    const scale = (await drawing.boundingBox()).width / Number(await drawing.getAttribute("width"));
    expect(scale).toBeGreaterThan(0.85);
    expect((await page.locator(".role-title tspan").allTextContents()).join(" ")).toBe(title);
  });

  it("has a table of contents whose links lead to their headings", async () => {
    const { page } = await open(file, { javaScriptEnabled: false });
    const links = await page.getByRole("navigation", { name: "Contents" }).getByRole("link").all();
    const targets = [];
    for (const link of links) {
      await link.click();
      targets.push(await page.locator(":target").getAttribute("id"));
    }
    expect(targets).toEqual(["Part-1:-2^n", "Detail", "Again", "Again-1"]);
    await page.getByText("back", { exact: true }).click();
    expect(await page.locator("h2:has(:target)").count()).toBe(1);
  });

  it("highlights code in cells and in Markdown", async () => {
    const { page } = await open(file);
    expect(await page.locator(".hljs-keyword").allTextContents()).toEqual([
      "def",
      "pass",
      "const",
      "const",
    ]);
  });

  it("is small with no chart or formula", async () => {
    const { html } = await exported([markdown("# Plain"), code("1")], { flags: ["--static"] });
    expect(html).not.toMatch(/MJX-|vega-embed/);
    expect(html.length).toBeLessThan(110_000);
  });

  it("folds neighbouring solution cells together, and prints them only if unfolded", async () => {
    const { page } = await open(file, { javaScriptEnabled: false });
    const parts = ["Because.", "worked()", "forty-two"].map((text) => page.getByText(text));
    const visible = () => Promise.all(parts.map((part) => part.isVisible()));
    expect(await page.locator(".nb-solution").count()).toBe(1);
    expect(await visible()).toEqual([false, false, false]);
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".nb-solution").boundingBox()).toBeNull();
    await page.emulateMedia({ media: "screen" });
    await page.getByText("Solution", { exact: true }).click();
    await page.emulateMedia({ media: "print" });
    expect(await visible()).toEqual([true, true, true]);
  });

  it("only folds a part whose tag is spelt with an underscore", async () => {
    const cells = ["remove_cell", "hide_input"].map((tag) => tagged(tag, code(`// ${tag}`)));
    const { page } = await open(await exported(cells, { flags: ["--static"] }));
    expect(await page.locator(".nb-folded:not([open]) .nb-source").allTextContents()).toEqual([
      "// remove_cell",
      "// hide_input",
    ]);
  });

  it("folds hidden parts, and leaves removed ones out of the file", async () => {
    const cells = ["hide", "remove"].flatMap((action) =>
      ["input", "output", "cell"].map((part) => {
        const tag = `${action}-${part}`;
        return tagged(tag, code(`// in of ${tag}`, [stream(`out of ${tag}`)]));
      }),
    );
    const tagsFile = await exported(cells, { flags: ["--static"] });
    const { page } = await open(tagsFile);
    const parts = (text) => text.match(/(in|out) of \w+-\w+/g);
    const always = [
      "out of hide-input",
      "in of hide-output",
      "out of remove-input",
      "in of remove-output",
    ];
    const folded = [
      "in of hide-input",
      "out of hide-output",
      "in of hide-cell",
      "out of hide-cell",
    ];
    expect(parts(await page.locator("main").innerText())).toEqual(always);
    expect(parts(tagsFile.html).sort()).toEqual([...always, ...folded].sort());
  });
});
