import type { AskedQuestion } from "../../../course/kinds.js";
import { formFor } from "../../../course/mark-written.js";
import { markRow, type PaperRow } from "../../../course/paper.js";
import { listing, type Block } from "../../../document/model.js";
import { bundleOf } from "../../../document/show.js";
import type { Marking } from "../../../marking/marking.js";
import { markingAnswer } from "../../../marking/report.js";
import { isUnsettled } from "../../../marking/result.js";
import { asTyped, button, div, element, folded, group } from "../../../page/dom.js";
import { startPlay } from "../../../page/play.js";
import { answerTo } from "../../../topics/topic.js";
import { AnswerAids } from "../../worksheet/answer-aids.js";
import { BoardView } from "./board.js";
import { boardFor } from "./written.js";

export interface RowActions {
  change(row: PaperRow): void;
  check(): void;
}

/** One practice question, with its own box, board, mark and key. */
export class QuestionView {
  readonly root: HTMLElement;
  readonly text: HTMLTextAreaElement;
  /** The mark that is showing. It is worked out from the row, so it is never stale. */
  marking?: Marking;
  private readonly printed = element("pre", { class: "nb-question-answer" });
  private readonly mark = element("div", { class: "nb-question-mark", "aria-live": "polite" });
  private readonly board?: BoardView;
  private readonly aids: AnswerAids;
  private marked?: string;

  constructor(
    private readonly question: AskedQuestion,
    number: number,
    private row: PaperRow,
    hasKey: boolean,
    private readonly actions: RowActions,
  ) {
    const { kind, input, options = {}, prompt, answerForm } = question;
    const [first, ...rest] = prompt.split("\n");
    const form = element("p", { class: "nb-question-form" }, answerForm);
    this.text = element("textarea", {
      "aria-label": `Your answer to question ${number}`,
      placeholder: "Type your answer here",
      ...asTyped,
    });
    this.text.addEventListener("input", () => this.write(this.text.value));
    const board = boardFor(kind.topic, input, options);
    this.board = board && new BoardView(board, (text) => this.write(text));
    const fold = this.board && folded("Work it on a board", this.board.root);
    this.aids = new AnswerAids(formFor(kind.topic, input, options), {
      write: (text) => this.write(text),
      check: actions.check,
    });
    const again = row.again ? [" ", element("em", {}, "You missed one like this last time.")] : [];
    const check = button("Check", () => actions.check(), "nb-check");
    this.root = group(
      `Question ${number}`,
      "nb-question",
      element("p", {}, element("strong", {}, `Question ${number}. `), first, ...again),
      ...rest.map((line) => element("p", {}, line)),
      div("nb-answer-box nb-control", fold, this.aids.worksheet, form, this.text, check),
      this.printed,
      this.aids.draft,
      this.mark,
      hasKey ? this.key() : "",
    );
  }

  show(row: PaperRow, isMarked: boolean): void {
    this.row = row;
    const { answer } = row;
    if (this.text.value !== answer) this.text.value = answer;
    this.text.rows = Math.max(2, answer.split("\n").length + 1);
    this.printed.textContent = answer;
    this.board?.show(answer);
    const marked = isMarked && answer.trim() !== "" ? answer : undefined;
    if (marked !== this.marked) {
      this.marked = marked;
      this.marking = marked === undefined ? undefined : markRow(this.question, marked);
      fill(this.mark, this.marking && markingAnswer(this.marking));
    }
    this.aids.show(answer, this.marking);
  }

  /** The row once its answer is checked. A miss is remembered even if the answer is then mended. */
  checked(): PaperRow {
    const { row } = this;
    const marking = markRow(this.question, row.answer);
    if (marking.verdict === "not-attempted") fill(this.mark, markingAnswer(marking));
    if (marking.verdict !== "wrong" || isUnsettled(marking)) return { ...row, draft: undefined };
    const missed = new Set([...(row.missed ?? []), ...(marking.mistake ? [marking.mistake] : [])]);
    return { ...row, draft: undefined, missed: [...missed] };
  }

  private write(answer: string): void {
    this.actions.change({ ...this.row, answer, draft: answer.trim() !== "" || undefined });
  }

  /** Made when it is opened, so that no key is in the page until then. */
  private key(): HTMLElement {
    const { kind, input, options = {}, key } = this.question;
    const inside = element("div");
    const details = folded("Show the answer", inside, "nb-control nb-question-key");
    details.addEventListener("toggle", () => {
      if (!details.open) return;
      const working = answerTo(kind.topic, input, options);
      fill(inside, { ...working, title: "", blocks: [listing(key), ...working.blocks] });
      const isRight = markRow(this.question, this.row.answer).verdict === "correct";
      if (!isRight) this.actions.change({ ...this.row, missed: this.row.missed ?? [] });
    });
    return details;
  }
}

function fill(area: HTMLElement, block: Block | undefined): void {
  area.innerHTML = block ? String(bundleOf(block)["text/html"]) : "";
  startPlay(area);
}
