import { beforeAll, expect, it } from "vitest";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { greedyRoute } from "../../lib/topics/minsteps/mistakes.js";
import { lessonPage, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, download, faults, idle, press, sourceOf } from "./support.js";

const questionOf = (page, number) =>
  page.getByRole("group", { name: `Question ${number}`, exact: true });
const markOf = (page, number) => questionOf(page, number).locator(".nb-question-mark").innerText();
const paperIn = async (cell) => readPaper(await sourceOf(cell));

async function answer(page, number, text) {
  await questionOf(page, number).getByRole("textbox").fill(text);
  await press(questionOf(page, number), "Check");
}

describeWith([chromium], "the revision page", () => {
  const open = useBrowser();
  let revision;
  beforeAll(async () => void (revision = await lessonPage("07-revision")));

  it("sets a paper on the ticked topics, and then on the misses alone", async () => {
    const { page } = await open(revision);
    const paper = () => paperIn(cellOf(page, "paper"));
    const kinds = async () => (await paper()).rows.map(({ kind }) => kind);
    await cellOf(page, "paper").scrollIntoViewIfNeeded();
    await page.getByText("Choose the topics", { exact: true }).last().click();
    await press(page, "None");
    for (const topic of ["insertion-sort", "heapify", "bfs"])
      await page.locator(`.nb-topic-ticks [value="${topic}"]`).check();
    await press(page, "Set a paper on these");
    expect(await kinds()).toEqual(["insertion-sort", "heapify", "bfs"]);

    const [first, second] = questionsOn(await paper());
    await questionOf(page, 1).getByLabel("Your answer to question 1").fill(first.key);
    await questionOf(page, 2).getByLabel("Your answer to question 2").fill("no idea, really");
    await press(page, "Check all");
    await press(page, "New numbers on my misses");
    expect(await kinds()).toEqual(["heapify", "bfs"]);
    expect(questionsOn(await paper())[0].prompt).not.toBe(second.prompt);
    await press(page, "New questions");
    expect((await kinds()).sort()).toEqual(["bfs", "heapify", "insertion-sort"]);
  });

  it("takes a whole paper, and keeps each question's mark", async () => {
    const { page, problems } = await open(revision);
    const questions = questionsOn(await paperIn(cellOf(page, "paper")));
    for (const [i, { key }] of questions.entries()) {
      await answer(page, i + 1, key);
      expect(await markOf(page, i + 1), key).toMatch(/^Correct\./);
    }
    await idle(page);
    expect(await seriousFindings(page)).toEqual([]);
    await page.reload();
    expect(await page.getByText("10 of 10 right").count()).toBe(1);

    await questionOf(page, 2).getByRole("textbox").fill("1 1 1");
    await page.reload();
    expect([await markOf(page, 2), await markOf(page, 3)]).toEqual([
      "",
      expect.stringMatching(/^Correct/),
    ]);
    await questionOf(page, 2).getByRole("textbox").press("Shift+Enter");
    expect(await markOf(page, 2)).toMatch(/^Wrong\./);

    await questionOf(page, 2).getByText("Show the answer").click();
    await questionOf(page, 2).getByText("The entries:").waitFor();
    const { text } = await download(page, /Hand-in/);
    expect(text).toMatch(/\b9 of 10\b/);
    expect(text).not.toContain(questions[1].key);
    expect(faults(problems)).toEqual([]);
  });

  it("brings a missed kind back with new numbers, and names the mistake that recurs", async () => {
    const { page } = await open(revision);
    const cell = cellOf(page, "paper");
    const piles = [];
    for (let round = 0; round < 2; round++) {
      const { kind, input, key } = questionsOn(await paperIn(cell))[7];
      expect(kind.name).toBe("minsteps");
      piles.push(input);
      await answer(page, 8, greedyRoute(BigInt(input), [3, 2]).join(" "));
      await answer(page, 8, key);
      await press(cell, "New questions");
      expect(await questionOf(page, 8).innerText()).toContain("You missed one like this");
    }
    expect(piles[0]).not.toBe(piles[1]);
    await page.reload();
    const recurring = page.getByRole("list", { name: "Mistakes that recur" });
    expect(await recurring.innerText()).toContain("Dividing whenever you can, in 2 questions");
    expect(await recurring.getByRole("link").getAttribute("href")).toMatch(
      /^01-minimum-steps\.html#\w/,
    );
    expect(await questionOf(page, 8).getByRole("textbox").inputValue()).toBe("");
  });
});
