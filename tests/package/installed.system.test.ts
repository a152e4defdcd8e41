import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { cellsIn } from "../kernel/support.js";
import { chosenNotebooks, everyNotebook, notebookPath } from "../support/notebooks.js";
import { describeWith, jupyter } from "../support/programs.js";
import { root, temporaryFolder } from "../support/workbook.js";

describe("the packed tarball, installed outside the checkout", () => {
  const project = temporaryFolder();
  const names = everyNotebook.slice(0, 3).map((name) => `${name}.ipynb`);
  // Under `npm test`, this would point npm back at the checkout.
  const env = { ...process.env, npm_config_local_prefix: undefined };
  const run = (program, args, cwd = project) => promisify(execFile)(program, args, { cwd, env });
  const npx = (...args) => run("npx", ["--no", "--", ...args]);
  const command = join(project, "node_modules", ".bin", "workbook");
  let packed;

  beforeAll(async () => {
    const { stdout } = await run("npm", ["pack", "--json", "--pack-destination", project], root);
    const [{ filename, files }] = JSON.parse(stdout);
    packed = files.map(({ path }) => path);
    fs.writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
    await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${filename}`]);
    // Jupyter runs every notebook on this package below, so its own build can do with three.
    const own = join(project, "node_modules", "algorithms-workbook", "notebooks");
    for (const name of everyNotebook.slice(names.length)) fs.rmSync(join(own, `${name}.ipynb`));
  });

  it("holds the program, the notebooks and the data, and nothing else", () => {
    const needed =
      /^(package\.json|README\.md|LICENSE|bin\/workbook\.js|(docs|examples)\/[^/]+|notebooks\/[^/]+\.ipynb|data\/.+\.json|dist\/.+\.(c?js|json|css|d\.ts|txt|java))$/;
    expect(packed.filter((path) => !needed.test(path))).toEqual([]);
    const own = ["notebooks", "data"]
      .filter((folder) => fs.existsSync(join(root, folder)))
      .flatMap((folder) => fs.readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
      .filter((path) => /\.(ipynb|json)$/.test(path));
    expect(packed).toEqual(expect.arrayContaining(own));
  });

  it("holds every file that its README and manual link to, outside the source", () => {
    const linked = packed
      .filter((path) => path.endsWith(".md") && path !== "docs/architecture.md")
      .flatMap((page) =>
        [...fs.readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(
          ([, link]) => join(page, "..", link),
        ),
      );
    expect(linked).toContain("docs/running.md");
    expect(packed).toEqual(expect.arrayContaining(linked));
  });

  it("builds the site from its own notebooks", async () => {
    await npx("algorithms-workbook", "build");
    const pages = fs.readdirSync(join(project, "site")).filter((name) => name.endsWith(".html"));
    expect(pages).toEqual([
      ...names.map((name) => name.replace(".ipynb", ".html")),
      "ask.html",
      "index.html",
    ]);
    const page = fs.readFileSync(join(project, "site", pages[2]), "utf8");
    expect(page.match(/class="nb-chart"/)).not.toBeNull();
  });

  it("writes every notebook's page", async () => {
    const folder = temporaryFolder();
    await run(command, ["export", ...chosenNotebooks.map(notebookPath), "--output-dir", folder]);
    expect(fs.readdirSync(folder)).toEqual(chosenNotebooks.map((name) => `${name}.html`));
  });

  it("gives the teacher an example, and marks it in the sandbox", async () => {
    await run(command, ["init", "course", "--homework"]);
    await run(command, ["mark", "course/homework.ipynb", "course/homework.ipynb"]);
    const { students } = JSON.parse(fs.readFileSync(join(project, "marks", "marks.json"), "utf8"));
    expect(students).toMatchObject([{ status: "marked", score: 0, outOf: 16 }]);
  });

  it("gives the learner notebooks that run from any folder", async () => {
    await npx("workbook", "init", "my-work");
    const elsewhere = temporaryFolder();
    const path = join(elsewhere, names[0]);
    fs.copyFileSync(join(project, "my-work", names[0]), path);
    await run(command, ["run", path, "--output", "ran.ipynb"], elsewhere);
    const shownIn = (file) =>
      JSON.parse(fs.readFileSync(file, "utf8")).cells.map(({ outputs }) => outputs);
    expect(shownIn(join(elsewhere, "ran.ipynb"))).toEqual(shownIn(path));
  });

  it("opens JupyterLab on copies, since an update would wipe the package's folder", async () => {
    const cwd = temporaryFolder();
    const options = { cwd, env: { ...env, WORKBOOK_JUPYTER: "echo" } };
    const { stdout, stderr } = await promisify(execFile)(command, ["lab"], options);
    const folder = join(fs.realpathSync(cwd), "notebooks");
    expect(stderr).toContain(`Copied the notebooks to ${folder}`);
    expect(stdout).toContain(`root_dir=${folder} `);
    expect(fs.readdirSync(folder)).toEqual(names);
  });

  it("lets a program import the library, with its types", async () => {
    const program = `import { MinSteps } from "algorithms-workbook";
      const steps: number = new MinSteps(10).dpSolution();
      // @ts-expect-error This compiles only if the types are lost.
      const wrong: string = new MinSteps(10).dpSolution();
      console.log(steps);`;
    fs.writeFileSync(join(project, "mine.ts"), program);
    const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
    const flags = ["--strict", "--module", "nodenext", "--types", "node", "--lib", "es2023"];
    await run(process.execPath, [tsc, ...flags, "mine.ts"]).catch(({ stdout }) =>
      expect.fail(stdout),
    );
    expect((await run(process.execPath, ["mine.js"])).stdout).toBe("3\n");
  });

  describeWith([jupyter], "jupyter nbconvert --execute", () => {
    const JUPYTER_DATA_DIR = temporaryFolder();
    const shown = (path) =>
      cellsIn(path)
        .filter((cell) => !cell.metadata.tags?.includes("timing"))
        .map((cell) => cell.outputs?.reduce(joinText, []));
    // The kernel sends text in pieces, which `workbook run` joins.
    function joinText(outputs, next) {
      const last = outputs.at(-1);
      if (next.output_type !== "stream" || last?.name !== next.name) return [...outputs, next];
      return outputs.with(-1, { ...last, text: last.text + next.text });
    }
    const folder = temporaryFolder();
    beforeAll(async () => {
      const options = { cwd: folder, env: { ...env, JUPYTER_DATA_DIR } };
      await promisify(execFile)(command, ["kernel", "install"], options);
      const files = chosenNotebooks.map((name) => `${name}.ipynb`);
      for (const file of files) fs.copyFileSync(join(root, "notebooks", file), join(folder, file));
      const flags = ["--to", "notebook", "--execute", "--output-dir", "ran"];
      await promisify(execFile)(jupyter.path, ["nbconvert", ...flags, ...files], options);
    }, 120_000 * chosenNotebooks.length);

    it.each(chosenNotebooks)("runs %s on the package's kernel, to the saved outputs", (name) => {
      expect(shown(join(folder, "ran", `${name}.ipynb`))).toEqual(shown(notebookPath(name)));
    });
  });
});
