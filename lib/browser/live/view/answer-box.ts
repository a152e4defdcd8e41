import { asTyped, div, element, quietButton } from "../../../page/dom.js";
import type { LiveCell } from "../cell.js";
import { readWrittenAnswer, writeWrittenAnswer } from "../written-answer.js";
import type { SourceView } from "./source.js";

/** A plain text box for a written answer, which the reader can swap for the cell's code. */
export class AnswerBox {
  readonly toggle = quietButton("", () => this.swap());
  private readonly call = element("code");
  private readonly text = element("textarea", {
    "aria-label": "Your answer",
    placeholder: "Type your answer here",
    ...asTyped,
  });
  private readonly box = div("nb-answer-box nb-control", this.call, this.text);
  private wantsCode = false;

  constructor(
    private readonly cell: LiveCell,
    private readonly source: SourceView,
  ) {
    source.box.before(this.box);
    this.text.addEventListener("input", () => {
      const answer = readWrittenAnswer(cell.source);
      if (answer) cell.edit(writeWrittenAnswer({ ...answer, text: this.text.value }));
    });
    cell.follow(() => this.update());
  }

  /** Takes the focus, unless the code is showing in its place. */
  select(): boolean {
    if (!this.box.hidden) this.text.focus({ preventScroll: true });
    return !this.box.hidden;
  }

  private swap(): void {
    this.wantsCode = !this.box.hidden;
    this.update();
    if (!this.select()) this.source.edit();
  }

  private update(): void {
    const answer = readWrittenAnswer(this.cell.source);
    // Code that stops being a written answer stays code, so the editor never vanishes mid-word.
    if (!answer) this.wantsCode = this.source.box.contains(document.activeElement);
    this.box.hidden = this.wantsCode || !answer;
    this.toggle.hidden = !answer;
    this.toggle.textContent = this.box.hidden ? "Edit as text" : "Edit as code";
    if (!answer) return;
    this.call.textContent = `${answer.before}…${answer.after}`.trim();
    if (this.text.value !== answer.text) this.text.value = answer.text;
    this.text.rows = Math.max(3, answer.text.split("\n").length + 1);
  }
}
