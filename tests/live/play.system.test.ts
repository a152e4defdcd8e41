import { beforeAll, expect, it } from "vitest";
import { code, exported, lessonPage, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, press, run } from "./support.js";

describeWith([chromium], "things to play with", () => {
  const open = useBrowser();
  let still;
  beforeAll(async () => void (still = await lessonPage("02-towers-of-hanoi", "--static")));

  const tower = (page, number) => page.getByRole("button", { name: `Tower ${number}` });
  const message = (page) => page.locator(".nb-message").textContent();
  const counter = (page) => page.locator(".nb-counter").textContent();
  const shownFrames = (page) =>
    page.locator(".wb-steps").first().locator("figcaption:visible").allTextContents();

  it("has a Hanoi game that can be won by keyboard, and that refuses illegal moves", async () => {
    const { page, problems } = await open(still);
    await tower(page, 0).focus();
    await page.keyboard.type("2");
    expect(await message(page)).toContain("Tower 2 is empty");
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "Space"])
      await page.keyboard.press(key);
    await page.keyboard.type("01");
    expect(await message(page)).toContain("disc 2 is larger than disc 1");
    await page.keyboard.type("12h");
    expect([await message(page), await counter(page)]).toEqual([
      "Move disc 1 from tower 2 to tower 1. You can finish in 7 moves.",
      "Moves: 2",
    ]);
    await page.keyboard.type("u" + "02 12 01 20 21 01".replaceAll(" ", ""));
    expect(await message(page)).toBe("Solved in 7 moves! Nobody can do it in fewer.");
    expect(await tower(page, 1).getAttribute("aria-label")).toBe("Tower 1 (goal): discs 3, 2, 1");
    expect(problems).toEqual([]);
  });

  it("takes clicks, drags and taps, and any number of discs up to eight", async () => {
    const { page } = await open(still, { hasTouch: true });
    await page.getByRole("combobox", { name: "Discs" }).selectOption("2");
    for (const number of [0, 2]) await tower(page, number).click();
    await tower(page, 0).dragTo(tower(page, 1));
    await press(page, "Undo");
    expect(await counter(page)).toBe("Moves: 1");
    for (const number of [0, 1, 2, 0, 0, 1]) await tower(page, number).tap();
    expect(await message(page)).toBe("Solved in 4 moves! It can be done in 3.");
    await press(page, "Start again");
    expect(await counter(page)).toBe("Moves: 0");
  });

  it("keeps its keys after the number of discs is chosen", async () => {
    const { page } = await open(still);
    const discs = page.getByRole("combobox", { name: "Discs" });
    await discs.focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("02");
    expect([await discs.inputValue(), await counter(page)]).toEqual(["4", "Moves: 1"]);
  });

  it("makes no move when a finger scrolls over the board", async () => {
    const { page } = await open(still, { hasTouch: true, viewport: { width: 375, height: 700 } });
    await tower(page, 0).tap();
    const { x, y } = await tower(page, 2).boundingBox();
    const before = await page.evaluate("scrollY");
    const touch = await page.context().newCDPSession(page);
    for (const [type, up] of [
      ["touchStart", 0],
      ["touchMove", 30],
      ["touchMove", 60],
    ])
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + 20, y: y + 70 - up }],
      });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(before);
    expect(await counter(page)).toBe("Moves: 0");
    expect(await message(page)).toContain("Disc 1 is lifted");
  });

  it.each([
    ["no-preference", ["Move 3: 2 → 1"]],
    ["reduce", ["Move 1: 0 → 2"]],
  ])(
    "steps through a trace, with reduced motion set to %s",
    async (reducedMotion, afterPlaying) => {
      const { page } = await open(still, { reducedMotion });
      const stepper = page.getByRole("group", { name: "Steps" }).first();
      expect(await shownFrames(page)).toHaveLength(4);
      await press(stepper, "Show one step");
      expect(await shownFrames(page)).toEqual(["Start"]);
      await press(stepper, "Forward");
      await page.keyboard.press("ArrowRight");
      expect(await shownFrames(page)).toEqual(["Move 2: 0 → 1"]);
      await press(stepper, "Back");
      expect(await stepper.locator(".nb-position").textContent()).toBe("2 of 4");
      await stepper.getByRole("slider").fill("0");
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await press(stepper, "Play");
      await page.clock.runFor(1900);
      expect(await shownFrames(page)).toEqual(afterPlaying);
      await press(stepper, "Show all steps");
      expect(await shownFrames(page)).toHaveLength(4);
    },
  );

  it("falls back to still pictures in print and with scripts off", async () => {
    const { page: printed } = await open(still);
    await printed.emulateMedia({ media: "print" });
    const { page: scriptless } = await open(still, { javaScriptEnabled: false });
    for (const page of [printed, scriptless]) {
      expect(await shownFrames(page)).toHaveLength(4);
      expect(await page.locator(".wb-hanoi-game img").isVisible()).toBe(true);
      expect(await page.locator("button:visible").count()).toBe(0);
    }
  });

  it("comes to life in fresh outputs, and keeps a game whose cell runs again", async () => {
    const source = `import { draw, moveTwoDiscs, playHanoi, show } from "algorithms-workbook";
      show(draw.hanoiGame(4));
      show(draw.moves(playHanoi(2, () => moveTwoDiscs(0, 1, 2))));`;
    const { page } = await open(await exported([code(source)]));
    await run(cellOf(page, "c0"));
    expect(await shownFrames(page)).toHaveLength(4);
    expect(await page.getByRole("button", { name: "Show one step" }).count()).toBe(1);
    for (const number of [0, 2]) await tower(page, number).click();
    await run(cellOf(page, "c0"));
    expect(await tower(page, 0).getAttribute("aria-label")).toBe("Tower 0: discs 4, 3, 2");
  });
});
