import { writeHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { htmlDocument } from "../../page/document.js";

const SLOT = "<!--answer-->";

/** An answer as one offline HTML file. The answer itself is streamed, as it may be huge. */
export function* writePage(answer: Answer): Generator<string> {
  const body = `<div class="nb-layout"><main><div class="nb-prose wb-answer">${SLOT}</div></main></div>`;
  const [before, after] = htmlDocument(answer.title, body).split(SLOT);
  yield before;
  yield* writeHtml(answer, 1);
  yield after;
}
