import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeHtml, textOf } from "../../lib/document/escape.js";
import { liftMath, slot } from "../../lib/page/content/lift-math.js";
import { renderMarkdown } from "../../lib/page/content/markdown.js";
import { Typesetter } from "../../lib/page/content/typeset.js";
import { describeNotebook } from "../../lib/page/describe.js";
import { markdown, notebookOf, tagged } from "./support.js";

const context = {
  newIdPrefix: () => "nb-1-",
  typeset: (tex, display) => escapeHtml(display ? `⟦${tex}⟧` : `⟨${tex}⟩`),
};
const typesetter = () => {
  const math = new Typesetter();
  return math.typeset.bind(math);
};
const shown = (source) => textOf(renderMarkdown(source, context)).trim();

describe("mathematics in Markdown", () => {
  it.each([
    ["$a<b$ and then text", "⟨a<b⟩ and then text"],
    ["$$\nx\n- y\n$$", "⟦\nx\n- y\n⟧"],
    ["$$\r\nx\r\n\r\n- y\r\n$$", "⟦\nx\n\n- y\n⟧"],
    ["$a_1 * b_2$ and $c_3 * d$", "⟨a_1 * b_2⟩ and ⟨c_3 * d⟩"],
    ["$ x $ and $y $.", "⟨ x ⟩ and ⟨y ⟩."],
    ["the $n$th", "the ⟨n⟩th"],
    ["> $$\n> x\n> $$", "⟦\n x\n ⟧"],
    ["\\begin{align*}a \\\\ b\\end{align*}", "⟦\\begin{align*}a \\\\ b\\end{align*}⟧"],
    ["\\\\(x\\\\) \\\\[y\\\\]", "⟨x⟩ ⟦y⟧"],
    ["8$\\times$8", "8⟨\\times⟩8"],
    ["8$ \\times $8, $2\\cdot$3 and $x$2", "8⟨ \\times ⟩8, ⟨2\\cdot⟩3 and ⟨x⟩2"],
    ["\\begin{flalign}a\\end{flalign}", "⟦\\begin{flalign}a\\end{flalign}⟧"],
    ["$5, or $x$", "$5, or ⟨x⟩"],
    ["`$5` and $x$", "$5 and ⟨x⟩"],
    ["```\n$a\n\nz\n```\n$x$\n```\n$b$\n```", "$a\n\nz\n⟨x⟩\n$b$"],
  ])("typesets %j", (source, expected) => expect(shown(source)).toBe(expected));

  it.each([
    ["$5 and $10", "$5 and $10"],
    ["$5-$10", "$5-$10"],
    ["US$5 or US$10, $.50/$1", "US$5 or US$10, $.50/$1"],
    ["$5 for C:\\docs, else $10", "$5 for C:\\docs, else $10"],
    ["$HOME and $PATH", "$HOME and $PATH"],
    ["\\$x\\$", "$x$"],
    ["`$x$`", "$x$"],
    ["    $x$", "$x$"],
    ["<code>$a</code>,<code>$b</code>", "$a,$b"],
    ["$a\n\nb$", "$a\nb$"],
  ])("leaves %j as text", (source, expected) => expect(shown(source)).toBe(expected));

  it("keeps a bar in a formula from splitting a table's cell", () => {
    expect(renderMarkdown("| a |\n|---|\n| $|x|$ |", context)).toContain("<td>⟨|x|⟩</td>");
  });

  it("leaves dollars in an address or a title alone", () => {
    const html = renderMarkdown('[a](https://example.invalid/$x$ "$y$")', context);
    expect(html).toContain('href="https://example.invalid/$x$" title="$y$"');
  });

  it("shows a formula that cannot be typeset as it was typed", () => {
    const html = renderMarkdown("$\\frac{<b$", { ...context, typeset: typesetter() });
    expect(textOf(html).trim()).toBe("$\\frac{<b$");
  });

  it("knows MathJax's common forms, and remembers macros", () => {
    const typeset = typesetter();
    const forms = [
      "\\newcommand{\\half}{\\frac12}",
      "\\half \\mbox{ if } x \\label{one}",
      "\\begin{eqnarray}a &=& b\\end{eqnarray}",
      "\\begin{multline}a \\\\ b\\end{multline}",
    ];
    for (const tex of forms) expect(typeset(tex, true)).toContain("<svg");
  });

  it("loses nothing in lifting formulas out", () => {
    const pieces = fc.constantFrom(
      ..."$ $$ ` ``` \\ \\\\( \\\\) a 5 <code> </code> >".split(" "),
      "\n",
      " ",
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 40 }), (source) => {
        const { text, formulas } = liftMath(source);
        expect(text.replace(slot, (_, index) => formulas[index].source)).toBe(source);
      }),
    );
  });
});

describe("prose", () => {
  it.each([
    "A Stack<T> of Array<number> values",
    "Put it in a <script> tag, then go on",
    "The <title> and <textarea> tags",
  ])("keeps all of %j", (source) => expect(shown(source)).toBe(source));

  it("escapes a long text whole", () => {
    expect(escapeHtml("<😀".repeat(800_000)) === "&lt;😀".repeat(800_000)).toBe(true);
  });

  it("shows task lists", () => expect(shown("- [x] a\n- [ ] b")).toBe("☑ a\n☐ b"));

  it("shows HTML nested too deep as it was typed, however many closed elements it has", () => {
    const deep = `${"<div>".repeat(2_001)}deep`;
    expect(shown(deep)).toBe(deep);
    expect(shown("<b>a</b><br>".repeat(2_001))).toBe("a".repeat(2_001));
  });

  it("keeps the text of quotations nested too deep to parse", () => {
    expect(shown(`${"> ".repeat(20_000)}deep`)).toContain("deep");
  });
});

describe("a notebook's description", () => {
  it("is its first heading and its first paragraph of text", async () => {
    const cells = [
      tagged("remove-cell", markdown("# Draft\n\nNot this")),
      markdown("![badge](https://example.invalid/b.png)\n\n```\n# code\n```\n\nA *B* & $n$\n==="),
      markdown("Read [this](x.ipynb) `now`."),
    ];
    expect(await describeNotebook(notebookOf(cells), "file")).toMatchObject({
      title: "A B & n",
      blurb: "Read this <code>now</code>.",
    });
  });

  it("falls back to the file's name", async () => {
    expect(await describeNotebook(notebookOf([]), "file")).toMatchObject({
      title: "file",
      blurb: "",
    });
  });
});
