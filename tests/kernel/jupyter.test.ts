import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, it } from "vitest";
import { describeWith, jupyter } from "../support/programs.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import { cellsIn } from "./support.js";

describe("workbook kernel install", () => {
  it("writes the kernelspec where JUPYTER_DATA_DIR says, with no Python", async () => {
    const folder = temporaryFolder();
    const { status } = await workbook(["kernel", "install"], {
      env: { JUPYTER_DATA_DIR: folder, PATH: "" },
    });
    const spec = JSON.parse(
      fs.readFileSync(join(folder, "kernels/algorithms-workbook/kernel.json"), "utf8"),
    );
    expect([status, spec.display_name, spec.language]).toEqual([
      0,
      "TypeScript (Algorithms Workbook)",
      "typescript",
    ]);
  });
});

describe("workbook lab", () => {
  it("says how to install JupyterLab, and how to do without", async () => {
    const { status, stderr } = await workbook(["lab"], { env: { PATH: "", WORKBOOK_JUPYTER: "" } });
    expect(stderr).toMatch(/pip install jupyterlab[^]*workbook build/);
    expect(status).toBe(1);
  });

  it("refuses a folder that does not exist", async () => {
    expect(await workbook(["lab", "nowhere"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("nowhere is not a folder"),
    });
  });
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
  const [saved, folder] = [join(root, "notebooks"), temporaryFolder()];
  const names = fs.readdirSync(saved).filter((name) => name.endsWith(".ipynb"));
  beforeAll(async () => {
    await workbook(["kernel", "install"], { env: { JUPYTER_DATA_DIR } });
    const flags = ["--to", "notebook", "--execute", "--output-dir", folder];
    const env = { ...process.env, JUPYTER_DATA_DIR };
    await promisify(execFile)(jupyter.path, ["nbconvert", ...flags, ...names], { env, cwd: saved });
  });

  it.each(names)("runs %s on our kernel, to the saved outputs", (name) => {
    expect(shown(join(folder, name))).toEqual(shown(join(saved, name)));
  });
});
