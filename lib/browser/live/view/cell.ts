import { button, div, element, isRunKey, quietButton } from "../../../page/dom.js";
import type { LiveCell } from "../cell.js";
import type { LivePage } from "../live-page.js";
import { hasResult } from "../outcome.js";
import { AnswerBox } from "./answer-box.js";
import { showOutputs } from "./outputs.js";
import { SourceView } from "./source.js";
import { addStepping } from "./stepping.js";

/** Adds the editor, the buttons and fresh outputs to a cell of the still page. */
export class CellView {
  readonly bar: HTMLElement;
  private readonly source: SourceView;
  private readonly answer?: AnswerBox;
  private readonly state = element("span", { class: "nb-state" });
  private readonly restore: HTMLElement;

  constructor(
    readonly cell: LiveCell,
    readonly root: HTMLElement,
    label: string,
    page: LivePage,
  ) {
    const box = root.querySelector<HTMLElement>(".nb-source")!;
    this.source = new SourceView(cell, box, label, () => page.work.namesFor(cell));
    if (cell.hasTag("written-answer")) this.answer = new AnswerBox(cell, this.source);
    const area = root.querySelector(".nb-outputs");
    if (area) showOutputs(cell, area);

    const run = button("Run", () => void page.run(this, { movesOn: false }), "nb-run");
    const step = addStepping(cell, root, () => page.runner.step(cell));
    this.restore = quietButton("Restore original", () => page.restore(cell));
    this.bar = div(
      "nb-cell-bar nb-control",
      run,
      step,
      this.state,
      this.answer?.toggle,
      this.restore,
      ...page.ownCells.buttonsFor(cell),
    );
    box.after(this.bar);

    // Caught on the way down, before the editor takes it for a new line.
    const onKey = (event: KeyboardEvent): void => {
      if (!isRunKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void page.run(this, { movesOn: event.shiftKey });
    };
    root.addEventListener("keydown", onKey, { capture: true });
    cell.listen((change) => change !== "output" && this.update());
    this.update();
  }

  get isFolded(): boolean {
    return this.bar.closest("details:not([open])") !== null;
  }

  select(): void {
    if (!this.answer?.select()) this.source.select();
  }

  /** Puts the cursor back where the reader was typing. */
  resume(): void {
    if (!this.answer?.select()) this.source.edit();
  }

  /** Unfolds the cell if need be, and brings it into view. */
  reveal(): void {
    while (this.isFolded) this.bar.closest("details:not([open])")!.toggleAttribute("open");
    this.root.scrollIntoView({ block: "nearest" });
    this.select();
  }

  private update(): void {
    const [state, words] = stateOf(this.cell);
    this.root.dataset.state = state;
    this.state.textContent = words;
    if (!this.cell.isEdited && document.activeElement === this.restore) this.select();
    this.restore.hidden = !this.cell.isEdited || !!this.cell.place;
    const { isStale, outputsOf, source, outcome } = this.cell;
    const isUntrue = outputsOf !== source || (isStale && hasResult(outcome));
    this.root.classList.toggle("nb-stale", isUntrue);
  }
}

function stateOf(cell: LiveCell): [state: string, words: string] {
  if (cell.activity === "running") return ["running", "Running…"];
  if (cell.activity === "waiting") return ["waiting", "Waiting for other cells…"];
  const isEdited = cell.outputsOf !== cell.source;
  if (isEdited && cell.isRevised && cell.count === undefined) {
    return ["edited", "Your edit is kept, but the original has changed since you made it"];
  }
  if (isEdited) return ["edited", "Edited, not run yet"];
  if (cell.isOutdated && (cell.outcome.outputs.length > 0 || cell.count !== undefined)) {
    return ["outdated", "A cell that this one needs has changed. Run it again"];
  }
  if (cell.isExercise && cell.hasPassed) return ["passed", "✓ Passed"];
  if (cell.count === undefined && !cell.mark) return ["saved", ""];
  return cell.hasFailed ? ["failed", "Did not finish"] : ["ran", "Ran"];
}
