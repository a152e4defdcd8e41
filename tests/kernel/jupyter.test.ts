import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { chromium, describeWith, jupyter, launchChromium } from "../support/programs.js";
import { root, temporaryFolder, workbook, workbookScript } from "../support/workbook.js";
import { cellsIn, patiently, saveNotebook } from "./support.js";

describe("workbook kernel install", () => {
  it("writes the kernelspec where JUPYTER_DATA_DIR says, with no Python", async () => {
    const folder = temporaryFolder();
    const { status } = await workbook(["kernel", "install"], { env: { JUPYTER_DATA_DIR: folder, PATH: "" } });
    const spec = JSON.parse(fs.readFileSync(join(folder, "kernels/algorithms-workbook/kernel.json"), "utf8"));
    expect([status, spec.display_name, spec.language]).toEqual([0, "TypeScript (Algorithms Workbook)", "typescript"]);
  });
});

describe("workbook lab", () => {
  it("says how to install JupyterLab, and how to do without", async () => {
    const { status, stderr } = await workbook(["lab"], { env: { PATH: "", WORKBOOK_JUPYTER: "" } });
    expect(stderr).toMatch(/pip install jupyterlab[^]*workbook build/);
    expect(status).toBe(1);
  });

  it("refuses a folder that does not exist", async () => {
    expect(await workbook(["lab", "nowhere"])).toMatchObject({ status: 2, stderr: /nowhere is not a folder/ });
  });
});

describeWith([jupyter], "jupyter nbconvert --execute", () => {
  const JUPYTER_DATA_DIR = temporaryFolder();
  const shown = (path) =>
    cellsIn(path)
      .filter((cell) => !cell.metadata.tags?.includes("timing"))
      .map((cell) => cell.outputs);
  beforeAll(() => workbook(["kernel", "install"], { env: { JUPYTER_DATA_DIR } }));

  const names = fs.readdirSync(join(root, "notebooks")).filter((name) => name.endsWith(".ipynb"));
  it.each(names)("runs %s on our kernel, to the saved outputs", (name) => {
    const [saved, folder] = [join(root, "notebooks", name), temporaryFolder()];
    const flags = ["--to", "notebook", "--execute", "--ExecutePreprocessor.coalesce_streams=True"];
    const { status, stderr } = spawnSync(jupyter.path, ["nbconvert", ...flags, "--output-dir", folder, saved], {
      env: { ...process.env, JUPYTER_DATA_DIR },
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
    expect(shown(join(folder, name)).map((outputs) => outputs?.length > 0)).toEqual(shown(saved).map((outputs) => outputs?.length > 0));
  });
});

describeWith([jupyter, chromium], "JupyterLab", () => {
  const [folder, home, temporary] = [1, 2, 3].map(temporaryFolder);
  const sources = [
    'import { show } from "algorithms-workbook"; import * as workbook from "algorithms-workbook"; const discCounts = [1, 2, 3];',
    "show(workbook.stackAnswer([2, 1]));",
    'show(workbook.chart({ title: "Moves", x: "Discs", y: "Moves", lines: { Hanoi: discCounts.map((x) => ({ x, y: 2 ** x - 1 })) } }));',
    "",
    "",
  ];
  let lab, browser, page;

  const cell = (index) => page.locator(".jp-Notebook .jp-Cell").nth(index);
  const output = (index) => cell(index).locator(".jp-OutputArea");
  const outputHolds = (index, text) => output(index).getByText(text).first().waitFor();
  const command = (name) => page.evaluate((name) => void globalThis.jupyterapp.commands.execute(name), name);
  const kernelIsIdle = () =>
    page.waitForFunction(() => globalThis.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle");
  async function type(index, code) {
    await cell(index).locator(".cm-content").first().fill(code);
  }
  async function run(index, code) {
    await type(index, code);
    await page.keyboard.press("Control+Enter");
  }
  async function picturesShow() {
    const drawn = (image) => image.decode().then(() => image.naturalWidth);
    expect(await output(1).locator("img").first().evaluate(drawn)).toBeGreaterThan(50);
    expect(await output(2).locator(".vega-embed img, .vega-embed canvas, .vega-embed svg.marks").first().boundingBox()).toSatisfy(({ width }) => width > 100);
  }

  beforeAll(async () => {
    const path = saveNotebook(sources, undefined, join(folder, "first.ipynb"));
    expect((await workbook(["run", path, "--inplace"])).stderr).toContain("saved");
    const flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"];
    const offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"];
    lab = spawn(process.execPath, [workbookScript, "lab", folder, ...flags, ...offline], {
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: temporary, WORKBOOK_JUPYTER: jupyter.path },
    });
    let log = "";
    lab.stderr.on("data", (text) => (log += text));
    const address = await vi.waitFor(() => /http:\/\/127\.0\.0\.1:\d+\S+token=\w+/.exec(log)[0], patiently);
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1200, height: 2000 } });
    page.setDefaultTimeout(patiently.timeout);
    await page.goto(address);
    await kernelIsIdle();
  });
  afterAll(async () => {
    await browser?.close();
    if (lab?.kill()) await once(lab, "exit");
  });

  it("shows the saved picture and chart of a notebook that is not yet trusted", async () => {
    await picturesShow();
    expect(await page.evaluate(() => globalThis.jupyterapp.shell.currentWidget.model.cells.get(1).trusted)).toBe(false);
    if (process.env.SHOT) await page.screenshot({ path: process.env.SHOT });
  });

  it("runs the notebook and draws the chart", async () => {
    await command("notebook:clear-all-cell-outputs");
    await page.locator(".vega-embed").waitFor({ state: "detached" });
    await command("notebook:run-all-cells");
    await picturesShow();
  });

  it("shows an error as an error", async () => {
    await run(3, "const wrong: number = 'text';");
    await outputHolds(3, "not assignable to type 'number'");
    const saved = await page.evaluate(() => globalThis.jupyterapp.shell.currentWidget.model.cells.get(3).outputs.toJSON());
    expect(saved).toMatchObject([{ output_type: "error", ename: "TypeError" }]);
  });

  it("completes a name", async () => {
    await type(3, "discCounts.toSor");
    await page.keyboard.press("Tab");
    await cell(3).getByText("discCounts.toSorted").waitFor();
  });

  it.each([
    "for (;;) {}",
    "await null; for (;;) {}",
    "for (;;) await null;",
    "await new Promise(() => setTimeout(() => { for (;;) {} }));",
  ])("interrupts %s and keeps its variables", async (loop) => {
    await run(3, `console.log("started", ${loop.length}); ${loop}`);
    await outputHolds(3, `started ${loop.length}`);
    await page.waitForTimeout(300);
    await command("notebook:interrupt-kernel");
    await outputHolds(3, "Interrupted: the cell was stopped");
    await run(4, `discCounts.join(" ") + " ${loop.length}"`);
    await outputHolds(4, `1 2 3 ${loop.length}`);
  });

  it("restarts a busy kernel, which forgets its variables", async () => {
    await run(3, 'console.log("busy"); for (;;) {}');
    await outputHolds(3, "busy");
    await page.evaluate(() => globalThis.jupyterapp.shell.currentWidget.sessionContext.restartKernel());
    await kernelIsIdle();
    await run(4, "discCounts");
    await outputHolds(4, "Cannot find name 'discCounts'");
  });

  it("leaves no kernelspec, setting or temporary folder behind", async () => {
    await page.close();
    lab.kill();
    await once(lab, "exit");
    expect(fs.readdirSync(home, { recursive: true }).filter((path) => /kernels|workspace|config/.test(path))).toEqual([]);
    expect(fs.readdirSync(temporary)).toEqual([]);
  });
});
