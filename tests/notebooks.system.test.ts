import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeWith, jupyter } from "./support/programs.js";
import { root, temporaryFolder } from "./support/workbook.js";

const folder = join(root, "notebooks");
const names = readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));

describeWith([jupyter], "Jupyter's own reader", () => {
  it("finds every notebook valid nbformat 4.5", () => {
    const paths = names.map((name) => join(folder, name));
    const args = ["nbconvert", "--to", "notebook", "--output-dir", temporaryFolder(), ...paths];
    expect(
      spawnSync(jupyter.path, [...args, "--log-level", "WARN"], { encoding: "utf8" }),
    ).toMatchObject({ status: 0, stderr: "" });
    for (const path of paths) expect(read(path)).toMatchObject({ nbformat: 4, nbformat_minor: 5 });
  });
});
