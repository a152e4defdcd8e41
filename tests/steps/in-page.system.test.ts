import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { cellOf, faults, outputOf, patiently, press, run, write } from "../live/support.js";
import { cellsIn } from "../kernel/support.js";
import { code, seriousFindings, tagged, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith, firefox, launchFirefox } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { checked, imports, knightSearch, wrongHanoi, wrongQueue } from "./attempts.js";

const TO_FAULT = "Go to where it went wrong";
const gcd = `function gcd(a: number, b: number): number {
  console.log("gcd", a, b);
  return b === 0 ? b : gcd(b, a % b);
}`;
const shown = (source, call) => `${source}
const stepped = stepThrough(() => ${call});
show(stepped);
console.log(JSON.stringify(stepped.data()));`;
const onBoth = {
  hanoi: shown(wrongHanoi, "playHanoi(2, () => solveHanoi(0, 1, 2, 2))"),
  queue: shown(wrongQueue, "{ const q = new MyQueue(); q.push(1); q.peek(); q.push(2); q.pop(); }"),
  knight: shown(knightSearch, "tour(3)"),
};
const cells = {
  imports: code(imports.replace("check,", "check, defineExercise,")),
  defined: code('defineExercise({ id: "gcd", inputs: [[12, 18], [4, 2]], solution: () => 2 });'),
  ...Object.fromEntries(
    Object.entries({
      "hanoi-3A": checked("hanoi-3A"),
      "queue-class": checked("queue-class"),
      gcd: `${gcd}\ncheck("gcd", gcd);`,
    }).map(([id, source]) => [id, tagged("exercise", code(source))]),
  ),
  ...Object.fromEntries(Object.entries(onBoth).map(([id, source]) => [id, code(source)])),
};

const notebook = join(temporaryFolder(), "steps.ipynb");
const lesson = { path: notebook.replace(/ipynb$/, "html") };
beforeAll(async () => {
  writeNotebook(
    notebook,
    Object.entries(cells).map(([id, cell]) => ({ ...cell, id })),
  );
  expect(await workbook(["run", notebook, "--inplace"])).toMatchObject({ status: 0 });
  expect(await workbook(["export", notebook])).toMatchObject({ status: 0 });
}, patiently.timeout);

async function opened(cell, label = "Step through") {
  await cell.getByRole("button", { name: label }).first().click();
  const stepper = cell.locator(".nb-stepping .nb-trace");
  await stepper.waitFor(patiently);
  return stepper;
}

/** What is on the screen. The calls are newest first, and the variables are the newest call's. */
const seen = (stepper) =>
  stepper.evaluate((root) => {
    const texts = (selector) => [...root.querySelectorAll(selector)].map((one) => one.textContent);
    return {
      line: Number(root.querySelector('[aria-current="step"]').dataset.line),
      calls: texts(".nb-trace-frame b"),
      variables: texts(".nb-trace-frame:first-child .nb-variable > span"),
      marked: texts(".nb-trace-frame mark"),
      picture: root.querySelector("img")?.alt,
      present: texts('[data-call="present"]')[0],
      printed: texts(".nb-trace-printed")[0],
    };
  });

/** What is on the screen at every step, going by the arrow key. */
async function everyStep(stepper) {
  const slider = stepper.getByRole("slider");
  await slider.press("Home");
  const screens = [await seen(stepper)];
  for (let left = Number(await slider.getAttribute("max")); left > 0; left--) {
    await stepper.page().keyboard.press("ArrowRight");
    screens.push(await seen(stepper));
  }
  return screens;
}

const withoutRepeats = (list) => list.filter((item, i) => `${item}` !== `${list[i - 1]}`);

async function stepsThroughHanoi(page) {
  const cell = cellOf(page, "hanoi-3A");
  const verdict = await run(cell);
  const stepper = await opened(cell, TO_FAULT);
  expect(await seen(stepper)).toMatchObject({
    line: 4,
    calls: ["solveHanoi(0, 1, 2, 2)"],
    variables: ["from = 0", "to = 1", "spare = 2", "n = 2"],
    picture: expect.stringContaining("Tower 0 holds 2. Tower 1 holds 1."),
    present: "0, 1, 2, 2",
  });

  // By hand: the arguments of the calls in progress, oldest first, and then the line.
  const byHand = `0122:1 0122:2 0122:3 0122>0121:1 0122>0121:2 0122>0121:3
    0122>0121>0120:1 0122>0121>0120:2 0122>0121:4 0122>0121:5
    0122>0121>2100:1 0122>0121>2100:2 0122>0121:6 0122:4`;
  const places = (await everyStep(stepper)).map(
    ({ calls, line }) =>
      `${calls
        .reverse()
        .join(">")
        .replace(/[^\d>]/g, "")}:${line}`,
  );
  expect(withoutRepeats(places)).toEqual(byHand.split(/\s+/));
  expect(await outputOf(cell)).toBe(verdict);
  return stepper;
}

describeWith([chromium], "the stepper", () => {
  const open = useBrowser();

  it("follows a wrong Hanoi, by button and by key, and prints as a table", async () => {
    const { page, problems } = await open(lesson, { colorScheme: "dark" });
    const stepper = await stepsThroughHanoi(page);
    await page.keyboard.press("Home");
    const lines = [];
    for (const name of ["Forward", "Forward", "Step over", "Back", "Back", "Step out"]) {
      await press(stepper, name);
      const { calls, line } = await seen(stepper);
      lines.push(`depth ${calls.length}, line ${line}`);
    }
    expect(lines).toEqual(
      ["1, line 2", "1, line 3", "1, line 4", "2, line 6", "3, line 2", "2, line 6"].map(
        (place) => `depth ${place}`,
      ),
    );
    expect(await seriousFindings(page)).toEqual([]);

    const table = cellOf(page, "hanoi-3A").locator(".nb-stepping table");
    expect([await stepper.isVisible(), await table.isVisible()]).toEqual([true, false]);
    await page.emulateMedia({ media: "print" });
    expect([await stepper.isVisible(), await table.isVisible()]).toEqual([false, true]);
    await page.emulateMedia({ media: "screen" });
    await stepper.getByRole("slider").press("Escape");
    expect(await stepper.count()).toBe(0);
    expect(faults(problems)).toEqual([]);
  });

  it("follows a wrong queue on a phone, with its buttons in sight", async () => {
    const viewport = { width: 360, height: 640 };
    const { page } = await open(lesson, { viewport, hasTouch: true, isMobile: true });
    const stepper = await opened(cellOf(page, "queue-class"));
    const { x, y, width, height } = await stepper.getByText("Step out").boundingBox();
    expect([x + width <= viewport.width, y + height <= viewport.height]).toEqual([true, true]);
    await stepper.getByText(TO_FAULT).tap();
    expect(await seen(stepper)).toMatchObject({
      line: 8,
      calls: ["pop()"],
      marked: ["Stack [1]", "2"],
      picture: expect.stringContaining("inbox holds nothing. outbox holds 1."),
    });

    // push 1, peek, push 2, pop: the second pouring buries the 1.
    const stacks = (await everyStep(stepper)).map(({ variables }) =>
      variables.filter((text) => text.startsWith("this.")).map((text) => /\[(.*)\]/.exec(text)[1]),
    );
    expect(withoutRepeats(stacks.filter(({ length }) => length > 0))).toEqual([
      ["", ""],
      ["1", ""],
      ["", "1"],
      ["2", "1"],
      ["", "1, 2"],
      ["", "1"],
    ]);
  });

  it("follows a knight's search that was saved, with no cell run", async () => {
    const { page } = await open(lesson);
    const stepper = cellOf(page, "knight").locator(".nb-trace");
    // On 3 × 3 the knight can only go round one ring of squares, one way or the other.
    const ring = ["(1,2)", "(2,0)", "(0,1)", "(2,2)", "(1,0)", "(0,2)", "(2,1)"];
    const board = (square, i) => `‹move ${i + 2} at ${square}›`;
    const popped = ["‹move 1 at (0,0)›", ...ring.map(board), ...ring.toReversed().map(board)];
    for (const [turn, top] of popped.entries()) {
      await stepper.locator('[data-line="7"]').click();
      const waiting = turn >= 1 && turn <= ring.length ? [board("(2,1)", 0), top] : [top];
      const { variables, picture } = await seen(stepper);
      expect(variables).toContain(`stack = Stack [${waiting.join(", ")}]`);
      expect(picture).toContain(`stack: ${waiting.length} board`);
    }
    await stepper.getByRole("slider").press("End");
    expect(await seen(stepper)).toMatchObject({ line: 13, marked: [popped.at(-1)] });
  });

  it("records what the kernel records", async () => {
    const { page } = await open(lesson);
    const saved = cellsIn(notebook);
    for (const [id, source] of Object.entries(onBoth)) {
      const onKernel = JSON.parse(saved.find((one) => one.id === id).outputs.at(-1).text);
      const inPage = await run(cellOf(page, id), source.replace("show(stepped);", ""));
      expect(JSON.parse(inPage)).toEqual(onKernel);
      expect(onKernel.steps.length).toBeGreaterThan(15);
    }
  });

  it("opens a teacher's exercise on its smallest input, then an edit that never ends", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "gcd");
    const stepper = await opened(cell);
    await press(stepper, TO_FAULT);
    await press(stepper, "Back");
    expect(await seen(stepper)).toMatchObject({
      calls: ["gcd(2, 0)", "gcd(4, 2)"],
      present: "2, 0 → 0",
      printed: "gcd 4 2\ngcd 2 0\n",
    });

    await write(cell, "let k = 0;\nwhile (k !== 5) {\n  k += 2;\n}");
    expect(await cell.locator(".nb-stepping").textContent()).toContain("changed the code since");
    await opened(cell);
    expect(await stepper.textContent()).toContain("Recording stopped after 2,000 steps");
    await stepper.getByRole("slider").fill("8");
    expect(await seen(stepper)).toMatchObject({ line: 3, variables: ["k = 6"] });
  });
});

describeWith([firefox], "the stepper in Firefox", () => {
  const open = useBrowser(launchFirefox);

  it("follows a wrong Hanoi", async () => {
    await stepsThroughHanoi((await open(lesson)).page);
  });
});
