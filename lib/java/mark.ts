// Marks the answer that one file gives to one question.
import type { CodeExercise, Tried } from "../marking/exercise.js";
import { judgingOf, shareOf } from "../marking/judge.js";
import type { Marking } from "../marking/marking.js";
import type { Place, Run, Trial } from "../marking/run.js";
import type { JavaClass, JavaPart, JavaQuestion } from "../topics/java.js";
import { notAllowed, notCompiled, notWatched } from "./compile-errors.js";
import type { Jvm } from "./jvm.js";
import { notesOn } from "./notes.js";
import { JavaRunner, Missing } from "./runner.js";
import { inserted, placeIn, withNeighbours, type Finder, type Source } from "./sources.js";
import { tipFor } from "./tips.js";

/** A class that is meant to answer a question. */
export interface Attempt {
  question: JavaQuestion;
  source: Source;
  theirs: JavaClass;
  /** Where the classes that it uses are. */
  find: Finder;
  /** It is one of many, and its file's name may not be the student's choice. */
  isHandedIn?: boolean;
}

/** For code that is not the user's own. */
export interface Guard {
  /** Each run may take this long, so that a busy machine changes nothing. */
  seconds: number;
  /** Whether wrong code is run on all of its inputs, for part marks. */
  isPartial?: boolean;
}

export interface Marked {
  path: string;
  parts: { id: string; title: string; marking: Marking; inputs?: { right: number; of: number } }[];
  notes: string[];
  /** What the handout's driver would print. */
  sample: string[];
  /** Its file, then those that it uses. */
  sources: Source[];
  trouble?: JavaRunner["trouble"];
}

export async function markAttempt(jvm: Jvm, attempt: Attempt, guard?: Guard): Promise<Marked> {
  const { question, source, theirs } = attempt;
  const { given, watchesStacks, className } = question;
  const sources = await withNeighbours(jvm, source, attempt.find, given);
  const { parts, insertions } = question.read(
    theirs,
    sources.flatMap(({ outline }) => outline.classes),
  );
  const compile = sources.map(({ text }, i) => (i === 0 ? inserted(text, insertions) : text));
  const guarded = guard && sources.flatMap(({ isTrusted }, i) => (isTrusted ? [] : i));
  const {
    errors,
    hookErrors = [],
    identityTests = [],
    tooNew,
    refused,
  } = await jvm.compile({ compile, given, watchesStacks, guarded });
  const refusal = errors
    ? notCompiled(errors, sources, question.lacks)
    : refused
      ? notAllowed(refused, sources)
      : hookErrors.length > 0 && notWatched(hookErrors, sources);

  const runner = new JavaRunner(
    jvm,
    sources,
    {
      driver: `${className}Driver`,
      className: [source.outline.packageName, theirs.path].filter(Boolean).join("."),
    },
    { isAlwaysFresh: question.isCalledOnce, seconds: guard?.seconds },
  );
  const marked: Marked = { path: source.path, parts: [], notes: [], sample: [], sources };
  for (const part of parts) {
    const marking =
      refusal || (await markPart(runner, part, attempt, placeIn(sources, identityTests[0])));
    const share =
      guard?.isPartial &&
      marking.verdict === "wrong" &&
      shareOf(marking, part.exercise as CodeExercise<unknown>);
    const inputs = share ? await runner.serve(share, part.settings) : undefined;
    marked.parts.push({ id: part.id, title: part.exercise.title, marking, inputs });
  }
  const newer = tooNew && { ...tooNew, place: placeIn(sources, tooNew.at) };
  marked.notes = notesOn(attempt, newer, runner.hasPrinted);
  marked.trouble = runner.trouble;
  const hasRun = marked.parts.every(({ marking }) =>
    ["correct", "wrong"].includes(marking.verdict),
  );
  if (hasRun && question.sample && !guard) {
    marked.sample = await runner
      .serve(question.sample() as Generator<Trial, string[], Run>)
      .catch(() => []);
  }
  return marked;
}

async function markPart(
  runner: JavaRunner,
  { exercise, method, settings }: JavaPart,
  attempt: Attempt,
  identityTest: Place | undefined,
): Promise<Marking> {
  const code = exercise as CodeExercise<unknown>;
  const name = code.takes === "class" ? attempt.theirs.name : method!;
  try {
    const marking = await runner.serve(judgingOf(code, name), settings);
    if (marking.verdict !== "wrong" || marking.partial || !marking.run) return marking;
    const tip =
      (await leftOver(runner, marking.run as Tried<unknown>, settings)) ??
      tipFor(marking.run.outcome, identityTest);
    return tip ? { ...marking, message: `${marking.message} Tip: ${tip}` } : marking;
  } catch (error) {
    if (error instanceof Missing) return lacking(error.member, attempt);
    throw error;
  }
}

/** Would the run have gone another way, had it been the first? */
async function leftOver(
  runner: JavaRunner,
  run: Tried<unknown>,
  settings?: object,
): Promise<string | undefined> {
  const [alone] = await runner.run({ input: run.input, keep: ["inside"] }, settings, true);
  const [was, is] = [run, alone].map(({ outcome }) => JSON.stringify(outcome));
  if (alone.outcome.kind !== "value" || was === is) return undefined;
  return "Run alone, this gives something else. A static field is keeping a value from an earlier call, so reset it, or make it a local variable.";
}

function lacking(member: string, { question, theirs }: Attempt): Marking {
  const signature = question.signatures[member];
  if (!signature) {
    const lack =
      member === "new"
        ? `${theirs.name} needs static methods, or a constructor with no parameters`
        : `${question.given?.[0] ?? theirs.name} has no ${member} like the handout's`;
    return { verdict: "unreadable", message: `${lack}, so it could not be run.` };
  }
  const isBegun = ({ name }: { name: string }): boolean =>
    name.toLowerCase().endsWith(member.toLowerCase());
  return {
    verdict: member === "new" || theirs.methods.some(isBegun) ? "unreadable" : "not-attempted",
    code: "lacking",
    message: `The handout asks for ${signature}, with that name and those parameters, and ${theirs.name} does not have it.`,
  };
}
