import { fingerprint } from "../../cells/fingerprint.js";
import { quietButton } from "../../page/dom.js";
import { startAnswering } from "./answering/start.js";
import type { LiveCell } from "./cell.js";
import { findEarlierWork } from "./earlier-work.js";
import { Files } from "./files.js";
import { keepEdits } from "./keep-edits.js";
import { Notes } from "./notes.js";
import { OwnCells } from "./own-cells.js";
import { editorPack } from "./packs.js";
import type { PageData } from "./page-data.js";
import { Slots } from "./questions.js";
import { Runner } from "./runner.js";
import { shelfOf, type Shelf } from "./storage.js";
import { EditStore, type Edit, type Stamp } from "./store.js";
import { trackProgress } from "./track-progress.js";
import type { CellView } from "./view/cell.js";
import { CellViews } from "./view/cells.js";
import { showLeftovers } from "./view/leftovers.js";
import { Toolbar } from "./view/toolbar.js";
import { Work } from "./work.js";

/** Joins the cells, the runner, the storage and the toolbar. Making one runs nothing. */
export class LivePage {
  readonly shelf: Shelf;
  readonly stamp: Stamp;
  readonly work: Work;
  readonly runner: Runner;
  readonly store: EditStore;
  readonly notes: Notes;
  readonly toolbar = new Toolbar(this);
  readonly ownCells = new OwnCells(this);
  /** The edits to cells that the page no longer has. */
  readonly leftovers: Map<string, Edit>;
  readonly views: CellViews;
  readonly files: Files;

  constructor(readonly data: PageData) {
    const content = fingerprint(data.notebook.cells.map(({ id, source }) => [id, source]));
    this.shelf = shelfOf(data.identity, document.title);
    this.stamp = { name: data.name, path: location.pathname, content };
    this.work = new Work(data, (source) => editorPack().namesIn(source));
    this.runner = new Runner(this.work);
    this.runner.onChange = () => this.showActivity();
    this.store = new EditStore(this.shelf, this.stamp, new Slots(data.notebook));
    this.store.onProblem = (problem) => this.toolbar.warn(problem);
    this.notes = new Notes(this.shelf);
    this.leftovers = keepEdits(this.work, this.store);
    showLeftovers(this.leftovers);
    this.views = new CellViews(this);
    this.files = new Files(this);
    findEarlierWork(this);
    startAnswering(this);
    trackProgress(this);
  }

  async run(view: CellView, { movesOn }: { movesOn: boolean }): Promise<void> {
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

  async runAll(): Promise<boolean> {
    const isDone = await this.runner.runAll();
    if (isDone) this.reportFailure(this.views.code);
    else this.toolbar.say("Stopped");
    if (isDone) this.toolbar.speak("All cells ran.");
    return isDone;
  }

  private reportFailure(views: CellView[]): void {
    const failed = views.find(({ cell }) => cell.hasFailed && !cell.hasTag("raises-exception"));
    if (failed) this.toolbar.say(quietButton("Show the cell that failed", () => failed.reveal()));
  }

  private showActivity(): void {
    const { current, isBusy } = this.runner;
    const cells = this.work.cells.filter(({ isCode }) => isCode);
    this.toolbar.setBusy(isBusy);
    if (!isBusy) this.toolbar.say();
    else if (current)
      this.toolbar.say(`Running cell ${cells.indexOf(current) + 1} of ${cells.length}…`);
  }

  focus(id: string): void {
    const view = this.views.of(this.work.cell(id)!);
    view.resume();
    bringIntoView(view.root);
  }

  /** Loads and stores an edit, or with none forgets the cell's. */
  set(id: string, edit?: Edit): void {
    if (this.work.cell(id)?.activity === "running") this.runner.stop();
    this.store.write(id, edit);
    if (!this.work.load(id, edit)) this.leftovers.set(id, edit!);
  }

  restore(cell: LiveCell): void {
    if (confirm("Discard your edit, and restore this cell's original?")) this.set(cell.id);
  }

  replaceWork(edits: Map<string, Edit>): void {
    this.runner.stop();
    for (const { id } of this.work.cells) if (!edits.has(id)) this.set(id);
    for (const [id, edit] of edits) this.set(id, edit);
    showLeftovers(this.leftovers);
  }

  reset(): void {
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
