import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { chosenNotebooks, notebookPath } from "./support/notebooks.js";
import { describeWith, jupyter } from "./support/programs.js";
import { temporaryFolder } from "./support/workbook.js";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

describeWith([jupyter], "Jupyter's own reader", () => {
  it("finds every notebook valid nbformat 4.5", () => {
    const paths = chosenNotebooks.map(notebookPath);
    const args = ["nbconvert", "--to", "notebook", "--output-dir", temporaryFolder(), ...paths];
    expect(
      spawnSync(jupyter.path, [...args, "--log-level", "WARN"], { encoding: "utf8" }),
    ).toMatchObject({ status: 0, stderr: "" });
    for (const path of paths) expect(read(path)).toMatchObject({ nbformat: 4, nbformat_minor: 5 });
  });
});
