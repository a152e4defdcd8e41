import { fingerprint } from "../../cells/fingerprint.js";
import { button } from "../../page/dom.js";
import { startAnswering } from "./answering/start.js";
import type { LiveCell } from "./cell.js";
import { findEarlierWork } from "./earlier-work.js";
import { Files } from "./files.js";
import { keepEdits } from "./keep-edits.js";
import { Notes } from "./notes.js";
import { ownCellActions } from "./own-cells.js";
import { editorPack } from "./packs.js";
import type { PageData } from "./page-data.js";
import { Slots } from "./questions.js";
import { Runner } from "./runner.js";
import { shelfOf } from "./storage.js";
import { type Edit, EditStore } from "./store.js";
import { trackProgress } from "./track-progress.js";
import type { CellView } from "./view/cell.js";
import { CellViews } from "./view/cells.js";
import { showLeftovers } from "./view/leftovers.js";
import { Toolbar } from "./view/toolbar.js";
import { Work } from "./work.js";

/** Joins the cells, the runner, the storage and the toolbar. Making one runs nothing. */
export class LivePage {
  private readonly work: Work;
  private readonly views: CellViews;
  private readonly runner: Runner;
  private readonly store: EditStore;
  private readonly toolbar: Toolbar;
  private readonly leftovers: Map<string, Edit>;
  private readonly notes: Notes;
  private readonly files: Files;

  constructor(data: PageData) {
    const shelf = shelfOf(data.identity, document.title);
    const content = fingerprint(data.notebook.cells.map(({ id, source }) => [id, source]));
    const stamp = { name: data.name, path: location.pathname, content };
    const work = (this.work = new Work(data, (source) => editorPack().namesIn(source)));
    this.runner = new Runner(work);
    this.store = new EditStore(shelf, stamp, new Slots(data.notebook));
    const toolbar = (this.toolbar = new Toolbar({
      runAll: () => void this.runAll(),
      stop: () => this.runner.stop(),
      reset: () => this.reset(),
      open: (file) => void files.open(file),
      downloadNotebook: () => files.downloadNotebook(),
      downloadAnswers: () => files.downloadAnswers(),
      downloadHandIn: () => void files.downloadHandIn(),
    }));
    this.runner.onChange = () => this.showActivity();
    this.store.onProblem = (problem) => toolbar.warn(problem);
    this.leftovers = keepEdits(work, this.store);
    showLeftovers(this.leftovers);
    this.views = new CellViews(work, {
      run: (view, { movesOn }) => void this.run(view, movesOn),
      step: (cell) => this.runner.step(cell),
      restore: (cell) => this.restore(cell),
      names: ({ id }) => work.graph.namesFor(work.graph.node(id)),
      ...ownCellActions({
        work,
        toolbar,
        set: (id, edit) => this.set(id, edit),
        focus: (cell) => {
          this.views.of(cell).resume();
          bringIntoView(this.views.of(cell).root);
        },
      }),
    });
    const notes = (this.notes = new Notes(shelf));
    const files = (this.files = new Files({
      ...{ data, work, notes, toolbar, leftovers: this.leftovers },
      runAll: () => this.runAll(),
      replaceWork: (edits) => this.replaceWork(edits),
    }));
    findEarlierWork({
      ...{ data, shelf, stamp, notes, toolbar, edits: this.store.read() },
      take: (found, label) => files.take(found, label),
    });
    startAnswering(this.views.code, this.leftovers, (cell) => this.runner.run(cell));
    trackProgress(work, data.notebook, notes, toolbar);
  }

  private async run(view: CellView, movesOn: boolean): Promise<void> {
    const below = this.views.code.slice(this.views.code.indexOf(view) + 1);
    const next = movesOn ? below.find(({ isFolded }) => !isFolded) : undefined;
    next?.select();
    const endWatch = watchReader();
    const isDone = await this.runner.run(view.cell);
    const hasMoved = endWatch();
    if (!isDone) return this.toolbar.say("Stopped");
    const { graph } = this.work;
    const node = graph.node(view.cell.id);
    const needs = node ? graph.needsOf(node).map(({ id }) => id) : [];
    this.reportFailure(this.views.code.filter(({ cell }) => needs.includes(cell.id)));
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
    if (isDone) this.reportFailure(this.views.code);
    else this.toolbar.say("Stopped");
    if (isDone) this.toolbar.speak("All cells ran.");
    return isDone;
  }

  private reportFailure(views: CellView[]): void {
    const failed = views.find(({ cell }) => cell.hasFailed && !cell.hasTag("raises-exception"));
    if (failed)
      this.toolbar.say(button("Show the cell that failed", () => failed.reveal(), "nb-quiet"));
  }

  private showActivity(): void {
    const { current, isBusy } = this.runner;
    const cells = this.work.cells.filter(({ isCode }) => isCode);
    this.toolbar.setBusy(isBusy);
    if (!isBusy) this.toolbar.say();
    else if (current)
      this.toolbar.say(`Running cell ${cells.indexOf(current) + 1} of ${cells.length}…`);
  }

  private set(id: string, edit?: Edit): void {
    if (this.work.cell(id)?.activity === "running") this.runner.stop();
    this.store.write(id, edit);
    if (!this.work.load(id, edit)) this.leftovers.set(id, edit!);
  }

  private restore(cell: LiveCell): void {
    if (confirm("Discard your edit, and restore this cell's original?")) this.set(cell.id);
  }

  private replaceWork(edits: Map<string, Edit>): void {
    this.runner.stop();
    for (const { id } of this.work.cells) if (!edits.has(id)) this.set(id);
    for (const [id, edit] of edits) this.set(id, edit);
    showLeftovers(this.leftovers);
  }

  private reset(): void {
    if (!confirm("Reset this notebook? Your name and all your edits to it will be discarded."))
      return;
    for (const id of this.leftovers.keys()) this.store.write(id);
    this.leftovers.clear();
    this.replaceWork(new Map());
    this.files.setName("");
    this.notes.set("declined");
    this.toolbar.say();
    this.toolbar.dismiss();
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
