import { button } from "../../page/dom.js";
import { startAnswering } from "./answering/start.js";
import { LiveCell } from "./cell.js";
import { download } from "../../page/menu.js";
import { chartsDrawn, handInFile, notebookFile } from "./download.js";
import { forgetEdit, keepEdits } from "./keep-edits.js";
import { namesFor } from "./names.js";
import type { PageData } from "./page-data.js";
import { Runner } from "./runner.js";
import { type Edit, EditStore } from "./store.js";
import { CellView } from "./view/cell.js";
import { showLeftovers } from "./view/leftovers.js";
import { Toolbar } from "./view/toolbar.js";

/** Joins the cells, the runner, the storage and the toolbar. Making one runs nothing. */
export class LivePage {
  private readonly cells: LiveCell[];
  private readonly views: CellView[];
  private readonly runner: Runner;
  private readonly store: EditStore;
  private readonly toolbar: Toolbar;
  private readonly leftovers: Map<string, Edit>;
  private readonly leftoversView?: HTMLElement;

  constructor(private readonly data: PageData) {
    const roots = document.querySelectorAll<HTMLElement>(".nb-code:has(.nb-source)");
    this.cells = data.notebook.cells
      .filter((cell) => cell.cell_type === "code")
      .map((cell) => new LiveCell(cell));
    this.runner = new Runner(this.cells);
    this.store = new EditStore({ name: data.name, title: document.title, path: location.pathname });
    this.views = this.cells.map(
      (cell, i) =>
        new CellView(cell, roots[i], i + 1, {
          run: (view, { movesOn }) => void this.run(view, movesOn),
          step: (cell) => this.runner.step(cell),
          restore: (cell) => this.restore(cell),
          names: (cell) => namesFor(cell, this.cells),
        }),
    );
    this.toolbar = new Toolbar({
      runAll: () => void this.runAll(),
      stop: () => this.runner.stop(),
      reset: () => this.reset(),
      downloadNotebook: () => this.downloadNotebook(),
      downloadHandIn: () => void this.downloadHandIn(),
    });
    this.runner.onChange = () => this.showProgress();
    this.store.onProblem = (problem) => this.toolbar.warn(problem);
    for (const cell of this.cells) cell.listen((change) => change !== "output" && this.showScore());
    this.leftovers = keepEdits(this.cells, this.store);
    this.leftoversView = showLeftovers(this.leftovers);
    startAnswering(this.views, this.leftovers, (cell) => this.runner.run(cell));
    this.showScore();
  }

  private async run(view: CellView, movesOn: boolean): Promise<void> {
    const at = this.views.indexOf(view);
    const next = movesOn ? this.views.slice(at + 1).find(({ isFolded }) => !isFolded) : undefined;
    next?.select();
    const endWatch = watchReader();
    const isDone = await this.runner.run(view.cell);
    const hasMoved = endWatch();
    if (!isDone) return this.toolbar.say("Stopped");
    // An attempt at an exercise is expected to fail sometimes, and nothing later needs it.
    this.reportFailure(this.views.slice(0, at).filter(({ cell }) => !cell.isExercise));
    const area = view.root.querySelector<HTMLElement>(".nb-outputs");
    this.toolbar.speak(area?.innerText.trim().slice(0, 300) || "The cell ran.");
    if (hasMoved || this.runner.isBusy) return;
    if (view.cell.needsAnotherTry) {
      if (movesOn) view.resume();
      return bringIntoView(area, view.bar);
    }
    bringIntoView(next?.root, area, view.bar);
  }

  private async runAll(): Promise<boolean> {
    const isDone = await this.runner.runAll();
    if (isDone) this.reportFailure(this.views);
    else this.toolbar.say("Stopped");
    if (isDone) this.toolbar.speak("All cells ran.");
    return isDone;
  }

  private reportFailure(views: CellView[]): void {
    const failed = views.find(({ cell }) => cell.hasFailed && !cell.hasTag("raises-exception"));
    if (failed)
      this.toolbar.say(button("Show the cell that failed", () => failed.reveal(), "nb-quiet"));
  }

  private showProgress(): void {
    const { current, isBusy } = this.runner;
    this.toolbar.setBusy(isBusy);
    if (!isBusy) this.toolbar.say();
    else if (current)
      this.toolbar.say(`Running cell ${this.cells.indexOf(current) + 1} of ${this.cells.length}…`);
  }

  private showScore(): void {
    const exercises = this.cells.filter((cell) => cell.isExercise);
    this.toolbar.setScore(exercises.filter((cell) => cell.hasPassed).length, exercises.length);
  }

  private restore(cell: LiveCell): void {
    if (!confirm("Discard your edit, and restore this cell's original?")) return;
    if (cell.activity === "running") this.runner.stop();
    forgetEdit(cell, this.store);
  }

  private reset(): void {
    if (!confirm("Reset this notebook? All your edits to it will be discarded.")) return;
    this.runner.stop();
    for (const cell of this.cells) forgetEdit(cell, this.store);
    for (const id of this.leftovers.keys()) this.store.write(id);
    this.leftovers.clear();
    this.leftoversView?.remove();
    this.toolbar.say();
  }

  private downloadNotebook(): void {
    const text = notebookFile(this.data.notebook, this.cells, this.leftovers);
    download(`${this.data.name}.ipynb`, "application/x-ipynb+json", text);
  }

  /** Every cell runs first, so that the results are those of the code that is handed in. */
  private async downloadHandIn(): Promise<void> {
    if (!(await this.runAll())) return;
    await chartsDrawn();
    const isStale = (cell: LiveCell): boolean =>
      cell.count !== undefined && cell.outputsOf !== cell.source;
    if (this.cells.some(isStale)) {
      return this.toolbar.say("A cell changed while it was being marked. Download again.");
    }
    const text = handInFile(this.data, this.cells);
    download(`${this.data.name}-hand-in.html`, "text/html", text);
  }
}

/** Shows as much of each as there is room for. The later ones matter more. */
function bringIntoView(...parts: (Element | null | undefined)[]): void {
  for (const part of parts) part?.scrollIntoView({ block: "nearest" });
}

/** Returns a function that says whether the reader has done anything since this call. */
function watchReader(): () => boolean {
  const watch = new AbortController();
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(type, () => watch.abort(), { signal: watch.signal, passive: true });
  }
  return () => {
    const { aborted } = watch.signal;
    watch.abort();
    return aborted;
  };
}
