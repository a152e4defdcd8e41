// Our own notebooks as masters: each is assigned, answered in its page, handed in and marked.
import { join } from "node:path";
import { expect, it } from "vitest";
import { lessonTopics } from "../../lib/course/lessons/lessons.js";
import { literalCall } from "../../lib/course/literal-call.js";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { optionsFor } from "../../lib/topics/topic.js";
import { printKey } from "../../lib/trace/print.js";
import { cellOf, download, write } from "../live/support.js";
import { useBrowser } from "../page/support.js";
import { chosen, chosenNotebooks, notebookPath } from "../support/notebooks.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { isThorough, mark, readJson, save, sourceOf } from "./support.js";

const names = isThorough || chosen ? chosenNotebooks : ["03-stack-sequences"];
const has = (cell, tag) => cell.cell_type === "code" && cell.metadata.tags?.includes(tag);

async function answer(page, cell, master) {
  const [place, source] = [cellOf(page, cell.id), sourceOf(cell)];
  if (has(cell, "practice")) {
    for (const [i, { key }] of questionsOn(readPaper(source)).entries()) {
      const question = place.getByRole("group", { name: `Question ${i + 1}`, exact: true });
      await question.getByRole("textbox").fill(key);
    }
  } else if (has(cell, "written-answer")) {
    const [name, input, , options] = literalCall(source, "checkWritten").values;
    const topic = lessonTopics.find((one) => one.name === name);
    const key = topic
      ? printKey(topic.trace(topic.read(String(input), optionsFor(topic, options)).question))
      : (await workbook([name, String(input)])).stdout;
    await place.getByRole("textbox", { name: "Your answer" }).fill(key);
  } else {
    const [call] = /\bcheck\(".+?"/.exec(source);
    const solutions = master.cells.filter((one) => has(one, "solution")).map(sourceOf);
    const worked = solutions.find((one) => one.includes(call));
    const options = place.getByText("Show the options");
    if ((await options.count()) === 0) return write(place, worked);
    await options.click();
    const [, letter] = /check\(.*"(\w)"\)/.exec(worked);
    await place.getByRole("button", { name: new RegExp(`^${letter}\\)`) }).click();
  }
}

describeWith([chromium], "as a master", () => {
  const open = useBrowser();

  it.each(names)("%s gives a right hand-in every point, and a blank one none", async (name) => {
    const [cwd, path] = [temporaryFolder(), notebookPath(name)];
    const assigned = await workbook(["assign", path], { cwd });
    expect(assigned.status, assigned.stderr).toBe(0);
    const { page } = await open({ path: join(cwd, "handout", `${name}.html`) });
    save(cwd, { "in/blank.html": (await download(page, "Hand-in")).text });
    const master = readJson(path);
    const exercises = master.cells.filter((cell) => has(cell, "exercise"));
    for (const cell of exercises) await answer(page, cell, master);
    save(cwd, { "in/right.html": (await download(page, "Hand-in")).text });

    const [blank, right] = await mark(cwd, path, "in");
    expect(blank.results.filter(({ verdict }) => verdict !== "not-attempted")).toEqual([]);
    expect(right.results.filter(({ score, outOf }) => score < outOf)).toEqual([]);
    expect(right.score).toBeGreaterThanOrEqual(exercises.length);
  });
});
