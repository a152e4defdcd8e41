import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cellOf, download, runAll, write } from "../live/support.js";
import { useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { example, mark, readJson, save, squareRoot } from "./support.js";

describeWith([chromium], "the students' page", () => {
  const open = useBrowser();

  it("checks an answer, and gives a hand-in that is marked", async () => {
    const folder = temporaryFolder();
    expect(await workbook(["assign", example], { cwd: folder })).toMatchObject({ status: 0 });
    const { page } = await open({ path: join(folder, "handout", "homework.html") });
    await write(cellOf(page, "root-turn"), squareRoot().trim());
    await cellOf(page, "why-turn").getByRole("textbox").fill("It halves.");
    await runAll(page);
    await page.getByText("It is right for 5 inputs").waitFor();
    expect(await page.getByRole("button", { name: "New questions" }).count()).toBe(0);
    const cwd = temporaryFolder();
    save(cwd, { "mine.html": (await download(page, "Hand-in")).text });
    await mark(cwd, example, "mine.html", "--gradescope", "results.json");
    const { score, tests } = readJson(join(cwd, "results.json"));
    expect(score).toBe(2);
    expect(tests[2].output).toContain("A person will look at this.");
    expect(readFileSync(join(cwd, "marks", "class.html"), "utf8")).toContain("It halves.");
    expect(tests[1]).toMatchObject({ score: 2, max_score: 2, visibility: "after_published" });
  });
});
