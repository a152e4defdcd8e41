import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Answer } from "../document/model.js";
import { listed } from "../document/wording.js";
import { InputError } from "../errors.js";
import { expandPatterns } from "../files/patterns.js";
import type { JavaClass, JavaQuestion } from "../topics/java.js";
import { Jvm } from "./jvm.js";
import { markAttempt, type Attempt } from "./mark.js";
import { questions } from "./questions.js";
import { reportOn, type Checked } from "./report.js";
import {
  among,
  inClass,
  inFolder,
  readSource,
  sourceOf,
  type Finder,
  type Source,
} from "./sources.js";

/** For `checkJava`. In a page, in-a-page.ts stands in for this file. */
export async function javaReport(args: string[]): Promise<Answer> {
  return reportOn(await checkFiles(await filesIn(args)));
}

/** The files that arguments name. A folder stands for its .java files. */
export async function filesIn(args: string[]): Promise<string[]> {
  const paths = (await expandPatterns(args)).flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    const names = readdirSync(path).filter((name) => /^[^.].*\.java$/.test(name));
    if (names.length === 0) throw new InputError(`The folder ${path} has no .java files.`);
    return names.sort().map((name) => join(path, name));
  });
  return [...new Set(paths)];
}

/** Files from a zip that belong together, such as one student's. */
export type Bundle = { path: string; bytes: Uint8Array }[];

export async function checkFiles(files: (string | Bundle)[]): Promise<Checked> {
  const jvm = new Jvm();
  try {
    return await checkWith(jvm, files);
  } finally {
    await jvm.close();
  }
}

export async function checkWith(jvm: Jvm, files: (string | Bundle)[]): Promise<Checked> {
  const attempts: Attempt[] = [];
  const others: string[] = [];
  for (const given of files) {
    const isPath = typeof given === "string";
    const sources = isPath ? [await readSource(jvm, given)] : [];
    for (const { path, bytes } of isPath ? [] : given)
      sources.push(await sourceOf(jvm, path, bytes));
    const find = isPath ? inFolder(jvm, dirname(given)) : among(sources);
    for (const source of sources) {
      const found = await attemptsIn(jvm, source, find);
      attempts.push(...found.map((attempt) => ({ ...attempt, isHandedIn: !isPath })));
      if (found.length === 0) others.push(source.path);
    }
  }
  if (attempts.length === 0) {
    const sought = questions.map(
      ({ className, signatures }) => `${className} (${methodsOf(signatures).join(", ")})`,
    );
    throw new InputError(
      `There is no answer to check in ${listed(others, "or")}. The check looks for the class or the methods of ${listed(sought, "or")}.`,
    );
  }
  const marked = [];
  for (const attempt of attempts) marked.push(await markAttempt(jvm, attempt));
  return { marked, others };
}

export async function attemptsIn(jvm: Jvm, whole: Source, find: Finder): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  const isBare = whole.outline.classes.length === 0;
  for (const question of questions) {
    const source = isBare ? await inClass(jvm, whole, question.className) : whole;
    const theirs = classFor(question, source, isBare);
    if (theirs)
      attempts.push({ question, theirs, find, source: question.isOnPaper ? source : whole });
  }
  return attempts;
}

/** The class with most of the question's methods. The handout's name for it settles a tie, or serves for some. */
function classFor(
  question: JavaQuestion,
  { path, outline }: Source,
  isBare: boolean,
): JavaClass | undefined {
  const { className, signatures, isOnPaper } = question;
  const wanted = methodsOf(signatures);
  const needed = isOnPaper ? 1 : wanted.length;
  const fit = ({ name, methods, isInterface }: JavaClass): number => {
    const has = wanted.filter((one) =>
      methods.some(({ name }) => (isOnPaper ? name.startsWith(one) : name === one)),
    );
    if (isInterface) return 0;
    if (isOnPaper) return has.length;
    const isNamed = !isBare && name === className;
    const isInItsFile = basename(path) === `${className}.java`;
    // A stack has a queue's methods, so those alone do not make it an answer.
    if (/stack/i.test(name) && !/queue/i.test(name)) return 0;
    return has.length + (isNamed ? needed + 0.5 : isInItsFile ? needed - 1 : 0);
  };
  return outline.classes.filter((one) => fit(one) >= needed).sort((a, b) => fit(b) - fit(a))[0];
}

function methodsOf(signatures: JavaQuestion["signatures"]): string[] {
  return Object.keys(signatures).filter((name) => name !== "new");
}
