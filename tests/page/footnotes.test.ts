import { expect, it } from "vitest";
import { textOf } from "../../lib/document/escape.js";
import { renderMarkdown } from "../../lib/page/content/markdown.js";
import { renderPage } from "../../lib/page/render-page.js";
import { markdown, notebookOf } from "./support.js";

const context = { newIdPrefix: () => "nb-1-", typeset: (tex) => `⟨${tex}⟩` };
const shown = (source) => textOf(renderMarkdown(source, context)).replace(/\s+/g, " ").trim();

it.each([
  ["a note of one word", "Fast[^a].\n\n[^a]: Usually", "Fast1. Usually ↩"],
  ["notes in order of use", "[^b]: B\n[^a]: A\n\nOne[^a] two[^b]", "One1 two2 A ↩ B ↩"],
  ["a note with no blank line above", "Fast[^a].\n[^a]: Usually", "Fast1. Usually ↩"],
  ["paragraphs and formulas", "x[^1]\n\n[^1]: For $n_1$.\n\n    More.", "x1 For ⟨n_1⟩. More. ↩"],
  ["a note that nothing refers to", "Text.\n\n[^<b>]: Kept", "Text. [^<b>]: Kept"],
  ["a note given twice", "x[^1]\n\n[^1]: First\n[^1]: Second", "x1 [^1]: Second First ↩"],
  ["a note inside a quotation", "> x[^1]\n>\n> [^1]: Quoted", "x1 Quoted ↩"],
  ["a mark with no note", "Match [^a-z] here", "Match [^a-z] here"],
  ["code", "`[^1]`\n\n```\n[^1]: code\n```", "[^1] [^1]: code"],
])("shows %s", (_, source, expected) => {
  expect(shown(source)).toBe(expected);
});

it("links each cell's marks to its own notes and back, and adds no heading", async () => {
  const cells = ["First", "Second"].map((word) => markdown(`Text[^1]\n\n[^1]: ${word}`));
  const page = await renderPage(notebookOf(cells), { name: "n" });
  const targets = [...page.matchAll(/href="#(note-[^"]+)"/g)].map(([, id]) => {
    const [, after, ...others] = page.split(` id="${id}"`);
    expect(others).toEqual([]);
    return /^[^>]*>\s*(?:<p>)?(\w+)/.exec(after)[1];
  });
  expect(targets).toEqual(["First", "1", "Second", "1"]);
  expect(page).not.toContain("<h2");
});
