import * as fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { chromium, describeWith, jupyter } from "../support/programs.js";
import { root, temporaryFolder } from "../support/workbook.js";
import { openLab } from "./lab-support.js";
import { cellsIn, saveNotebook } from "./support.js";

describeWith([jupyter, chromium], "JupyterLab", () => {
  const folder = temporaryFolder();
  const name = "03-stack-sequences.ipynb";
  let lab;

  beforeAll(async () => {
    fs.copyFileSync(join(root, "notebooks", name), join(folder, name));
    saveNotebook(["", "", ""], undefined, join(folder, "scratch.ipynb"));
    lab = await openLab(folder);
    await lab.statusIs("Idle");
  });
  afterAll(() => lab?.close());

  describe("on a workbook notebook", () => {
    const cells = cellsIn(join(root, "notebooks", name));
    const firstWith = (test) =>
      cells.findIndex((cell) => cell.outputs?.some(({ data = {} }) => test(data)));
    const chart = firstWith((data) => "application/vnd.vegalite.v5+json" in data);
    const answer = firstWith((data) => /<table[^]*<img/.test(data["text/html"]));

    async function picturesShow() {
      const written = await lab.scrollTo(answer);
      await written.locator("table").first().waitFor();
      const drawnWidth = (image) => image.decode().then(() => image.naturalWidth);
      expect(await written.locator("img").first().evaluate(drawnWidth)).toBeGreaterThan(20);
      const drawn = (await lab.scrollTo(chart)).locator(".vega-embed :is(canvas, svg.marks)");
      await drawn.first().waitFor();
      expect((await drawn.first().boundingBox()).width).toBeGreaterThan(200);
    }

    it("shows the saved answers, pictures and charts before the notebook is trusted", async () => {
      await lab.scrollTo(answer);
      const unfold = (part) => lab.cell(answer).locator(`${part} .jp-Placeholder-content`).click();
      await unfold(".jp-InputPlaceholder");
      expect(await lab.cell(answer).locator("table:visible").count()).toBe(0);
      await unfold(".jp-OutputPlaceholder");
      await picturesShow();
      const trust = await lab.panel((panel) => [...panel.model.cells].map((cell) => cell.trusted));
      expect([trust[answer], trust[chart]]).toEqual([false, false]);
    });

    it("runs every cell and draws the chart", async () => {
      await lab.command("notebook:clear-all-cell-outputs");
      await lab.cell(chart).locator(".vega-embed").waitFor({ state: "detached" });
      await lab.command("notebook:run-all-cells");
      const ran = await lab.panel((panel) => panel.model.toJSON().cells);
      const counts = (cells) => cells.map((cell) => cell.execution_count);
      expect(ran.flatMap((cell) => cell.outputs ?? []).filter(({ ename }) => ename)).toEqual([]);
      expect(counts(ran).filter(Boolean).length).toBeGreaterThanOrEqual(
        counts(cells).filter(Boolean).length,
      );
      await picturesShow();
    });
  });

  describe("on a new notebook", () => {
    beforeAll(async () => {
      await lab.command("docmanager:open", { path: "scratch.ipynb" });
      await lab.page.locator(".lm-TabBar-tab.jp-mod-current", { hasText: "scratch" }).waitFor();
      await lab.panel((panel) => panel.sessionContext.ready);
      await lab.run(0, 'const discs = [1, 2, 3]; "defined"');
      await lab.outputHolds(0, "defined");
    });

    it("shows an error as an error", async () => {
      await lab.run(1, "const wrong: number = 'text';");
      await lab.outputHolds(1, "not assignable to type 'number'");
      expect(await lab.panel((panel) => panel.model.cells.get(1).outputs.toJSON())).toMatchObject([
        { output_type: "error", ename: "TypeError" },
      ]);
      await lab.statusIs("Idle");
    });

    it("completes a name", async () => {
      await lab.type(1, "");
      await lab.page.keyboard.type("discs.toS");
      await lab.page.locator(".jp-mod-completer-enabled:visible").waitFor();
      await lab.page.keyboard.press("Tab");
      await lab.page.locator(".jp-Completer-item", { hasText: "toSorted" }).click();
      await lab.cell(1).getByText("discs.toSorted").waitFor();
    });

    it.each([
      "for (;;) {}",
      "await null; for (;;) {}",
      "for (;;) await null;",
      "await new Promise(() => setTimeout(() => { for (;;) {} }));",
    ])("interrupts %s and keeps its variables", async (loop) => {
      await lab.run(1, `console.log("started", ${loop.length}); ${loop}`);
      await lab.outputHolds(1, `started ${loop.length}`);
      await lab.statusIs("Busy");
      await lab.command("notebook:interrupt-kernel");
      await lab.outputHolds(1, "Interrupted: the cell was stopped");
      await lab.statusIs("Idle");
      await lab.run(2, `discs.join(" ") + " ${loop.length}"`);
      await lab.outputHolds(2, `1 2 3 ${loop.length}`);
    });

    // Jupyter's channels reconnect in any order, so once would not be enough.
    it.each([1, 2, 3, 4])("restarts a busy kernel, which forgets its variables (%i)", async (i) => {
      await lab.run(0, `const discs${i} = ${i}; "defined " + discs${i}`);
      await lab.outputHolds(0, `defined ${i}`);
      await lab.run(1, `console.log("busy", ${i}); for (;;) {}`);
      await lab.outputHolds(1, `busy ${i}`);
      await lab.panel((panel) => panel.sessionContext.restartKernel());
      await lab.statusIs("Idle");
      await lab.run(2, `discs${i}`);
      await lab.outputHolds(2, `Cannot find name 'discs${i}'`);
    });
  });

  it("leaves no kernelspec, setting or temporary folder behind", async () => {
    await lab.close();
    const left = fs.readdirSync(lab.home, { recursive: true });
    expect(left.filter((path) => /kernels|workspace|config/.test(path))).toEqual([]);
    expect(fs.readdirSync(lab.temporary)).toEqual([]);
  });
});
