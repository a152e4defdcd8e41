// Steps through a cell in a page. The first run of the cell finds which trial of each check is
// worth seeing. The second records it, after the same trials, as their code may keep a memory.
import { hooks } from "../../cells/hooks.js";
import type { CodeExercise } from "../exercise.js";
import { markRuns, overseer, type CodeCheck } from "../mark-attempt.js";
import type { Marking } from "../marking.js";
import { probe } from "../probe.js";
import { Recorder, type Rules } from "../recorder.js";
import { USUAL_WORK, type Outcome, type Run, type Trial } from "../run.js";
import { failureOf, swap, watchWith } from "../runner.js";
import type { Setting } from "./film.js";
import type { Recording } from "./recording.js";
import { StepRecorder } from "./step-recorder.js";

/** Enough to show how a method works, and little enough to follow. */
const EXAMPLE_WORK = 80;
export const NO_RULES: Rules = { solvers: [], isWorkedAnswer: () => false };

interface Choice {
  marking: Marking;
  /** As far as the one to record. */
  trials: Trial[];
  /** That one's run, if it shows the fault. */
  failed?: Run;
}

/** The cell's failed checks, then the cell itself, then an example from each other check. */
export async function recordCell(
  runCell: () => Promise<unknown>,
  settingOf: (exercise?: CodeExercise<unknown>) => Setting,
): Promise<Recording[]> {
  const choices: Choice[] = [];
  const trial = { input: undefined, seconds: Infinity };
  const recorder = new StepRecorder(trial, NO_RULES, settingOf());
  const outcome = await watched(runCell, recorder, (check) => {
    choices.push(choose(check));
    return choices.at(-1)!.marking;
  });
  const cell = recorder.recording("The whole cell", outcome);
  if (choices.length === 0) return [cell];

  const [failures, examples]: Recording[][] = [[], []];
  await watched(runCell, new Recorder(trial, NO_RULES), (check) => {
    const choice = choices.shift() ?? choose(check);
    (choice.failed ? failures : examples).push(record(check, choice, settingOf(check.exercise)));
    return choice.marking;
  });
  const doesMore = cell.calls.length > 1 || cell.fault;
  const all = [...failures, ...(doesMore ? [cell] : []), ...examples];
  const playable = all.filter(({ steps }) => steps.length > 0);
  return playable.length > 0 ? playable : [cell];
}

async function watched(
  runCell: () => Promise<unknown>,
  recorder: Recorder,
  oversee: (check: CodeCheck) => Marking,
): Promise<Outcome> {
  // What a judge does between its trials, such as running a teacher's solution, is not the cell's.
  const now = (check: CodeCheck): Marking => {
    const undo = [swap(hooks, { enter: undefined }), swap(probe, { now: undefined })];
    try {
      return oversee(check);
    } finally {
      for (const step of undo) step();
    }
  };
  const undo = [watchWith(recorder), swap(overseer, { now })];
  const outcome = await runCell().then((): Outcome => ({ kind: "value", value: null }), failureOf);
  for (const step of undo) step();
  return recorder.stopped ?? outcome;
}

function choose({ exercise, name, runner }: CodeCheck): Choice {
  const [trials, runs]: [Trial[], Run[]] = [[], []];
  const marking = markRuns(exercise, name, {
    sites: runner.sites,
    run(trial) {
      trials.push(trial);
      runs.push(runner.run(trial));
      return runs.at(-1)!;
    },
  });
  const failed = runs.find(({ events }) => events === marking.run?.events);
  const distance = ({ work }: Run): number => Math.abs(Math.log((work + 1) / EXAMPLE_WORK));
  // Calls that are answered from memory would be missing from the tree.
  const whole = runs.filter((_, i) => i === 0 || !trials[i].remember);
  const run =
    failed ?? whole.reduce((best, next) => (distance(next) < distance(best) ? next : best));
  return { marking, trials: trials.slice(0, runs.indexOf(run) + 1), failed };
}

function record(
  { exercise, name, runner }: CodeCheck,
  choice: Choice,
  setting: Setting,
): Recording {
  const { marking, trials, failed } = choice;
  for (const trial of trials.slice(0, -1)) runner.run(trial);
  const ends = failed?.outcome.kind === "value" || failed?.outcome.kind === "error";
  const { moment, culprit } = marking;
  const end = ends ? failed.work : undefined;
  // Steps are slower than a check, so a run that has no end need not be waited for again.
  const limit = failed && !ends ? { work: (moment ?? 0) + USUAL_WORK / 10 } : {};
  const trial = { ...trials.at(-1)!, seconds: Infinity, ...limit };
  const recorder = new StepRecorder(trial, runner.rules, { ...setting, moment, end, culprit });
  const { outcome } = runner.run(trial, recorder);
  const title = exercise.call(trial.input, name || "yourFunction");
  return recorder.recording(title, outcome, failed && marking.message);
}
