import { describe, expect, it } from "vitest";
import { textOf } from "../../lib/document/escape.js";
import { confinedStyles } from "../../lib/page/content/output-styles.js";
import { renderPage } from "../../lib/page/render-page.js";
import { markdown, notebookOf, showing } from "./support.js";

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
