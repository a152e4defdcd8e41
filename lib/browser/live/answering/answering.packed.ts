// The ways to answer without code. They read a cell's source as data, and never run it.
import { myAnswers } from "../../../course/my-answers.js";
import { writeAnswersOnly, type HandIn } from "../../../page/hand-in.js";
import { offer } from "../../../page/pack-names.js";
import type { Host } from "./host.js";
import { addOptions } from "./options.js";
import { PaperView } from "./paper.js";
import { addAids } from "./written.js";

export type AnsweringPack = typeof pack;

const pack = Object.assign(answer, {
  myAnswers: (handIn: HandIn): string =>
    writeAnswersOnly(myAnswers(handIn.notebook, handIn.title, handIn.name), handIn),
});

function answer(host: Host): void {
  if (host.cell.hasTag("practice")) new PaperView(host);
  else if (host.cell.hasTag("written-answer")) addAids(host);
  else addOptions(host);
}

Object.assign(globalThis, { [offer]: pack });
