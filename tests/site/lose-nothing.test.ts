import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { expandPatterns } from "../../lib/files/patterns.js";
import { replaceFile } from "../../lib/files/replace.js";
import { writeNotebook as save } from "../../lib/notebook/write.js";
import { code, markdown, notebookOf, stream, writeNotebook } from "../page/support.js";
import { root, temporaryFolder, workbook, workbookScript } from "../support/workbook.js";

function project(prose, files = {}) {
  const cwd = temporaryFolder();
  const write = (path, text) => {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), text);
  };
  const say = (text) => write("notebooks/a.ipynb", JSON.stringify(notebookOf([markdown(text)])));
  say(prose);
  for (const [path, text] of Object.entries(files)) write(path, text);
  const read = (path) => fs.existsSync(join(cwd, path)) && fs.readFileSync(join(cwd, path), "utf8");
  return { cwd, write, say, read, build: (...flags) => workbook(["build", ...flags], { cwd }) };
}

describe("build", () => {
  it.each(["index.html", "a.html"])(
    "refuses to replace a %s that it did not write",
    async (name) => {
      const { cwd, read, build } = project("# A", { [`site/${name}`]: "<!doctype html>Mine" });
      const { status, stderr } = await build("--force");
      expect([status, read(`site/${name}`)]).toEqual([2, "<!doctype html>Mine"]);
      expect(stderr).toContain(`${name} was not written by the workbook`);
      expect(fs.readdirSync(join(cwd, "site"))).toEqual([name]);
    },
  );

  it("replaces the first release's index, but not one put in place of its own", async () => {
    const released = fs.readFileSync(join(root, "tests/promises/fa054bf/index-opening.txt"));
    const { write, read, build } = project("# A", { "site/index.html": released });
    expect((await build()).status).toBe(0);
    expect(read("site/index.html")).toContain('href="a.html"');
    write("site/index.html", "Mine");
    expect([(await build()).status, read("site/index.html")]).toEqual([2, "Mine"]);
  });

  it("brings linked files along, keeps them current, and warns of the rest", async () => {
    const links = [
      "data/a%20b.csv#top",
      "gone.pdf",
      "../secret.txt",
      "out.txt",
      ".env",
      "a.html",
      "#A",
      "https://example.invalid/x",
    ];
    const { cwd, write, say, read, build } = project(links.map((to) => `[x](${to})`).join(" "), {
      "notebooks/data/a b.csv": "1",
      "notebooks/unlinked.txt": "no",
      "notebooks/.env": "no",
      "secret.txt": "no",
    });
    fs.symlinkSync(join(cwd, "secret.txt"), join(cwd, "notebooks/out.txt"));
    const warnings = async () => (await build()).stderr.match(/(?<=a\.ipynb links to ).*?(?=,)/g);
    expect(await warnings()).toEqual(links.slice(1, 5));
    const published = fs.readdirSync(join(cwd, "site")).filter((name) => !name.endsWith(".html"));
    expect(published).toEqual([".workbook-cache.json", "data"]);
    write("notebooks/data/a b.csv", "2");
    await build();
    expect(read("site/data/a b.csv")).toBe("2");
    expect(await warnings()).toEqual(links.slice(1, 5));
    say("No links");
    await build();
    expect(read("site/data/a b.csv")).toBe(false);
  });

  it("does not put a linked file over a different one", async () => {
    const { read, build } = project("[x](x.txt)", { "notebooks/x.txt": "a", "site/x.txt": "b" });
    expect([(await build()).status, read("site/x.txt")]).toEqual([2, "b"]);
  });
});

describe("replacing a file", () => {
  const old = () => {
    const path = join(temporaryFolder(), "old.ipynb");
    fs.writeFileSync(path, "old");
    return path;
  };

  it("refuses a notebook too large to open again", async () => {
    const path = old();
    const large = notebookOf([code("", [stream("é".repeat(51 * 2 ** 20))])]);
    await expect(save(path, large)).rejects.toThrow(/limit of 100 MB/);
    expect(fs.readFileSync(path, "utf8")).toBe("old");
  });

  // Only root can make a file that is someone else's.
  const asRoot = it.runIf(process.getuid?.() === 0);
  asRoot.each([0, 4321])("keeps its owner and mode, when user %i writes it", async (user) => {
    const path = old();
    fs.chmodSync(dirname(path), 0o777);
    fs.chownSync(path, 1234, 5678);
    fs.chmodSync(path, 0o606);
    process.seteuid(user);
    await replaceFile(path, "new").finally(() => process.seteuid(0));
    const { uid, gid, mode } = fs.statSync(path);
    expect([uid, gid, mode & 0o777, fs.readFileSync(path, "utf8")]).toEqual([
      1234,
      5678,
      0o606,
      "new",
    ]);
    expect(fs.readdirSync(dirname(path))).toEqual(["old.ipynb"]);
  });

  it("tries again while the file is locked", () => {
    // Linux has no such locks, so the first renames are made to fail as they do on Windows.
    const locked = `import fs from "node:fs";
      const { renameSync } = fs;
      let tries = 0;
      fs.renameSync = (...paths) => {
        if (++tries < 4) throw Object.assign(new Error("locked"), { code: "EPERM" });
        console.log(tries);
        renameSync(...paths);
      };`;
    const path = writeNotebook(old(), [markdown("# A")]);
    const flags = ["--import", `data:text/javascript,${encodeURIComponent(locked)}`];
    const { status, stdout } = spawnSync(process.execPath, [
      ...flags,
      workbookScript,
      "export",
      path,
    ]);
    expect([status, String(stdout)]).toEqual([0, "4\n"]);
  });
});

describe("a file pattern that the shell did not expand", () => {
  it("names the files that match, in a folder with brackets in its name too", async () => {
    const folder = join(temporaryFolder(), "Week [1] (old)");
    fs.mkdirSync(folder);
    const paths = ["a.ipynb", "b.ipynb"].map((name) => writeNotebook(join(folder, name), []));
    expect(await expandPatterns([join(folder, "*.ipynb"), "as typed"])).toEqual([
      ...paths,
      "as typed",
    ]);
    expect((await workbook(["export", "../W*/?.ipynb"], { cwd: folder })).status).toBe(0);
    expect(fs.readdirSync(folder)).toEqual(["a.html", "a.ipynb", "b.html", "b.ipynb"]);
    const none = await workbook(["run", "*.nb"], { cwd: folder });
    expect(none).toMatchObject({ status: 2, stderr: "workbook: no file matches *.nb\n" });
  });
});

it("says what to do when there is no home folder for the kernel", async () => {
  const cwd = temporaryFolder();
  const env = { HOME: "", XDG_DATA_HOME: "", JUPYTER_DATA_DIR: "" };
  const { status, stderr } = await workbook(["kernel", "install"], { cwd, env });
  expect([status, fs.readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toMatch(/^workbook: there is no home folder.*JUPYTER_DATA_DIR.*\n$/);
});
