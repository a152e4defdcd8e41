// Marks the Java files of a hand-in, for the questions that a master sets with checkJava.
import { basename, dirname, resolve } from "node:path";
import { counted, listed } from "../../document/wording.js";
import { Failure, InputError } from "../../errors.js";
import { attemptsIn } from "../../java/check.js";
import type { Jvm } from "../../java/jvm.js";
import { markAttempt, type Attempt, type Marked } from "../../java/mark.js";
import { questionAt } from "../../java/questions.js";
import {
  among,
  inFolder,
  readSource,
  sourceOf,
  starterPath,
  type Source,
} from "../../java/sources.js";
import type { JavaQuestion } from "../../topics/java.js";
import type { Upload } from "../class/hand-ins.js";
import type { MarkOthers } from "../class/mark-hand-in.js";
import { notMarked, type Finding } from "../marker/finding.js";
import type { Heading } from "../marker/threads.js";
import { answerInComments, findingFor, type Version } from "./findings.js";
import { Jvms } from "./jvms.js";
import { isJava } from "./zip.js";

/** A file that the master sets. */
interface Task {
  question: JavaQuestion;
  headings: Heading[];
  /** The classes that the course gives, as the master has them. */
  given: Source[];
}

type Read = Map<Upload, { source: Source; attempts: Attempt[] }>;

/** Only the limit for a whole file stops a run. */
const RUN_SECONDS = 1_000_000;
const NOT_RUN = "Java is run only with --java.";

export class JavaMarker {
  private readonly jvms: Jvms;
  private readonly tasks: Task[] = [];
  private questions: Heading[] = [];
  private unrun = 0;

  constructor(
    private readonly master: string,
    private readonly options: { java?: boolean; partial?: boolean; timeout: number },
  ) {
    this.jvms = new Jvms(options.timeout);
  }

  /** With --java, a missing JDK is found here, before anything is marked. */
  async for(questions: Heading[]): Promise<MarkOthers> {
    this.questions = questions;
    if (!this.options.java) return async (files) => this.list(files);
    const paths = new Set(questions.flatMap(({ java }) => java?.path ?? []));
    if (paths.size === 0) throw new InputError(`${this.master} sets no Java. ${this.advice()}`);
    await this.jvms.use(async (jvm) => {
      await jvm.outline("");
      for (const path of paths) this.tasks.push(await this.taskAt(jvm, path));
    });
    return (files) => this.mark(files);
  }

  news(): string[] {
    return this.unrun > 0 ? [`Not run: ${counted(this.unrun, "Java file")}. ${this.advice()}`] : [];
  }

  close(): Promise<void> {
    return this.jvms.close();
  }

  private advice(): string {
    return this.questions.some(({ java }) => java)
      ? "Add --java to mark Java files."
      : 'To mark Java files, put a line such as checkJava("MyQueue.java") in an exercise cell, and add --java.';
  }

  private async taskAt(jvm: Jvm, path: string): Promise<Task> {
    const question = questionAt(path)!;
    const folder = dirname(this.master);
    const given: Source[] = [];
    for (const name of question.given ?? []) {
      const source =
        (await inFolder(jvm, resolve(folder, dirname(path)))(name)) ??
        (await inFolder(jvm, folder)(name)) ??
        (await readSource(jvm, starterPath(name)));
      given.push({ ...source, isTrusted: true });
    }
    return { question, given, headings: this.questions.filter(({ java }) => java?.path === path) };
  }

  private list(files: Upload[]): Awaited<ReturnType<MarkOthers>> {
    const unrun = files.filter(isJava);
    this.unrun += unrun.length;
    const problems = new Map(
      files.map((one) => [one, isJava(one) ? `${one.file} was not run. ${this.advice()}` : ""]),
    );
    const set = unrun.length > 0 ? this.questions.filter(({ java }) => java) : [];
    const fallbacks = new Map(set.map(({ id }) => [id, notMarked(NOT_RUN)]));
    return { findings: new Map(), problems, fallbacks };
  }

  private async mark(files: Upload[]): ReturnType<MarkOthers> {
    const problems = new Map(files.map((file) => [file, ""]));
    const read: Read = new Map();
    for (const file of files.filter((one) => isJava(one) || /\.txt$/i.test(one.file))) {
      try {
        read.set(file, await this.jvms.use((jvm) => readUpload(jvm, file)));
      } catch (error) {
        if (!(error instanceof InputError || error instanceof Failure)) throw error;
        if (isJava(file)) problems.set(file, error.message);
      }
    }

    const findings = new Map<string, Finding>();
    const fallbacks = new Map<string, Finding>();
    const used = new Set<string>();
    for (const task of this.tasks) {
      const versions = await this.versionsFor(task, read);
      for (const { marked } of versions) for (const { path } of marked.sources) used.add(path);
      if (versions.length === 0) continue;
      for (const { id, java } of task.headings) findings.set(id, findingFor(java!.part, versions));
    }
    const given = this.tasks.flatMap(({ question }) => question.given ?? []);
    const sought = listed(
      this.tasks.map(({ question }) => question.className),
      "or",
    );
    for (const [file, { source }] of read) {
      const { classes } = source.outline;
      const isGiven = classes.length > 0 && classes.every(({ name }) => given.includes(name));
      if (isGiven || used.has(file.file)) problems.delete(file);
      else if (isJava(file)) problems.set(file, `cannot mark ${file.file}: it has no ${sought}`);
    }
    const sources = [...read].flatMap(([file, { source }]) => (problems.has(file) ? [] : source));
    const aside = answerInComments(sources);
    for (const { id, java } of aside ? this.questions : []) if (!java) fallbacks.set(id, aside!);
    return { findings, problems, fallbacks };
  }

  /** Their files that answer a task, earliest first, each marked. */
  private async versionsFor({ question, given }: Task, read: Read): Promise<Version[]> {
    const all = [...read].flatMap(([file, { attempts }]) =>
      attempts.filter((one) => one.question === question).map((attempt) => ({ file, attempt })),
    );
    const confirmed = all.filter(({ file }) => file.isConfirmed);
    const named = all.filter(({ attempt }) => attempt.theirs.name === question.className);
    const theirs = [...read.values()].map(({ source }) => source);
    const find = among([...theirs, ...given]);
    const versions: Version[] = [];
    for (const { file, attempt } of [confirmed, named, all].find((some) => some.length > 0) ?? []) {
      const marked = await this.run({ ...attempt, find, isHandedIn: true });
      versions.push({ file, marked });
    }
    return versions;
  }

  private async run(attempt: Attempt): Promise<Marked> {
    const { question, source } = attempt;
    const refused = (message: string): Marked => ({
      ...{ path: source.path, notes: [], sample: [], sources: [source] },
      parts: question.ids.map((id) => ({
        id,
        title: "",
        marking: { verdict: "unreadable", message },
      })),
    });
    const guard = { seconds: RUN_SECONDS, isPartial: this.options.partial };
    try {
      const marked = await this.jvms.use(
        (jvm) => markAttempt(jvm, attempt, guard),
        ({ trouble }) => trouble,
      );
      if (marked.trouble === "slow")
        return refused("It was stopped, as a run stood still for too long.");
      for (const { path, outline, isTrusted } of marked.sources) {
        const own = outline.classes.find(({ name }) => question.given?.includes(name));
        if (own && !isTrusted)
          return refused(
            `${basename(path)} has a ${own.name} of its own, where the course's must be used.`,
          );
      }
      return marked;
    } catch (error) {
      if (error instanceof Failure) return refused(error.message);
      throw error;
    }
  }
}

async function readUpload(
  jvm: Jvm,
  file: Upload,
): Promise<{ source: Source; attempts: Attempt[] }> {
  const source = await sourceOf(jvm, file.file, await file.read());
  return { source, attempts: await attemptsIn(jvm, source, among([])) };
}
