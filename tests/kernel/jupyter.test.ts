import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";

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
