// The ways to answer without code. They read a cell's source as data, and never run it.
import { myAnswers } from "../../../course/my-answers.js";
import { writeAnswersOnly, type HandIn } from "../../../page/hand-in.js";
import { offer } from "../../../page/pack-names.js";
import type { LivePage } from "../live-page.js";
import type { CellView } from "../view/cell.js";
import { addOptions } from "./options.js";
import { PaperView } from "./paper.js";
import { addAids } from "./written.js";

export type AnsweringPack = typeof pack;

const pack = Object.assign(answer, {
  myAnswers: (handIn: HandIn): string =>
    writeAnswersOnly(myAnswers(handIn.notebook, handIn.title, handIn.name), handIn),
});

/** Each of them only edits the cell, and runs it. */
function answer(view: CellView, page: LivePage): void {
  if (view.cell.hasTag("practice")) new PaperView(view, page);
  else if (view.cell.hasTag("written-answer")) addAids(view, page);
  else addOptions(view, page);
}

Object.assign(globalThis, { [offer]: pack });
