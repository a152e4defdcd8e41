// Each board, finished by keyboard and by touch, and Hanoi's options.
import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, faults, idle, outputOf, press, run } from "./support.js";

const exercise = (id, source, ...tags) =>
  code(source, [], { id, metadata: { tags: ["exercise", ...tags] } });
const written = (id, question) =>
  exercise(id, `checkWritten(${question}, \`\n\`);`, "written-answer");
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const operations = (keys) =>
  [...keys].map((key) => ({ p: "Push", o: "Pop", b: "It is blocked" })[key]);
const [possible, blocked] = ["pppooppooppooppoopoo", "pppppoppoppooooopob"];
const dealing = "537939633c643042000c021000221c";
const [R, L, U, D] = ["ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"];
const jumps = [[D, D, R], [U, U, R], [D, L, L], [D, R, R], [U, U, L], [D, D, L], [U, R, R]]; // prettier-ignore

const boards = [
  { id: "pile", keys: [..."133"], taps: ["Take 1", "Divide by 3", "Divide by 3"] },
  { id: "towers", keys: [..."020121"], taps: [..."020121"].map((key) => `Tower ${key}:`) },
  { id: "possible", keys: [...possible], taps: operations(possible) },
  { id: "blocked", keys: [...blocked], taps: operations(blocked) },
  {
    id: "buckets",
    keys: [...dealing],
    taps: [...dealing].map((key) => (key === "c" ? "Collect" : `Bucket ${key}:`)),
  },
  {
    id: "knight",
    keys: jumps.flatMap((arrows) => [...arrows, "Enter"]),
    taps: "(2,1) (0,2) (1,0) (2,2) (0,1) (2,0) (1,2)".split(" "),
  },
];

describeWith([chromium], "working by hand", () => {
  const open = useBrowser();
  let lesson;
  beforeAll(async () => {
    lesson = await exported([
      markdown("# By hand"),
      code('import { check, checkWritten } from "algorithms-workbook";'),
      written("pile", '"minsteps", 10'),
      written("towers", '"hanoi", 2'),
      written("possible", '"stack", "2 1 4 3 6 5 8 7 9 0"'),
      written("blocked", '"stack", "4 6 8 7 5 3 2 9 0 1"'),
      written("buckets", '"radix", "245, 163, 207, 109, 243, 9, 26, 33, 3"'),
      written("knight", '"knight", 3'),
      exercise("options", 'check("hanoi-2A", "");'),
    ]);
  });

  it("finishes every board by keyboard alone", async () => {
    const { page, problems } = await open(lesson);
    for (const { id, keys } of boards) {
      const cell = cellOf(page, id);
      while (!(await cell.locator(".nb-hand :focus").count())) await page.keyboard.press("Tab");
      for (const key of keys) await page.keyboard.press(key);
      await page.keyboard.press("Control+Enter");
      await idle(page);
      expect(await outputOf(cell), id).toMatch(/^Correct\./);
    }
    expect(await seriousFindings(page)).toEqual([]);
    expect(faults(problems)).toEqual([]);
  });

  it("finishes every board by touch, on a phone", async () => {
    const { page } = await open(lesson, phone);
    for (const { id, taps } of boards) {
      const cell = cellOf(page, id);
      for (const name of [...taps, "Run"]) await cell.getByRole("button", { name }).first().tap();
      await idle(page);
      expect(await outputOf(cell), id).toMatch(/^Correct\./);
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  it("refuses an illegal move, lets a poor one be marked, and undoes after a reload", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "pile");
    const [box, says] = [cell.getByRole("textbox"), cell.locator(".nb-hand").getByRole("status")];
    await press(cell, "Divide by 3");
    expect(await says.textContent()).toBe("10 does not divide exactly by 3.");
    for (const move of ["Divide by 2", "Take 1", "Divide by 2", "Divide by 2"])
      await press(cell, move);
    expect(await run(cell)).toMatch(/^Wrong\..*greedy/s);
    await page.reload();
    await press(cell, "Undo");
    await page.keyboard.press("u");
    expect(await box.inputValue()).toBe("10 --> 5 --> 4");
  });

  it("follows what is typed, and loses nothing that it cannot follow", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "pile");
    const box = cell.getByRole("textbox");
    await box.fill("10, 9");
    await press(cell, "Divide by 3");
    expect(await box.inputValue()).toBe("10 --> 9 --> 3");
    await box.fill("I think 10 9");
    await cell.getByRole("button", { name: "Take 1" }).click({ force: true });
    expect(await box.inputValue()).toBe("I think 10 9");
    await press(cell, "Start again");
    expect(await box.inputValue()).toBe("");
    await press(cell, "Undo");
    expect(await box.inputValue()).toBe("I think 10 9");
  });

  it("marks a clicked option, and still has the options after a reload", async () => {
    const { page } = await open(lesson);
    const cell = cellOf(page, "options");
    const options = cell.getByRole("button", { name: /^[a-d]\)/ });
    expect(await options.count()).toBe(0);
    await cell.getByText("Show the options").click();
    await options.nth(1).click();
    await idle(page);
    expect(await outputOf(cell)).toMatch(/^Wrong\./);
    await page.reload();
    expect(await options.count()).toBe(4);
    expect(await cell.getByRole("button", { pressed: true }).textContent()).toMatch(/^b\)/);
    await options.nth(2).press("Enter");
    await idle(page);
    expect(await outputOf(cell)).toMatch(/^Correct\..*A model answer/s);
  });
});
