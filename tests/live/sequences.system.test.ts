// Plays random sequences in a real page, beside a model of what the learner typed and earned.
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { code, exported, markdown, tagged, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import {
  agreeing,
  cellOf,
  download,
  idle,
  openFile,
  patiently,
  press,
  run,
  runAll,
  visit,
  write,
} from "./support.js";

// The wait gives Stop something to stop.
const attempt = (pile, route, note = "") =>
  `await new Promise((go) => setTimeout(go, 300));\ncheckWritten("minsteps", ${pile}, "${route}");${note}`;
const questions = [
  { id: "ten", pile: 10, right: "10 9 3 1", wrong: "10 5 4 2 1" },
  { id: "six", pile: 6, right: "6 2 1", wrong: "6 5 4 2 1" },
];
const lesson = [
  markdown("# Lesson"),
  code('import { checkWritten } from "algorithms-workbook";'),
  ...questions.map(({ id, pile }) => ({ ...tagged("exercise", code(attempt(pile, ""))), id })),
];

const isRight = ({ right }, source) => source.includes(`"${right}"`);
const shownIn = (page) =>
  page.evaluate(
    (ids) =>
      ids.map((id) => {
        const cell = document.querySelector(`[data-cell-id="${id}"]`);
        const source = cell.querySelector(".nb-source > pre").textContent;
        return { source, hasPassed: cell.dataset.state === "passed" };
      }),
    questions.map(({ id }) => id),
  );

function ran(world, indices = questions.keys()) {
  for (const i of indices) world.cells[i].hasPassed = isRight(questions[i], world.cells[i].source);
}

/** A run that was cut short may have got as far as a new pass. */
async function cutShort(world, i, end) {
  await press(world.page, "Run all");
  const running = cellOf(world.page, questions[i].id).and(
    world.page.locator('[data-state="running"]'),
  );
  await Promise.race([running.waitFor(patiently).catch(() => {}), idle(world.page)]);
  await end();
  for (const [i, { hasPassed }] of (await shownIn(world.page)).entries()) {
    world.cells[i].hasPassed ||= hasPassed && isRight(questions[i], world.cells[i].source);
  }
}

const moves = {
  async edit(world, i, isEven) {
    const { id, pile, right, wrong } = questions[i];
    const source = attempt(pile, isEven ? right : wrong, ` // ${++world.edits}`);
    await write(cellOf(world.page, id), source);
    world.cells[i] = { source, hasPassed: false };
  },
  async pass(world, i) {
    await moves.edit(world, i, true);
    await moves.run(world, i);
  },
  async run(world, i) {
    await run(cellOf(world.page, questions[i].id));
    ran(world, [i]);
  },
  runAll: (world) => runAll(world.page).then(() => ran(world)),
  stop: (world, i) =>
    cutShort(world, i, () => world.page.locator(".nb-stop").dispatchEvent("click")),
  reloadMidRun: (world, i) => cutShort(world, i, () => world.page.reload()),
  reload: (world) => world.page.reload(),
  async otherTab(world) {
    [world.page, world.other] = [world.other, world.page];
    await world.page.bringToFront();
  },
  async download(world, _, isEven) {
    const file = await download(world.page, isEven ? "Notebook" : "Hand-in");
    if (!isEven) ran(world);
    world.saved = { file, cells: structuredClone(world.cells) };
  },
  async open(world) {
    if (!world.saved) return;
    expect(await openFile(world.page, world.saved.file)).toMatch(/^Opened/);
    world.cells = structuredClone(world.saved.cells);
  },
};

describeWith([chromium], "any sequence of a learner's actions", () => {
  const open = useBrowser();
  let file;
  beforeAll(async () => void (file = await exported(lesson, { flags: ["--execute"] })));

  const move = fc.tuple(fc.constantFrom(...Object.keys(moves)), fc.nat(1), fc.boolean());
  const sequence = fc.array(move, { minLength: 20, maxLength: 20 });
  const sequences = fc.sample(sequence, {
    numRuns: process.env.WORKBOOK_THOROUGH ? 30 : 4,
    unbiased: true,
  });

  it.each([...sequences.entries()])("loses no text and changes no mark: %i", async (_, steps) => {
    const context = await (await open(file)).page.context().browser().newContext();
    const [page, other] = [agreeing(await context.newPage()), agreeing(await context.newPage())];
    for (const tab of [page, other]) await visit(tab, file);
    const world = { page, other, cells: await shownIn(page), edits: 0 };
    const played = [];
    for (const [name, i, isEven] of [["pass", 0], ...steps]) {
      played.push(`${name}(${i}, ${isEven})`);
      await moves[name](world, i, isEven);
      for (const tab of [world.page, world.other]) {
        const wait = { timeout: 30_000, message: played.join(" ") };
        await expect.poll(() => shownIn(tab), wait).toEqual(world.cells);
      }
    }
  });
});
