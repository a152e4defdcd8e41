import * as fs from "node:fs";
import { join } from "node:path";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { code, markdown, svgOfWidth, writeNotebook } from "../page/support.js";
import { root, temporaryFolder } from "../support/workbook.js";

// The tests share one project, which each leaves up to date. It has its own copy of the tool,
// so that the tool can change too.
const [cwd, tool] = [temporaryFolder(), temporaryFolder()];
const at = (path) => join(cwd, path);
const read = (path) => fs.readFileSync(at(path), "utf8");
const write = (path, text) => {
  fs.mkdirSync(join(at(path), ".."), { recursive: true });
  fs.writeFileSync(at(path), text);
};
// A notebook with no code starts no kernel, so only the tests that are about code give it any.
const notebook = (name, text, source) =>
  writeNotebook(at(`notebooks/${name}.ipynb`), [
    markdown(text),
    ...(source ? [code(`import * as fs from "fs";\n${source}`)] : []),
  ]);

/** Builds, and returns the names of the notebooks that ran. */
async function build(...flags) {
  const command = [join(tool, "dist/workbook.js"), "build", ...flags];
  const { stderr } = await promisify(execFile)(process.execPath, command, { cwd });
  return (stderr.match(/(?<=^Ran )\w/gm) ?? []).sort().join("");
}

const logRun = 'fs.appendFileSync(["..", "runs"].join("/"), "b")';

describe("rebuilding", () => {
  beforeAll(async () => {
    for (const part of ["dist", "package.json"])
      fs.cpSync(join(root, part), join(tool, part), { recursive: true });
    fs.symlinkSync(join(root, "node_modules"), join(tool, "node_modules"), "junction");
    write("notebooks/figures/f.svg", svgOfWidth(1));
    notebook("a", "# A\n\n![](figures/f.svg) [later](c.ipynb)");
    notebook("b", "# B");
    expect(await build()).toBe("ab");
  });

  it("runs and writes nothing when no content changed", async () => {
    const written = () =>
      fs.readdirSync(at("site")).map((name) => fs.statSync(at(`site/${name}`)).mtimeMs);
    const before = written();
    notebook("b", "# B");
    write("notebooks/.ipynb_checkpoints/b-checkpoint.ipynb", "saved by Jupyter");
    write("notebooks/b.html", "an exported page");
    expect(await build()).toBe("");
    expect(written()).toEqual(before);
  });

  it("runs only the notebook that changed, and updates its title elsewhere", async () => {
    notebook("b", "# Bee", `${logRun}; console.log(111 * 111)`);
    expect(await build()).toBe("b");
    expect(read("site/b.html")).toContain("12321");
    for (const page of ["a", "index"]) expect(read(`site/${page}.html`)).toContain("Bee</a>");
    expect(await build()).toBe("");
    expect(read("runs")).toBe("b");
  });

  it("runs everything with --force, to the same pages", async () => {
    const pages = () => ["a", "b", "index"].map((page) => read(`site/${page}.html`));
    const before = pages();
    expect(await build("--force")).toBe("ab");
    expect(pages()).toEqual(before);
    expect(read("runs")).toBe("bb");
  });

  it("notices a notebook joining and leaving", async () => {
    notebook("b", "# Bee");
    await build();
    notebook("c", "# C");
    expect(await build()).toBe("ac");
    expect(read("site/a.html")).toContain('href="c.html"');
    expect(read("site/b.html")).toContain('href="c.html"');
    fs.rmSync(at("notebooks/c.ipynb"));
    expect(await build()).toBe("a");
    expect(fs.existsSync(at("site/c.html"))).toBe(false);
    for (const page of ["a", "b", "index"])
      expect(read(`site/${page}.html`)).not.toContain('href="c.html"');
  });

  it("notices an edit that keeps a file's size and time", async () => {
    const { atime, mtime } = fs.statSync(at("notebooks/figures/f.svg"));
    write("notebooks/figures/f.svg", svgOfWidth(2));
    fs.utimesSync(at("notebooks/figures/f.svg"), atime, mtime);
    expect(await build()).toBe("ab");
    expect(read("site/a.html")).toContain(btoa(svgOfWidth(2)));
  });

  const inTool = (path, change) => () => {
    fs.mkdirSync(join(tool, path, ".."), { recursive: true });
    fs.appendFileSync(join(tool, path), change);
  };
  const newVersion = () => {
    const manifest = JSON.parse(fs.readFileSync(join(tool, "package.json"), "utf8"));
    fs.writeFileSync(
      join(tool, "package.json"),
      JSON.stringify({ ...manifest, version: "99.0.0" }),
    );
  };
  const cacheFile = "site/.workbook-cache.json";
  it.each([
    ["a new file beside the notebooks", () => write("notebooks/input.txt", "1"), "ab"],
    ["a deleted file", () => fs.rmSync(at("notebooks/input.txt")), "ab"],
    ["the project's data", () => write("data/set.json", "[]"), "ab"],
    ["the tool's data", inTool("data/set.json", "[]"), "ab"],
    ["the library", inTool("dist/fingerprint.txt", "0"), "ab"],
    ["the tool's version", newVersion, "ab"],
    ["the project's packages", () => write("package-lock.json", "{}"), "ab"],
    [
      "a cache of another version",
      () => write(cacheFile, read(cacheFile).replace(":1,", ":0,")),
      "ab",
    ],
    ["a cut-off cache", () => write(cacheFile, read(cacheFile).slice(0, 99)), "ab"],
    ["an altered cache", () => write(cacheFile, read(cacheFile).replace("Bee", "Wasp")), "ab"],
    ["a missing page", () => fs.rmSync(at("site/a.html")), "a"],
    ["an edited page", () => write("site/b.html", "Wasp"), "b"],
    [
      "an edited index",
      () => write("site/index.html", read("site/index.html").replaceAll("Bee", "Wasp")),
      "",
    ],
  ])("notices %s", async (_, change, runs) => {
    change();
    expect(await build()).toBe(runs);
    for (const page of ["a", "b", "index"]) expect(read(`site/${page}.html`)).toContain("Bee<");
    expect(await build()).toBe("");
  });

  it("notices a file outside the folder that a cell names", async () => {
    write("elsewhere/n.txt", "first reading");
    notebook("b", "# B", 'console.log(fs.readFileSync("../elsewhere/n.txt", "utf8"))');
    expect(await build()).toBe("b");
    write("elsewhere/n.txt", "second reading");
    expect(await build()).toBe("b");
    expect(read("site/b.html")).toContain("second reading");
  });

  it("notices another notebook that a cell names", async () => {
    notebook("b", "# B", 'console.log(fs.statSync("a.ipynb").size)');
    await build();
    notebook("a", "# A longer title");
    expect(await build()).toBe("ab");
  });

  it("never takes a failed notebook for a built one", async () => {
    notebook("b", "# B", "throw new Error()");
    await expect(build()).rejects.toMatchObject({ code: 1 });
    await expect(build()).rejects.toMatchObject({ code: 1 });
    notebook("b", "# B");
    expect(await build()).toBe("b");
  });

  it("is not upset by a site inside the notebooks' folder, or by a loop of links", async () => {
    fs.symlinkSync(at("notebooks"), at("notebooks/figures/loop"), "junction");
    expect(await build("--output-dir", "notebooks/out")).toBe("ab");
    expect(await build("--output-dir", "notebooks/out")).toBe("");
  });
});
