import { describe, expect, it } from "vitest";
import { textOf } from "../../lib/document/escape.js";
import { confinedStyles } from "../../lib/page/content/output-styles.js";
import { renderPage } from "../../lib/page/render-page.js";
import { chromium, describeWith } from "../support/programs.js";
import { exported, markdown, notebookOf, seriousFindings, showing, useBrowser } from "./support.js";

const raw = String.raw;
const pageOf = (...cells) => renderPage(notebookOf(cells), { name: "lesson" });
/** The text of each formula's MathML. */
async function formulas(...sources) {
  const html = await pageOf(...sources.map((source) => markdown(source)));
  expect(html).not.toMatch(/<code class="nb-tex"|fill="red"/);
  return [...html.matchAll(/<math[^]*?<\/math>/g)].map(([math]) => textOf(math));
}

describe("mathematics that Jupyter typesets", () => {
  it("numbers labelled equations, and refers to them from earlier and later cells", async () => {
    const equation = (name) => raw`\begin{equation}${name}\label{eq:${name}}\end{equation}`;
    expect(
      await formulas(raw`$\eqref{eq:b}$`, equation("a"), equation("b"), raw`$\ref{eq:a}$`),
    ).toEqual(["(2)", "(1)a", "(2)b", "1"]);
  });

  it("lets \\newcommand redefine a name, and keeps the macros beside it", async () => {
    const definitions = raw`$\newcommand{\vec}[1]{v#1} \newcommand{\R}{r} \DeclareMathOperator{\cost}{cost}$`;
    expect((await formulas(definitions, raw`$\vec{x} \R \cost$`))[1]).toBe("vxrcost");
  });

  it("keeps one notebook's macros from the next", async () => {
    await formulas(raw`$\renewcommand{\pi}{3}$`);
    expect(await formulas(raw`$\pi$`)).toEqual(["π"]);
  });

  it.each([
    [raw`$\begin{align}a &= b\\ c &= d\end{align}$`, "a=bc=d"],
    [raw`8$\times$8`, "×"],
    [raw`$$\begin{array}\ a & b\end{array}$$`, "ab"],
    [raw`$\require{cancel}\cancel{x}$`, "x"],
  ])("typesets %s", async (source, text) => expect(await formulas(source)).toEqual([text]));

  it("lets no link, style or class out of a formula", async () => {
    const html = await pageOf(
      markdown(raw`$\href{javascript:alert(1)}{a} \style{position:fixed}{b} \class{nb-solution}{c}
        \cssId{nb-main}{d} \bbox[background:url(//example.invalid/x)]{e}$`),
    );
    const body = html.slice(html.indexOf('<span class="nb-math'));
    expect(body).toContain("<mi>e</mi>");
    expect(body).not.toMatch(/javascript:|fixed|nb-solution|"nb-main"|example\.invalid/);
  });
});

describe("an output's own rules", () => {
  it.each([
    "a) , main :is(a { color: red }",
    'a[b="] , main {color:red"] { color: red }',
    "a { color: rgb( } main { color: red }",
    "a { background: url(//example.invalid/x); position: fixed }",
    "@import '//example.invalid/x'; @media all { a { color: red } }",
    "a { font-family: '</style><script>' }",
    "a { & ~ * { color: red } }",
  ])("keeps nothing of %s", (sheet) => {
    expect(confinedStyles(`<style>${sheet}</style>`, "nb-1")).toBe("");
  });
});

it("puts a note in place of a widget, unless it has a picture", async () => {
  const widget = {
    "application/vnd.jupyter.widget-view+json": {},
    "text/plain": "HBox(children=)",
  };
  const alone = await pageOf(showing(widget));
  expect(alone).toContain("An interactive widget");
  expect(alone).not.toContain("HBox");
  expect(await pageOf(showing({ ...widget, "image/png": "AAAA" }))).not.toContain("An interactive");
});

describeWith([chromium], "in a browser", () => {
  const open = useBrowser();

  it("colours a styled table, and nothing outside it", async () => {
    const table = '<table id="T_1"><tr><td id="T_1_a">a</td><td class="col1">b</td></tr></table>';
    const rules = `#T_1_a, p { background-color: #f00; position: fixed }
      #T_1 .col1 { color: blue } body, h1, .nb-cell, :root * { margin-left: 77px }`;
    const { page, problems } = await open(
      await exported([
        markdown("# Title\n\nProse"),
        showing({ "text/html": `<style type="text/css">${rules}</style>${table}` }),
        showing({ "text/html": table }),
      ]),
    );
    const styles = (selector, property) =>
      page.$$eval(selector, (all, name) => all.map((one) => getComputedStyle(one)[name]), property);
    const [red, none] = ["rgb(255, 0, 0)", "rgba(0, 0, 0, 0)"];
    expect(await styles("td:first-child, .nb-prose p", "backgroundColor")).toEqual([
      none,
      red,
      none,
    ]);
    expect((await styles("td:last-child", "color")).map((c) => c === "rgb(0, 0, 255)")).toEqual([
      true,
      false,
    ]);
    expect(await styles("td", "position")).not.toContain("fixed");
    expect(await styles("body, h1, .nb-cell", "marginLeft")).not.toContain("77px");
    expect(problems).toEqual([]);
  });

  it("draws Mermaid diagrams as pictures that do nothing, and shows the source of a bad one", async () => {
    const fenced = (source) => markdown(`~~~mermaid\n${source}\n~~~`);
    const file = await exported([
      fenced('graph LR\n  A["$1<br>or $2"] --> B\n  accDescr: Two boxes'),
      showing({ "text/vnd.mermaid": "sequenceDiagram\n  Caller->>Stack: push(4)" }),
      fenced(`%%{init: {"securityLevel": "loose"}}%%
        graph TD
        A["<a href='javascript:alert(1)' onclick='alert(1)'>go</a><script>alert(1)</script>"]
        click A call alert(1)`),
      fenced("graph LR\n  A -->"),
    ]);
    const { page, problems } = await open(file);
    await page.getByText("This diagram could not be drawn. Parse error").waitFor();
    const drawings = await page.$$eval("main img", (images) =>
      Promise.all(images.map((image) => image.decode().then(() => decodeURIComponent(image.src)))),
    );
    expect(drawings.map((svg) => /or \$2|push\(4\)|>go</.exec(svg)?.[0])).toEqual([
      "or $2",
      "push(4)",
      ">go<",
    ]);
    expect(drawings[2]).not.toContain("alert");
    expect(await page.getByAltText("Two boxes").count()).toBe(1);
    expect(await page.locator("main pre.wb-diagram").innerText()).toContain("A -->");
    expect(await page.locator("svg, [id*=nb-diagram]").count()).toBe(0);
    // The policy objects to the handler while Mermaid is cleaning it away.
    expect(problems.filter((problem) => !problem.includes("inline event handler"))).toEqual([]);
    expect((await exported([markdown("No mermaid")])).html).not.toContain("nb-pack-mermaid");
  });

  it("draws formulas with scripts off, and fits a wide one to a phone", async () => {
    const wide = raw`$$\text{steps}(n) = 1 + \min(\text{steps}(n - 1),\ \text{steps}(n/2),\ \text{steps}(n/3))$$`;
    const labelled = raw`\begin{equation}x\label{a b}\end{equation} See $\eqref{a b}$.`;
    const file = await exported([markdown(`# Title\n\n${wide}\n\n${labelled}`)]);
    const viewport = { width: 390, height: 700 };
    const { page } = await open(file, { javaScriptEnabled: false, viewport });
    const widths = await page.$$eval(".nb-math use", (all) =>
      all.map((use) => use.getBBox().width),
    );
    expect(widths.filter((width) => width > 0).length).toBeGreaterThan(30);
    const formula = page.locator(".nb-formula").first();
    expect(await formula.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await page.locator(".nb-math svg a").click();
    expect(await page.locator(".nb-formula :target").count()).toBe(1);
    expect(await seriousFindings((await open(file)).page)).toEqual([]);
  });
});
