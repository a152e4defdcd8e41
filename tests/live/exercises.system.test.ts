import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { lessonPage, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { workbook } from "../support/workbook.js";
import { cellOf, download, press, run, sourceOf, textOutputs, write } from "./support.js";

const attempt = (
  body,
) => `function solveHanoi(from: number, to: number, spare: number, n: number): void {
  ${body}
}
check("hanoi-3A", solveHanoi);`;
const right = attempt(`if (n === 0) return;
  solveHanoi(from, spare, to, n - 1);
  moveSingleDisc(from, to, spare);
  solveHanoi(spare, to, from, n - 1);`);
const moves = "0->1, 0->2, 1->2, 0->1, 2->0, 2->1, 0->1";

describeWith([chromium], "exercises in a page", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await lessonPage("02-towers-of-hanoi")));
  const score = (page) => page.locator(".nb-score").textContent();

  it("marks a wrong attempt, an endless one and a right one, and remembers the pass", async () => {
    const { page } = await open(file);
    const cell = cellOf(page, "turn-3a");
    await run(cell, attempt("moveSingleDisc(from, to, spare);"));
    expect(await cell.locator(".wb-bad").count()).toBe(1);
    expect(await run(cell, attempt("while (n > 0) try { n++; } catch {}"))).toMatch(
      /still running|loop/,
    );
    expect(await cell.locator(".wb-bad").count()).toBe(1);
    expect(await score(page)).toMatch(/^0 of \d+ exercises passed$/);

    await run(cell, right);
    expect(await cell.locator(".wb-good").count()).toBe(1);
    await page.reload();
    expect(await cell.locator(".nb-state").textContent()).toBe("✓ Passed");
    expect(await score(page)).toMatch(/^1 of/);
    await write(cell, `${right} // changed`);
    expect(await score(page)).toMatch(/^0 of/);
  });

  it("takes a written answer as plain text, with a way to get at the code", async () => {
    const { page } = await open(file);
    const cell = cellOf(page, "moves-turn");
    const box = cell.getByRole("textbox", { name: "Your answer" });
    await box.fill("`${oops}` \\");
    await run(cell);
    expect(await cell.locator(".nb-error").count()).toBe(0);
    await page.reload();
    expect(await box.inputValue()).toBe("`${oops}` \\");

    await box.fill(moves);
    await run(cell);
    expect(await cell.getAttribute("data-state")).toBe("passed");
    await press(cell, "Edit as code");
    await write(cell, (await sourceOf(cell)).replace("3,", "4,"));
    await press(cell, "Edit as text");
    expect(await box.inputValue()).toBe(moves);
    await run(cell);
    expect(await cell.locator(".wb-bad").count()).toBe(1);
  });

  it("gives the work back as a notebook that runs, and as a hand-in that is marked afresh", async () => {
    const { page } = await open(file);
    await write(cellOf(page, "turn-3a"), right);
    await cellOf(page, "moves-turn").getByRole("textbox").fill(moves);

    const notebook = await download(page, "Notebook");
    expect(notebook.path).toMatch(/02-towers-of-hanoi\.ipynb$/);
    expect(textOutputs(notebook.text)["turn-3a"]).toBe("");
    expect(await workbook(["run", notebook.path, "--inplace"])).toMatchObject({ status: 0 });
    const onKernel = textOutputs(readFileSync(notebook.path, "utf8"));
    for (const id of ["turn-3a", "moves-turn"]) expect(onKernel[id]).toContain("wb-good");

    const handIn = await download(page, "Hand-in");
    expect(handIn.text).not.toMatch(/<script>|<button|Worked answer|A model answer/);
    const { page: handedIn, problems } = await open(handIn);
    expect(await handedIn.locator(".nb-summary caption").textContent()).toBe(await score(page));
    expect(await score(page)).toMatch(/^2 of/);
    expect(await cellOf(handedIn, "turn-3a").locator(".nb-listing").innerText()).toBe(right);
    expect(await cellOf(handedIn, "moves-turn").innerText()).toContain(moves);
    expect(await handedIn.locator(".nb-chart svg").count()).toBe(2);
    expect([...(await seriousFindings(handedIn)), ...problems]).toEqual([]);
  });

  it("shows all the solutions with one switch", async () => {
    const { page } = await open(file);
    const [all, unfolded] = [".nb-solution", ".nb-solution[open]"].map((one) => page.locator(one));
    await page.getByLabel("Show all solutions").check();
    expect(await unfolded.count()).toBe(await all.count());
    await page.getByLabel("Show all solutions").uncheck();
    expect(await unfolded.count()).toBe(0);
  });
});
