import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../lib/errors.js";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { renderPage } from "../../lib/page/render-page.js";
import { code, display, markdown, notebookOf, stream } from "./support.js";

const pieces = [
  ..."$ $$ ` ``` \\ # * _ | - > < & ( ) [ ] ![ ]( % %E0 \" ' a 1 attachment: \\begin{align} </".split(
    " ",
  ),
  ..."<script> </script> <svg> <table> </table> <a> <h1> </h1> <!-- <pre> </div> <img onerror=x>".split(
    " ",
  ),
  ...[
    " ",
    "\n",
    "\n\n",
    "\r",
    "\b",
    "\0",
    "\x1b[",
    "\x1b[38;5;",
    "m",
    "\uFDD0",
    "\uFDD1",
    "\uD800",
  ],
];
const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
const anything = fc.oneof({ arbitrary: text, weight: 4 }, fc.jsonValue({ maxDepth: 2 }));
const types = fc.constantFrom(
  ..."text/plain text/html text/markdown text/latex image/png image/svg+xml application/json".split(
    " ",
  ),
  "application/vnd.vegalite.v5+json",
  "application/vnd.algorithms-workbook.result+json",
);
const bundle = fc.dictionary(types, anything, { maxKeys: 3 });
const output = fc.oneof(
  text.map((printed) => stream(printed)),
  fc.tuple(bundle, bundle).map(([data, metadata]) => display(data, metadata)),
  fc.record({
    output_type: fc.constant("error"),
    ename: text,
    evalue: text,
    traceback: fc.array(text),
  }),
);
const cell = fc.oneof(
  fc
    .tuple(text, bundle)
    .map(([source, a]) => markdown(`${source}\n\n![](attachment:a)`, { attachments: { a } })),
  fc
    .tuple(text, fc.array(output, { maxLength: 3 }))
    .map(([source, outputs]) => code(source, outputs)),
);
const metadata = fc.dictionary(fc.constantFrom("title", "language_info", "workbook"), anything);

it("makes a page, with every cell and no script of theirs, of any notebook that opens", async () => {
  let pages = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(cell, { maxLength: 4 }), metadata, async (cells, metadata) => {
      let notebook;
      try {
        notebook = parseNotebook(
          Buffer.from(JSON.stringify(notebookOf(cells, metadata))),
          "any.ipynb",
        );
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const html = await renderPage(notebook, { name: "any", isHandIn: true });
      const main = html.slice(html.indexOf('<main id="nb-main">'), html.indexOf("</main>"));
      expect(main.split('<div class="nb-cell ').length - 1).toBe(cells.length);
      expect(main).not.toMatch(/<script(?! type="application\/json"[ >])|<\w+ onerror/);
      pages++;
    }),
  );
  expect(pages).toBeGreaterThan(100);
});
