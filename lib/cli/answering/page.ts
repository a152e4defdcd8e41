import { writeHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { htmlDocument } from "../../page/document.js";
import { answerLayout } from "../../page/html.js";

const SLOT = "<!--answer-->";

/** An answer as one offline HTML file. The answer itself is streamed, as it may be huge. */
export function* writePage(answer: Answer): Generator<string> {
  const [before, after] = htmlDocument(answer.title, answerLayout(SLOT)).split(SLOT);
  yield before;
  yield* writeHtml(answer, 1);
  yield after;
}
