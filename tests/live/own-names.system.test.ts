import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { namesIn } from "../../lib/cells/names.js";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { isMarked } from "../../lib/page/results.js";
import { lessonPage, useBrowser } from "../page/support.js";
import { notebookPath } from "../support/notebooks.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, download, run, runAll, textOutputs, write } from "./support.js";

describeWith([chromium], "a learner's names in the workbook's pages", () => {
  const open = useBrowser();

  async function pageOf(name) {
    const { page } = await open(await lessonPage(name));
    return { page, bytes: readFileSync(notebookPath(name)) };
  }

  it.each([
    ["05-radix-sort", "onePass"],
    ["06-knights-tour", "jumps"],
  ])("change no lesson of %s, be they %s or any other that it has", async (name, reported) => {
    const { page, bytes } = await pageOf(name);
    const cells = parseNotebook(bytes, name).cells.filter((cell) => cell.cell_type === "code");
    const declaredBy = ({ source }) => {
      const { declares, imports } = namesIn(source);
      return [...declares, ...imports].map(({ name }) => name);
    };
    const exercise = cells.findLast((cell) => isMarked(cell) && /todo\(/.test(cell.source));
    const needed = [...namesIn(exercise.source).uses, ...declaredBy(exercise)];
    const names = new Set([reported, ...cells.flatMap(declaredBy)]);
    const mine = [...names].filter((one) => !needed.includes(one)).map((one) => `${one} = "mine"`);
    await write(cellOf(page, exercise.id), `${exercise.source}\nconst ${mine.join(", ")};`);
    await runAll(page);
    expect(textOutputs((await download(page, "Notebook")).text)).toEqual(textOutputs(`${bytes}`));
  });

  it("leave a part the function that it is given", async () => {
    const { page } = await pageOf("02-towers-of-hanoi");
    const slip = 'function moveThreeDiscs(a, b, c) {}\ncheck("hanoi-1B", moveThreeDiscs);';
    expect(await run(cellOf(page, "turn-1b"), slip)).toMatch(/^Wrong/);
    const right = `function moveFourDiscs(from, to, spare) {
      moveThreeDiscs(from, spare, to);
      moveSingleDisc(from, to, spare);
      moveThreeDiscs(spare, to, from);
    }
    check("hanoi-1C", moveFourDiscs);`;
    expect(await run(cellOf(page, "turn-1c"), right)).toMatch(/^Correct/);
  });
});
