import { InputError } from "../../errors.js";
import type { TextExercise } from "../../marking/exercise.js";
import type { Notebook } from "../../notebook/types.js";
import { copyIn } from "../copies.js";
import type { Master, Source } from "../master.js";
import { questionsOf, type Question } from "../questions.js";
import { Machine } from "../sandbox/machine.js";
import { Stopped, within } from "../sandbox/time-limit.js";
import { studentsCopy } from "../students-copy.js";
import { isAnotherHomework } from "./another-homework.js";
import { markCode } from "./code.js";
import { notAttempted, notMarked, type Finding } from "./finding.js";
import { notebookIn } from "./notebook-in.js";
import type { Setting } from "./setting.js";
import { markWritten, writtenFor } from "./text.js";
import { withSavedResults, withUnmarked } from "./unmarked.js";
import { workIn } from "./work.js";

export interface Job {
  file: string;
  bytes: Uint8Array;
  copy?: string;
}

/** A finding for each of the master's questions, or why the file has none. */
export type Marked = { findings: Finding[] } | { problem: string };

/** Marks hand-ins against one master, one at a time. */
export class Marker {
  private readonly given: Notebook;

  static async of(master: Master, { seconds, isPartial }: Source): Promise<Marker> {
    return new Marker(master, await questionsOf(master), seconds, isPartial, await Machine.start());
  }

  private constructor(
    private readonly master: Master,
    readonly questions: Question[],
    /** The limit for one question. */
    private readonly seconds: number,
    private readonly isPartial: boolean | undefined,
    private machine: Machine,
  ) {
    this.given = studentsCopy(master.notebook, master.deeds);
  }

  async mark({ file, bytes, copy }: Job): Promise<Marked> {
    let notebook: Notebook;
    try {
      ({ notebook } = notebookIn(bytes, file));
    } catch (error) {
      if (error instanceof InputError) return { problem: error.message };
      throw error;
    }
    const { master } = this;
    const deeds = await master.deedsIn(copy);
    const questions = this.questions.map((question) => {
      const asked = question.asked && deeds.get(question.cell)!.asked[question.position];
      return { ...question, id: asked?.id ?? question.id, asked };
    });
    const work = workIn(notebook, master, this.given);
    const claimed = copyIn(notebook.cells.map(({ source }) => source).join("\n"));
    const varying = claimed === copy ? [] : master.varying();
    const findings: Finding[] = [];
    for (const question of questions) {
      const finding = await this.findingFor(question, { master, questions, work });
      const isInDoubt = finding.verdict === "wrong" && varying.includes(question.cell as never);
      findings.push(isInDoubt ? notMarked(otherCopy(copy), finding.answer) : finding);
    }
    const shared = this.given.cells.filter(({ id }) =>
      master.notebook.cells.some((cell) => cell.id === id && work.versionOf(cell)),
    );
    const isJudged = findings.some(({ verdict }) => verdict === "correct" || verdict === "wrong");
    if (isAnotherHomework(notebook, this.given, questions, findings)) {
      return { problem: `cannot mark ${file}: it looks like another homework` };
    }
    if (!isJudged && 2 * shared.length < this.given.cells.length) {
      return { problem: `cannot mark ${file}: it is not a copy of this notebook` };
    }
    const given = claimed ? studentsCopy(master.notebook, master.deeds, claimed) : this.given;
    const doubted = withSavedResults(findings, questions, notebook);
    return { findings: withUnmarked(doubted, questions, notebook, given) };
  }

  private async findingFor(question: Question, rest: Omit<Setting, "machine">): Promise<Finding> {
    const { cell, asked } = question;
    const source = rest.work.versionOf(cell)?.source;
    if (question.java) return notAttempted(`No ${question.java.path} was handed in.`);
    if (!asked) {
      const isOpen = !source?.trim() || source.trim() === cell.source.trim();
      return isOpen ? notAttempted() : notMarked("This answer is for a person to read.", source);
    }
    if (this.machine.isBroken) this.machine = await Machine.start();
    const setting = { ...rest, machine: this.machine, isPartial: this.isPartial };
    try {
      if (asked.exercise.takes !== "text") {
        return within(this.seconds, () => markCode(question, setting));
      }
      const exercise: TextExercise = asked.exercise;
      const written = within(this.seconds, () => writtenFor(question, setting));
      const finding = Array.isArray(written) ? await markWritten(written, exercise) : written;
      return { ...finding, question: exercise.question ?? exercise.title };
    } catch (error) {
      // Their code can make the sandbox say anything, and a judge may fail on that.
      const reason = error instanceof Stopped ? error.message : "it disturbed the check";
      return notMarked(`It was stopped, as ${reason}.`, source);
    }
  }
}

function otherCopy(copy: string | undefined): string {
  return copy
    ? "This is not the copy that was made for this student, so its questions may differ."
    : "This copy has questions of its own. They need the --roster and --secret that it was assigned with.";
}
