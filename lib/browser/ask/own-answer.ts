// The learner's own answer: its box, its worksheet and its mark. It is saved under its question.
import { formFor, howToAnswer, markWritten } from "../../course/mark-written.js";
import type { Filled } from "../../course/pasted.js";
import { toHtml } from "../../document/html.js";
import { markingAnswer } from "../../marking/report.js";
import { element } from "../../page/dom.js";
import { startPlay } from "../../page/play.js";
import { AnswerAids } from "../worksheet/answer-aids.js";
import { textBox } from "./form.js";
import { allSaved, save } from "./saved.js";

export class OwnAnswer {
  readonly root = element("div", { hidden: "" });
  readonly marking = element("div", {
    class: "nb-marking nb-prose wb-answer",
    "aria-live": "polite",
  });
  readonly box: HTMLTextAreaElement;
  private readonly howToWrite = element("p", { class: "nb-hint" });
  private aids?: AnswerAids;
  private id = "";

  constructor(private readonly askForMark: () => void) {
    const [label, box] = textBox("nb-own", "Your answer");
    this.box = box;
    this.root.append(label, box, this.howToWrite);
    box.addEventListener("input", () => this.changed());
  }

  /** Brings back what was typed for this question. If there is none, an edit keeps what is there. */
  turnTo(key: string, isEdit: boolean): void {
    this.id = `answer ${key}`;
    const saved = allSaved().get(this.id)?.text;
    if (typeof saved === "string") [this.box.value, this.root.hidden] = [saved, false];
    else if (!isEdit) this.box.value = "";
    else if (this.box.value) this.changed();
  }

  /** Takes away all that belongs to the question, but not their text. */
  withdraw(): void {
    for (const part of [this.howToWrite, this.marking]) part.replaceChildren();
    this.aids?.worksheet.remove();
    this.aids?.draft.remove();
    this.aids = undefined;
  }

  prepare({ topic, input, options }: Required<Filled>): void {
    if (this.aids) return;
    this.howToWrite.textContent = howToAnswer(topic, input, options);
    const write = (text: string): void => {
      this.box.value = text;
      this.changed();
    };
    this.aids = new AnswerAids(formFor(topic, input, options), { write, check: this.askForMark });
    this.aids.worksheet.open = true;
    this.aids.show(this.box.value);
    this.box.before(this.aids.worksheet);
    this.marking.before(this.aids.draft);
  }

  mark({ topic, input, options }: Required<Filled>): void {
    const marked = markWritten(topic, input, options, this.box.value);
    this.marking.innerHTML = toHtml(markingAnswer(marked), 2);
    startPlay(this.marking);
    this.aids?.show(this.box.value, marked);
  }

  private changed(): void {
    save(this.id, this.box.value ? { text: this.box.value } : undefined);
    this.marking.replaceChildren();
    this.aids?.show(this.box.value);
  }
}
