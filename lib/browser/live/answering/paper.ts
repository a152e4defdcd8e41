import { hasMisses, nextPaper, type Focus } from "../../../course/next-paper.js";
import { readPaper, writePaper } from "../../../course/paper-cell.js";
import { questionsOn, type Paper, type PaperRow } from "../../../course/paper.js";
import { fromReleased } from "../../../course/released-practice.js";
import { button, div, element, isRunKey, quietButton } from "../../../page/dom.js";
import type { LivePage } from "../live-page.js";
import type { CellView } from "../view/cell.js";
import { TopicChooser } from "./choose-topics.js";
import { QuestionView } from "./question.js";
import { summaryOf } from "./summary.js";

/** A cell that calls `checkPractice`, shown as its questions. Every change rewrites that call. */
export class PaperView {
  private paper?: Paper;
  private questions: QuestionView[] = [];
  /** What `questions` were made from. */
  private made?: string;
  private ownRuns = 0;
  private wantsCode = false;
  private readonly list = element("div");
  private readonly score = element("span", { class: "nb-paper-score", role: "status" });
  private readonly summary = div("nb-paper-summary nb-control");
  private readonly renew = button("New questions", () => this.newQuestions());
  private readonly retry = button("New numbers on my misses", () => this.newQuestions("misses"));
  private readonly chooser = new TopicChooser((topics) => this.newQuestions(topics));
  private readonly toggle = quietButton("", () => this.swap());
  private readonly root: HTMLElement;

  constructor(
    private readonly view: CellView,
    private readonly page: LivePage,
  ) {
    const checkAll = button("Check all", () => this.check(this.questions, { checked: true }));
    const bar = div("nb-paper-bar nb-control", checkAll, this.renew, this.retry, this.score);
    this.root = div("nb-questions", this.chooser.root, this.list, bar, this.summary);
    view.root.querySelector(".nb-source")!.before(this.root);
    view.root.querySelector(".nb-cell-bar .nb-state")!.after(this.toggle);
    // Caught above the cell, which would take these keys to run itself and move on.
    view.root.parentElement!.addEventListener("keydown", (key) => this.onKey(key), true);
    view.cell.follow(() => this.update());
    // Any other run, as for a hand-in, has marked the drafts too.
    view.cell.listen((change) => {
      if (change === "finish" && this.ownRuns === 0) this.update({ marksDrafts: true });
    });
  }

  private update({ marksDrafts = false } = {}): void {
    const { cell, root } = this.view;
    const leftover = this.page.leftovers.get("practice")?.source;
    const paper = (this.paper = readPaper(cell.source));
    const migrated = !paper && fromReleased(cell.source, cell.original, leftover);
    if (migrated) return cell.edit(migrated);
    // Code that stops being a paper stays code, so the editor never vanishes mid-word.
    if (!paper) this.wantsCode = root.querySelector(".nb-source")!.contains(document.activeElement);
    this.root.hidden = this.wantsCode || !paper;
    this.toggle.hidden = !paper;
    this.toggle.textContent = this.root.hidden ? "Edit as questions" : "Edit as code";
    if (!paper) return;
    this.makeQuestions(paper);
    paper.rows.forEach((row, i) => this.questions[i].show(row, marksDrafts || !row.draft));
    const marks = this.questions.flatMap(({ marking }) => marking ?? []);
    const right = marks.filter(({ verdict }) => verdict === "correct").length;
    const score = marks.length > 0 ? `${right} of ${paper.rows.length} right` : "";
    if (this.score.textContent !== score) this.score.textContent = score;
    this.renew.hidden = !!paper.homework;
    this.retry.hidden = !!paper.homework || !hasMisses(paper);
    this.chooser.show(paper);
    this.summary.replaceChildren(...(paper.homework ? [] : summaryOf(paper)));
  }

  private makeQuestions(paper: Paper): void {
    const asked = questionsOn(paper);
    const made = JSON.stringify([paper.seed, paper.homework, asked.map(({ prompt }) => prompt)]);
    if (made === this.made) return;
    this.made = made;
    this.questions = asked.map((question, i) => {
      const change = (row: PaperRow): void => this.save({ rows: this.paper!.rows.with(i, row) });
      const check = (): void => this.check([this.questions[i]]);
      return new QuestionView(question, i + 1, paper.rows[i], !paper.homework, { change, check });
    });
    this.list.replaceChildren(...this.questions.map(({ root }) => root));
  }

  private check(chosen: QuestionView[], settings: Partial<Paper> = {}): void {
    const rows = this.questions.map((one, i) =>
      chosen.includes(one) ? one.checked() : this.paper!.rows[i],
    );
    this.save({ ...(!this.paper!.homework && settings), rows });
    void this.record();
  }

  private newQuestions(focus?: Focus): void {
    const warning = "Some answers are not checked yet. Discard them, and set new questions?";
    if (this.paper!.rows.some(({ draft }) => draft) && !confirm(warning)) return;
    this.save(nextPaper(this.paper!, focus));
    const [{ root }] = this.questions;
    // Not the box, which would bring up a phone's keyboard over the question.
    root.tabIndex = -1;
    root.focus({ preventScroll: true });
    this.view.root.scrollIntoView({ block: "start" });
    void this.record();
  }

  private save(changes: Partial<Paper>): void {
    const { cell } = this.view;
    cell.edit(writePaper(cell.source, { ...this.paper!, ...changes }));
  }

  /** The page's score and downloads come from the cell's own outputs. */
  private async record(): Promise<void> {
    this.ownRuns++;
    await this.page.runner.run(this.view.cell);
    this.ownRuns--;
  }

  private swap(): void {
    this.wantsCode = !this.root.hidden;
    this.update();
  }

  private onKey(event: KeyboardEvent): void {
    const question = this.questions.find(({ root }) => root.contains(event.target as Node));
    if (!question || !isRunKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    this.check([question]);
  }
}
