import { rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { replaceFile } from "../files/replace.js";
import type { Description } from "../page/describe.js";
import { type Navigation, type PageLink, withNavigation } from "../page/navigation.js";
import { type Cache, intactPage, readCache, writeCache } from "./cache.js";
import { askPageBeside, type Chapter, chaptersIn, defaultFolder, indexPage } from "./chapters.js";
import { digest } from "./digest.js";
import type { Index } from "./index-page.js";
import { inputsOf } from "./inputs.js";
import { bringLinkedFiles } from "./linked-files.js";
import { folded } from "./names.js";
import { isForeign, refuseToReplaceForeign } from "./own-pages.js";
import type { Progress } from "./progress.js";
import type { StudentsCopy } from "./rebuild.js";

export interface BuildOptions {
  outputDir: string;
  force?: boolean;
  /** Given when the site is for students: what to publish in each notebook's place. */
  studentsCopy?: StudentsCopy;
  timeout: number;
}

/**
 * Brings a site up to date and returns the path of its index. The kernel and the renderer are
 * loaded only if some notebook has to run.
 */
export async function buildSite(
  given: string | undefined,
  options: BuildOptions,
  progress: Progress,
): Promise<string> {
  const [folder, site] = [given ?? defaultFolder(), options.outputDir];
  const chapters = chaptersIn(folder);
  const cache = readCache(site);
  // A notebook's page that this build is known to have written is replaced even if it is damaged.
  const pages = [indexPage, ...chapters.map(({ page }) => page)];
  for (const page of pages) if (!cache.pages[page]) refuseToReplaceForeign(join(site, page));
  const isForStudents = options.studentsCopy !== undefined;
  const before = JSON.stringify(cache);
  const inputs = inputsOf(folder, site, chapters, cache, isForStudents);
  const current = new Map<Chapter, Buffer>();
  for (const chapter of options.force ? [] : chapters) {
    const entry = cache.pages[chapter.page];
    if (entry?.key !== inputs.keyOf(chapter, entry?.reads ?? [])) continue;
    const page = intactPage(join(site, chapter.page), entry.pageDigest);
    if (page) current.set(chapter, page);
  }

  const stale = chapters.filter((chapter) => !current.has(chapter));
  const rebuild = stale.length > 0 ? await import("./rebuild.js") : undefined;
  const jobs = (await rebuild?.prepare(stale, inputs, options.studentsCopy, options.timeout)) ?? [];
  const descriptionOf = (chapter: Chapter): Description =>
    (jobs.find((job) => job.chapter === chapter) ?? cache.pages[chapter.page]).description;
  const index = indexOf(folder, chapters, descriptionOf);
  if (index.pages.some(({ description }) => description.usesLibrary)) {
    const isTaken = (page: string): boolean =>
      [site, folder].some((at) => isForeign(join(at, page)));
    index.ask = { file: askPageBeside(chapters, isTaken), title: "Ask a question" };
    pages.push(index.ask.file);
  }
  const publish = async (chapter: Chapter, html: string): Promise<Published> => {
    const navigation = navigationOf(index, chapters.indexOf(chapter));
    const page = withNavigation(html, navigation);
    await replaceFile(join(site, chapter.page), page);
    return { navigation, pageDigest: digest(page) };
  };

  try {
    await rebuild?.runAll(jobs, {
      chapters,
      progress,
      timeoutSeconds: options.timeout,
      async onPage({ chapter, description }, html, found) {
        const key = inputs.keyOf(chapter, found.reads);
        cache.pages[chapter.page] = {
          key,
          ...found,
          description,
          ...(await publish(chapter, html)),
        };
        progress.log(`Ran ${chapter.file}`);
      },
    });
    for (const [chapter, page] of current) {
      const entry = cache.pages[chapter.page];
      const navigation = navigationOf(index, chapters.indexOf(chapter));
      if (JSON.stringify(navigation) === JSON.stringify(entry.navigation)) continue;
      Object.assign(entry, await publish(chapter, page.toString()));
    }
    if (options.force) cache.index = cache.ask = undefined;
    await updateFrontPages(site, index, inputs.tool, cache);
    removeOrphans(site, chapters, cache);
    await bringLinkedFiles({ folder, site, chapters, pages }, cache, (line) => progress.log(line));
  } finally {
    progress.clear();
    // After a failure too, so that the notebooks that did finish need not run again.
    if (JSON.stringify(cache) !== before) await writeCache(site, cache);
  }
  if (current.size > 0) progress.log(`Up to date: ${current.size} of ${chapters.length} pages`);
  return resolve(site, indexPage);
}

interface Published {
  navigation: Navigation;
  pageDigest: string;
}

function indexOf(
  folder: string,
  chapters: Chapter[],
  describe: (c: Chapter) => Description,
): Index {
  const pages = chapters.map((chapter) => ({ file: chapter.page, description: describe(chapter) }));
  const { title, description } = pages[0].description.site;
  return { title: title ?? (basename(resolve(folder)) || "Notebooks"), description, pages };
}

function navigationOf({ title, pages, ask }: Index, position: number): Navigation {
  const linkTo = (at: number): PageLink | undefined =>
    pages[at] && { file: pages[at].file, title: pages[at].description.title };
  return {
    home: { file: indexPage, title },
    ask,
    previous: linkTo(position - 1),
    next: linkTo(position + 1),
  };
}

/** The pages that are made from no notebook. */
async function updateFrontPages(
  site: string,
  index: Index,
  tool: string,
  cache: Cache,
): Promise<void> {
  const key = digest(JSON.stringify([tool, index]));
  const update = async (
    name: "index" | "ask",
    file: string,
    render: () => Promise<string>,
  ): Promise<void> => {
    const [path, entry] = [join(site, file), cache[name]];
    if (entry?.key === key && intactPage(path, entry.pageDigest)) return;
    const page = await render();
    await replaceFile(path, page);
    cache[name] = { key, pageDigest: digest(page) };
  };
  await update("index", indexPage, async () =>
    (await import("./index-page.js")).renderIndex(index),
  );
  const { ask, title } = index;
  if (!ask) return;
  await update("ask", ask.file, async () =>
    (await import("./ask-page.js")).renderAskPage(ask, { file: indexPage, title }),
  );
}

/** Deletes the page of a notebook that has gone, unless someone has edited that page. */
function removeOrphans(site: string, chapters: Chapter[], cache: Cache): void {
  for (const [page, { pageDigest }] of Object.entries(cache.pages)) {
    if (chapters.some((chapter) => chapter.page === page)) continue;
    const path = join(site, basename(page));
    // Where names ignore case, the page of a notebook renamed from A to a is this same file.
    const isRewritten = chapters.some((chapter) => folded(chapter.page) === folded(page));
    if (!isRewritten && intactPage(path, pageDigest)) rmSync(path);
    delete cache.pages[page];
  }
}
