// A graph worked by hand, by pressing its vertices and edges.
import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { cellOf, faults, press, run } from "./support.js";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const question = (topic) =>
  code(`checkWritten("${topic}", "A-B 7, A-C 2, B-C 3, B-D 1", \`\n\`);`, [], {
    id: topic,
    metadata: { tags: ["exercise", "written-answer"] },
  });
const answerOf = (cell) => cell.getByRole("textbox", { name: /^Your answer/ }).inputValue();
const boxOf = (cell, name) => cell.getByRole("textbox", { name, exact: true });

/** A worksheet is made when its cell comes near the screen. */
async function reach(page, id) {
  await cellOf(page, id).scrollIntoViewIfNeeded();
  return cellOf(page, id);
}

describeWith([chromium], "a graph in a worksheet", () => {
  const open = useBrowser();
  let lesson;
  beforeAll(async () => {
    const imports = code('import { checkWritten } from "algorithms-workbook";');
    const cells = [markdown("# Graphs"), imports, ...["bfs", "kruskal", "dijkstra"].map(question)];
    lesson = await exported(cells, { flags: ["--execute"] });
  });

  it("takes vertices in order, pressed or typed, and takes the last one back", async () => {
    const { page, problems } = await open(lesson);
    const cell = await reach(page, "bfs");
    for (const vertex of "ABDDA") await press(cell, `Vertex ${vertex}`);
    expect(await answerOf(cell)).toBe("Result: A B");
    await page.reload();
    await cell.scrollIntoViewIfNeeded();
    await boxOf(cell, "Result").fill("a, b, c");
    await press(cell, "Vertex D");
    expect(await answerOf(cell)).toBe("Result: A B C D");
    expect(await cell.getByRole("button", { pressed: true }).count()).toBe(4);
    expect(await run(cell)).toMatch(/All 4 steps are right/);
    expect(await seriousFindings(page)).toEqual([]);
    expect(faults(problems)).toEqual([]);
  });

  it("takes edges by touch, on a phone", async () => {
    const { page } = await open(lesson, phone);
    const cell = await reach(page, "kruskal");
    for (const edge of ["B-D", "A-C", "A-B"])
      await cell.getByRole("button", { name: `Edge ${edge}` }).tap();
    expect(await run(cell)).toMatch(/Step 3 differs.*A-B weighs 7/);
    for (const edge of ["A-B", "B-C"])
      await cell.getByRole("button", { name: `Edge ${edge}` }).tap();
    expect(await run(cell)).toMatch(/All 3 steps are right/);
  });

  it("adds a row of distances for each vertex that is settled", async () => {
    const { page } = await open(lesson);
    const cell = await reach(page, "dijkstra");
    const steps = { A: { B: "7", C: "2" }, C: { B: "5" }, B: { D: "6" }, D: {} };
    for (const [i, [vertex, changes]] of Object.entries(steps).entries()) {
      await press(cell, `Vertex ${vertex}`);
      for (const [slot, distance] of Object.entries(changes))
        await boxOf(cell, `Step ${i + 1}, slot ${slot}`).fill(distance);
    }
    await page.reload();
    await cell.scrollIntoViewIfNeeded();
    expect(await boxOf(cell, "Step 2, slot B").inputValue()).toBe("5");
    expect(await answerOf(cell)).toContain("Step 2: A=0 B=5 C=2 D=∞\nStep 2, settled: C");
    expect(await run(cell)).toMatch(/All 4 steps are right/);
  });
});
