import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, faster, inTurn, within } from "./compare.js";
import { earlier } from "./options.js";
import { execute, root, scratch, workbook, workbookScript } from "./programs.js";

const [folder, site] = [join(scratch, "work", "notebooks"), join(scratch, "site")];
cpSync(join(root, "notebooks"), folder, { recursive: true });
const names = notebooksIn(folder);
const paths = names.map((name) => join(folder, name));
const env = { JUPYTER_DATA_DIR: join(scratch, "jupyter") };

export const rows = {
  async "`build --force`, lessons seen before, beside `nbconvert --execute`"() {
    const { forced, peer } = await builds();
    return faster({ ours: forced, peer }, 3.5);
  },

  async "`build`, nothing changed, beside the same"() {
    const { unchanged, peer } = await builds();
    return faster({ ours: unchanged, peer }, 20);
  },

  async "`build`, Hanoi changed, beside a full build"() {
    const { edited, forced } = await builds();
    return { ...faster({ ours: edited, peer: forced }, 1), goal: "only it runs" };
  },

  ...(earlier && {
    "A first `build`, with an empty cache, beside the earlier release": async () =>
      within(await inTurn({ ours: firstBuild(root), peer: firstBuild(earlier) }, 3), 1),
  }),

  "`export`, beside `nbconvert`": async () => {
    const ours = writingPages((pages) => workbook("export", ...paths, "--output-dir", pages));
    return faster(await compare(ours, await nbconvert(), 3), 5);
  },
};

let buildTimes;

/** One series for three rows. A first build fills the cache, which nbconvert's kernels use too. */
function builds() {
  return (buildTimes ??= (async () => {
    const forced = build(names.length, "--force");
    await forced.run();
    const edited = { ...build(1), prepare: editHanoi };
    return inTurn({ forced, unchanged: build(0), edited, peer: await nbconvert("--execute") }, 3);
  })());
}

function editHanoi() {
  const path = join(folder, "02-towers-of-hanoi.ipynb");
  const notebook = JSON.parse(readFileSync(path, "utf8"));
  notebook.cells.findLast((cell) => cell.cell_type === "code").source.push("\n// Edited");
  writeFileSync(path, JSON.stringify(notebook));
}

/** Both build the earlier release's lessons, since it cannot run later ones. */
function firstBuild(release) {
  const lessons = join(scratch, "earlier", "notebooks");
  cpSync(join(earlier, "notebooks"), lessons, { recursive: true });
  const command = [join(release, "dist", "workbook.js"), "build", lessons, "--output-dir"];
  return {
    prepare: () => mkdtempSync(join(scratch, "first-")),
    async run(home) {
      await execute(process.execPath, [...command, join(home, "site")], {
        env: { XDG_CACHE_HOME: home },
      });
      return join(home, "site");
    },
    check: (pages) => checkPages(pages, notebooksIn(lessons)),
  };
}

function notebooksIn(lessons) {
  return readdirSync(lessons).filter((name) => name.endsWith(".ipynb"));
}

function build(expectedRuns, ...flags) {
  return {
    run: () => workbook("build", folder, "--output-dir", site, ...flags),
    check({ stderr }) {
      assert.equal(stderr.match(/^Ran /gm)?.length ?? 0, expectedRuns, stderr);
      checkPages(site);
    },
  };
}

async function nbconvert(...flags) {
  await execute(process.execPath, [workbookScript, "kernel", "install"], { env });
  const jupyter = process.env.WORKBOOK_JUPYTER || "jupyter";
  return writingPages((pages) =>
    execute(jupyter, ["nbconvert", "--to", "html", ...flags, "--output-dir", pages, ...paths], {
      env,
    }),
  );
}

function writingPages(write) {
  const pages = join(scratch, "pages");
  return {
    prepare: () => rmSync(pages, { recursive: true, force: true }),
    run: () => write(pages),
    check: () => checkPages(pages),
  };
}

function checkPages(pages, notebooks = names) {
  const textOf = (name) => readFileSync(join(pages, name.replace(".ipynb", ".html")), "utf8");
  for (const name of notebooks) assert.match(textOf(name), /not attempted yet/);
  assert.match(textOf("06-knights-tour.ipynb"), /304 tours start/);
}
