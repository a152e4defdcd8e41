import { fingerprint } from "../../cells/fingerprint.js";
import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { HandIn } from "../../page/hand-in.js";
import { withFields } from "../../page/identity.js";
import { download } from "../../page/menu.js";
import type { Notebook } from "../../notebook/types.js";
import { stillPage } from "../still-page.js";
import { carried, MOST_BYTES, type Opened, workIn } from "./carried.js";
import type { LiveCell } from "./cell.js";
import { chartsDrawn, handInFile, notebookFile } from "./download.js";
import type { LivePage } from "./live-page.js";
import { answeringPack } from "./packs.js";

/** So many changed cells, or so many characters in them, are worth a reminder. */
const much = { cells: 4, characters: 2_000 };

/** Downloads the work, opens it again, and reminds a reader who has much that is in no file. */
export class Files {
  constructor(private readonly page: LivePage) {
    const { work, notes, toolbar } = page;
    const showName = (): void =>
      void (toolbar.learner.value = String(notes.get("learner").name ?? ""));
    toolbar.learner.addEventListener("input", () => this.setName(toolbar.learner.value));
    notes.watch(showName);
    showName();
    // Not while they type, when it would push the editor down.
    work.listen((cell, change) => change === "finish" && cell.isEdited && this.remind());
    this.remind();
  }

  private get name(): string | undefined {
    return this.page.toolbar.learner.value.trim() || undefined;
  }

  /** The work as every download has it, with the name that was typed. */
  private notebook(): Notebook {
    const { name } = this;
    return withFields(this.page.work.notebook(carried), { work: name && { version: 1, name } });
  }

  private handIn(): HandIn {
    const { name, page } = this;
    return { file: page.data.name, title: document.title, name, notebook: this.notebook() };
  }

  downloadNotebook(): void {
    const { data, leftovers } = this.page;
    const text = notebookFile(this.notebook(), leftovers);
    download(`${data.name}.ipynb`, "application/x-ipynb+json", text);
    this.noteAsKept();
  }

  /** Every cell runs first, so that the results are those of the code that is handed in. */
  async downloadHandIn(): Promise<void> {
    const { data, work, toolbar } = this.page;
    if (!(await this.page.runAll())) return;
    await chartsDrawn();
    const isUnmarked = (cell: LiveCell): boolean =>
      cell.isCode && !cell.hasTag("skip-execution") && (cell.isStale || cell.activity !== "idle");
    if (work.cells.some(isUnmarked)) {
      return toolbar.say("A cell changed while it was being marked. Download again.");
    }
    const text = handInFile(this.handIn());
    download(`${data.name}-hand-in.html`, "text/html", text);
    this.noteAsKept();
  }

  downloadAnswers(): void {
    const text = stillPage(document.title, answeringPack().myAnswers(this.handIn()));
    download(`${this.page.data.name}-answers.html`, "text/html", text);
    this.noteAsKept();
  }

  async open(file: File): Promise<void> {
    const { data, toolbar } = this.page;
    try {
      if (file.size > MOST_BYTES) throw new InputError(`${file.name} is over the limit of 50 MB`);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new InputError(`cannot read ${file.name}: it may be a folder, or have been moved`);
      });
      const opened = workIn(new Uint8Array(bytes), file.name, data.notebook);
      if (this.take(opened, file.name)) this.report(opened, file.name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toolbar.tell(`Nothing was changed: ${error.message.replace(/\.$/, "")}.`);
    }
  }

  /** Puts other work in the place of what is here. False if the reader would rather not. */
  take({ edits, name }: Opened, label: string): boolean {
    const lost = this.edited().filter(({ id, source }) => edits.get(id)?.source !== source);
    const warning = `Open ${label}? It replaces your work here in ${counted(lost.length, "cell")}.`;
    if (lost.length > 0 && !confirm(warning)) return false;
    this.page.replaceWork(edits);
    if (name) this.setName(name);
    return true;
  }

  setName(name: string): void {
    const { notes, toolbar } = this.page;
    if (toolbar.learner.value !== name) toolbar.learner.value = name;
    notes.set("learner", name ? { name } : undefined);
  }

  private report({ passedOver }: Opened, fileName: string): void {
    const { work, toolbar } = this.page;
    this.noteAsKept();
    const isUnmarked = work.cells.some((cell) => cell.isExercise && cell.isStale);
    const words = [
      `Opened ${fileName}, with work in ${counted(this.edited().length, "cell")}.`,
      isUnmarked && "Run all will mark it.",
      passedOver > 0 &&
        `The lesson itself differs in ${counted(passedOver, "cell")}, where this page's version stays.`,
    ];
    toolbar.tell(words.filter(Boolean).join(" "));
  }

  private remind(): void {
    const { cells } = this.page.notes.get("kept");
    const kept = new Set(Array.isArray(cells) ? cells : []);
    const fresh = this.edited().filter(({ source }) => !kept.has(fingerprint(source)));
    const size = fresh.reduce((sum, one) => sum + one.source.length - one.original.length, 0);
    if (fresh.length < much.cells && size < much.characters) return;
    this.page.toolbar.tell(
      "Your latest work is only in this browser, which may clear its storage.",
      ["Download it", () => this.downloadNotebook()],
      ["Later", () => this.noteAsKept()],
    );
  }

  private noteAsKept(): void {
    const cells = this.edited().map(({ source }) => fingerprint(source));
    this.page.notes.set("kept", cells.length > 0 ? { cells } : undefined);
    this.page.toolbar.dismiss();
  }

  private edited(): LiveCell[] {
    return this.page.work.cells.filter(({ isEdited }) => isEdited);
  }
}
