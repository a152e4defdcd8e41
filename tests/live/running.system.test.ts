import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, stream, tagged, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, faults, idle, outputOf, patiently, press, run, runAll, write } from "./support.js";

const lesson = [
  markdown("# Lesson"),
  code("const ran = ['first'];", [stream("saved\n")]),
  tagged("exercise", code('import { catalan } from "algorithms-workbook";\nran.push("exercise");')),
  tagged("solution", code("ran.push('solution'); const helper = () => catalan.name;")),
  tagged("skip-execution", code("ran.push('skipped');")),
  code("console.log(ran.join(), helper());"),
];
const allRan = "first,exercise,solution catalan";
const withoutExercise = "first,solution catalan";

describeWith([chromium], "running cells in a page", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await exported(lesson)));

  async function start(options) {
    const { page, problems } = await open(file, options);
    const [first, exercise, last] = ["c1", "c2", "c5"].map((id) => cellOf(page, id));
    return { page, problems, first, exercise, last };
  }
  const running = (cell) => cell.getByText("Running…").waitFor(patiently);

  it("starts nothing until asked, then runs the cells that one needs once, folded ones too", async () => {
    const { page, problems, first, last } = await start();
    expect(await page.getByText("does not check types").count()).toBe(1);
    expect([page.workers().length, await page.locator(".cm-editor").count()]).toEqual([0, 0]);
    expect(await outputOf(first)).toBe("saved");
    expect(await run(last)).toBe(allRan);
    expect(await run(last)).toBe(allRan);
    expect(await outputOf(first)).toBe("");
    expect(await page.locator(".nb-solution").getAttribute("open")).toBeNull();
    expect(faults(problems)).toEqual([]);
  });

  it("works by keyboard: Enter edits, Shift+Enter runs and moves on, Escape leaves", async () => {
    const { page, first, exercise } = await start();
    const focused = () =>
      page.evaluate(() => document.activeElement.closest(".nb-cell").dataset.cellId);
    await first.locator(".nb-listing").focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("\nran.concat(6 * 7)");
    await page.keyboard.press("Control+Enter");
    await idle(page);
    expect([await outputOf(first), await focused()]).toEqual(["[ 'first', 42 ]", "c1"]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Run");
    await page.keyboard.press("Shift+Enter");
    expect(await focused()).toBe("c2");
    await page.keyboard.press("Shift+Enter");
    await idle(page);
    expect([await outputOf(exercise), await focused()]).toEqual(["2", "c4"]);
  });

  it("brings the cursor back after Shift+Enter if the edit fails", async () => {
    const { page, first } = await start();
    await write(first, "missing");
    await page.keyboard.press("Shift+Enter");
    await idle(page);
    await page.keyboard.type("2");
    expect(await first.locator(".cm-content").textContent()).toBe("missing2");
  });

  it("puts the cursor where the code was clicked", async () => {
    const { page, first } = await start();
    await first.locator(".hljs-keyword").dblclick();
    await page.keyboard.type("let");
    expect(await first.locator(".cm-content").textContent()).toBe("let ran = ['first'];");
  });

  it.each(["for (;;) {}", "await new Promise(() => {})"])(
    "stops %s, and goes on",
    async (endless) => {
      const { page, exercise, last } = await start();
      await write(exercise, endless);
      await press(exercise, "Run");
      await running(exercise);
      await press(page, "Stop");
      expect(await outputOf(exercise)).toBe("Interrupted: the cell was stopped");
      expect(await run(last)).toBe(withoutExercise);
      expect(await outputOf(exercise)).toBe("Interrupted: the cell was stopped");
      expect(await run(exercise, "ran.length")).toBe("1");
    },
  );

  it("goes on past an earlier exercise that is broken, or that never ends", async () => {
    const { page, exercise, last } = await start();
    await write(exercise, "function (");
    expect(await run(last)).toBe(withoutExercise);
    await write(exercise, "while (true) ran.push;\nran.pop();");
    await page.clock.install();
    await press(last, "Run");
    await running(exercise);
    await page.clock.fastForward(10_000);
    await idle(page);
    expect(await outputOf(exercise)).toContain("still running after 10 seconds");
    expect(await outputOf(last)).toBe(withoutExercise);
  });

  it("gives a stopped cell another try only if a later cell needs it", async () => {
    const cells = [code("const [made] = [1];\nfor (;;) {}"), code("'free'"), code("made")];
    const { page } = await open(await exported(cells));
    await press(page, "Run all");
    await running(cellOf(page, "c0"));
    await press(page, "Stop");
    expect(await run(cellOf(page, "c1"))).toBe("free");
    await press(cellOf(page, "c2"), "Run");
    await running(cellOf(page, "c0"));
    expect(await cellOf(page, "c2").getAttribute("data-state")).toBe("waiting");
  });

  it("does not run a cell again because the reader types in it during a run", async () => {
    const { page, first, exercise } = await start();
    await write(cellOf(page, "c5"), "await new Promise(() => {})");
    await write(exercise, "await new Promise((resolve) => setTimeout(resolve, 1000))");
    await press(page, "Run all");
    await first.getByText("Ran", { exact: true }).waitFor(patiently);
    await write(first, "'half typed'");
    await running(cellOf(page, "c5"));
    expect(await first.getAttribute("data-state")).toBe("edited");
  });

  it("points to an earlier cell that failed", async () => {
    const { page, first, last } = await start();
    await write(first, "const ran = null.length");
    expect(await run(last)).toContain("ran is not defined");
    await press(page, "Show the cell that failed");
    expect(await first.evaluate((cell) => cell.contains(document.activeElement))).toBe(true);
  });

  it("cuts a flood, whether of lines, one long line or pictures", async () => {
    const { page, first } = await start();
    await write(first, "for (let i = 1; ; i++) console.log(i);");
    await press(first, "Run");
    await first.getByText("passed 10,000 lines").waitFor(patiently);
    await press(page, "Stop");
    expect(await outputOf(first)).toMatch(/\n9999\n10000\s+\[This cell's output passed/);
    expect((await run(first, "console.log('x'.repeat(2e7))")).length).toBeLessThan(501_000);
    await run(
      first,
      'import { display } from "tslab"; for (let i = 0; i < 1e5; i++) display.html("<b>x</b>");',
    );
    expect(await first.locator(".nb-output").count()).toBe(501);
  });

  it("says where an error is, in the reader's own names", async () => {
    const { first, last } = await start();
    await write(first, "const limit = 1;\nfunction top(xs: any): number {\n  return xs.peek();\n}");
    expect(await run(last, "// Try it.\ntop([]);")).toBe(
      "TypeError: xs.peek is not a function\n  at another cell, line 3, in top\n    return xs.peek();\n  at line 2\n    top([]);",
    );
    expect(await run(last, "limit()")).toMatch(/^TypeError: limit is not a function/);
    expect(await run(last, "limit = 2")).toMatch(
      /^TypeError: Cannot assign to limit, which is a constant/,
    );
    expect(await run(last, "let a = 1;\nlet b = ;")).toBe(
      "SyntaxError: Unexpected token\n  at line 2\n    let b = ;",
    );
    expect(await run(last, "if (limit) {\n  top([]);\n")).toContain("closing bracket missing");
    expect(await run(last, 'import { nope } from "algorithms-workbook"; nope()')).toContain(
      "has nothing called nope",
    );
    expect(await run(last, 'import fs from "node:fs";')).toContain('cannot import "node:fs"');
    expect(
      await run(last, "await new Promise(() => setTimeout(() => { throw new Error('late'); }))"),
    ).toContain("Error: late");
  });

  it("draws a chart, though the page was built with none", async () => {
    const { page, problems, first } = await start();
    const lines = "{ rising: [{ x: 1, y: 1 }, { x: 2, y: 4 }] }";
    await write(
      first,
      `import { chart, show } from "algorithms-workbook";\nshow(chart({ title: "Mine", x: "x", y: "y", lines: ${lines} }));`,
    );
    await runAll(page);
    await first.locator(".nb-drawing svg").getByText("Mine").waitFor(patiently);
    expect(faults(problems)).toEqual([]);
  });

  it("keeps a fresh output inert, under a policy that allows no eval", async () => {
    const { page, first } = await start();
    const markup =
      '<b class="nb-cell" onclick="ran=1">kept</b><script>ran=1</script><img src="x" onerror="ran=1">';
    await run(first, `import { display } from "tslab"; display.html(${JSON.stringify(markup)});`);
    expect(await first.locator(".nb-outputs").innerHTML()).toContain("<b>kept</b>");
    expect(await first.locator(".nb-outputs").innerHTML()).not.toContain("ran=1");
    expect(await run(first, 'eval("1")')).toMatch(/^EvalError/);
    const policy = await page
      .locator('[http-equiv="Content-Security-Policy"]')
      .getAttribute("content");
    expect(policy).toMatch(/^default-src 'none'; script-src( 'sha256-[^']+'| blob:)+;/);
    expect(policy).not.toContain("connect-src");
  });
});
