import { availableParallelism } from "node:os";
import { dirname, posix } from "node:path";
import { saveCodeCaches } from "../kernel/code-cache.js";
import { runnableLanguage } from "../kernel/language.js";
import { readNotebook } from "../notebook/read.js";
import { tagsOf } from "../notebook/tags.js";
import type { Notebook } from "../notebook/types.js";
import { describeNotebook } from "../page/describe.js";
import { renderPage } from "../page/render-page.js";
import { resultsIn, withExercisesListed } from "../page/results.js";
import type { Chapter } from "./chapters.js";
import { execute, type Settings } from "./execute.js";
import { extrasFor } from "./extras.js";
import type { Summary } from "./index-page.js";
import { type Inputs, linkPrefix, readsOf } from "./inputs.js";
import { canRunInPage, identityOf } from "./live-extras.js";
import { editionOf } from "../browser/live/notes.js";
import { notebookName } from "./names.js";
import type { Progress } from "./progress.js";
import { Turns } from "./turns.js";

/** A notebook that has to run. */
export interface Job {
  chapter: Chapter;
  notebook: Notebook;
  description: Summary;
  reads: string[];
}

export type StudentsCopy = (notebook: Notebook, path: string, seconds: number) => Promise<Notebook>;

export interface Rebuild {
  chapters: Chapter[];
  timeoutSeconds: number;
  progress: Progress;
  /** Takes a page as soon as it is ready, with all that it turned out to depend on. */
  onPage(job: Job, html: string, found: { reads: string[]; links: string[] }): Promise<void>;
}

/** One notebook a core, but not many more than a laptop's memory holds. */
const lanes = Math.min(Math.max(availableParallelism(), 2), 8);

/** Reads the notebooks, so that a bad one is refused before any code runs. */
export async function prepare(
  chapters: Chapter[],
  inputs: Inputs,
  studentsCopy: StudentsCopy | undefined,
  timeoutSeconds: number,
): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const chapter of chapters) {
    // Digests are taken first, so that a file edited during the build counts as changed next time.
    inputs.keyOf(chapter, []);
    let notebook = await readNotebook(chapter.path);
    runnableLanguage(notebook, chapter.path);
    const reads = readsOf(notebook);
    inputs.keyOf(chapter, reads);
    if (studentsCopy) notebook = await studentsCopy(notebook, chapter.path, timeoutSeconds);
    const description = await describeNotebook(notebook, notebookName(chapter.file));
    jobs.push({ chapter, notebook, description, reads });
  }
  return jobs;
}

/** Runs the notebooks side by side. The first failure stops them all. */
export async function runAll(jobs: Job[], rebuild: Rebuild): Promise<void> {
  const { timeoutSeconds, progress } = rebuild;
  const [stop, report] = [new AbortController(), reporter(jobs, progress)];
  const shared = { cores: new Turns(lanes), quiet: new Turns() };
  const kernels = new Turns(2 * lanes);
  const build = async (job: Job): Promise<void> => {
    const settings = { timeoutSeconds, signal: stop.signal, onCell: report(job) };
    try {
      const notebook = await run(job, shared, settings);
      await shared.quiet.during(() => render(job, notebook, rebuild));
    } catch (error) {
      stop.abort(error);
    }
  };
  // Those with least code go last, where they are least likely to leave a core waiting.
  const ordered = jobs.toSorted((a, b) => codeOf(b).join().length - codeOf(a).join().length);
  await Promise.all(ordered.map((job) => kernels.during(() => build(job))));
  stop.signal.throwIfAborted();
}

/**
 * A `timing` cell runs alone: beside no other cell, no starting kernel and no rendering. While it
 * waits for that, another notebook may have its core.
 */
async function run(
  job: Job,
  { cores, quiet }: Record<"cores" | "quiet", Turns>,
  settings: Settings,
): Promise<Notebook> {
  let leaveCore = await cores.take();
  const endStart = await quiet.take();
  try {
    settings.signal?.throwIfAborted();
    return await execute(job.notebook, job.chapter.path, {
      ...settings,
      async aroundCell(cell, runCell) {
        endStart();
        if (!tagsOf(cell).includes("timing")) return quiet.during(runCell);
        leaveCore();
        await quiet.during(runCell, { alone: true });
        leaveCore = await cores.take();
      },
    });
  } finally {
    endStart();
    leaveCore();
  }
}

function codeOf({ notebook }: Job): string[] {
  return notebook.cells.flatMap((cell) => (cell.cell_type === "code" ? [cell.source] : []));
}

async function render(job: Job, notebook: Notebook, rebuild: Rebuild): Promise<void> {
  const { chapters, onPage, progress } = rebuild;
  const [reads, links] = [new Set(job.reads), new Set<string>()];
  const name = notebookName(job.chapter.file);
  const html = await renderPage(notebook, {
    extrasFor,
    warn: (line) => progress.log(line),
    name,
    folder: dirname(job.chapter.path),
    onLink: (path) => links.add(path),
    pageOf(path) {
      const file = posix.normalize(path);
      reads.add(linkPrefix + file);
      return chapters.find((chapter) => chapter.file === file)?.page;
    },
  });
  const total = canRunInPage(notebook) ? resultsIn(withExercisesListed(notebook)).length : 0;
  const identity = identityOf(notebook, name, dirname(job.chapter.path));
  if (total > 0) job.description.exercises = { identity, edition: editionOf(notebook), total };
  await onPage(job, html, { reads: [...reads], links: [...links] });
  saveCodeCaches();
}

/** One bar for the cells of all the notebooks. */
function reporter(jobs: Job[], progress: Progress): (job: Job) => Settings["onCell"] {
  const counts = new Map(jobs.map((job) => [job, [0, codeOf(job).length]]));
  const sum = (column: number): number =>
    [...counts.values()].reduce((total, row) => total + row[column], 0);
  return (job) => (done, total) => {
    counts.set(job, [done, total]);
    progress.update(job.chapter.file, sum(0), sum(1));
  };
}
