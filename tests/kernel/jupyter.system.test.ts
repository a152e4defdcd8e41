import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { describeWith, jupyter } from "../support/programs.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import { cellsIn } from "./support.js";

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
