import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, faster } from "./compare.js";
import { execute, root, scratch, workbook, workbookScript } from "./programs.js";

const [folder, site] = [join(scratch, "work", "notebooks"), join(scratch, "site")];
cpSync(join(root, "notebooks"), folder, { recursive: true });
const names = readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const paths = names.map((name) => join(folder, name));
const env = { JUPYTER_DATA_DIR: join(scratch, "jupyter") };

export const rows = {
  "`build --force`, beside `nbconvert --execute`": async () =>
    faster(await compare(build(names.length, "--force"), await nbconvert("--execute"), 3), 3.5),

  async "`build`, nothing changed, beside the same"() {
    await build(names.length, "--force").run();
    return faster(await compare(build(0), await nbconvert("--execute"), 3), 20);
  },

  async "`build`, Hanoi changed, beside a full build"() {
    await build(names.length, "--force").run();
    let edits = 0;
    const prepare = () => {
      const notebook = JSON.parse(readFileSync(paths[2], "utf8"));
      notebook.cells.findLast((cell) => cell.cell_type === "code").source.push(`\n// ${++edits}`);
      writeFileSync(paths[2], JSON.stringify(notebook));
    };
    const times = await compare({ ...build(1), prepare }, build(names.length, "--force"), 3);
    return { ...faster(times, 1), goal: "only it runs" };
  },

  "`export`, beside `nbconvert`": async () => {
    const ours = writingPages((pages) => workbook("export", ...paths, "--output-dir", pages));
    return faster(await compare(ours, await nbconvert(), 5), 3);
  },
};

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

function checkPages(pages) {
  const textOf = (name) => readFileSync(join(pages, name.replace(".ipynb", ".html")), "utf8");
  for (const name of names) assert.match(textOf(name), /not attempted yet/);
  assert.match(textOf("06-knights-tour.ipynb"), /304 tours start/);
}
