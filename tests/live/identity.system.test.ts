import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readHandIn } from "../../lib/page/hand-in.js";
import { code, exported, markdown, tagged, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import {
  agreeing,
  cellOf,
  download,
  noticeOf,
  openFile,
  press,
  sourceOf,
  visit,
  write,
} from "./support.js";

const course = (words) => [markdown(`# Homework 1\n\n${words}`), code("'set'")];
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const nameBox = (page) => page.getByLabel("Your name");

function moved({ path }) {
  const copy = join(temporaryFolder(), "homework (1).html");
  copyFileSync(path, copy);
  return { path: copy };
}

async function sign(page, name) {
  await page.getByText("Download", { exact: true }).click();
  await nameBox(page).fill(name);
  await page.keyboard.press("Escape");
}

describeWith([chromium], "saved work", () => {
  const open = useBrowser();
  const mine = (page) => sourceOf(cellOf(page, "c1"));

  it("stays apart in two courses with one file name and title, and is only offered", async () => {
    const [one, two] = [await exported(course("Stacks")), await exported(course("Queues"))];
    const { page } = await open(one);
    await write(cellOf(page, "c1"), "'one'");
    await visit(page, two);
    expect(await mine(page)).toBe("'set'");
    expect(await noticeOf(page)).toMatch(/other work.*“Homework 1”: 1 cell/);
    await press(page, "No");
    await write(cellOf(page, "c1"), "'two'");
    await page.reload();
    expect([await mine(page), await noticeOf(page)]).toEqual(["'two'", ""]);

    await visit(agreeing(page), one);
    expect(await mine(page)).toBe("'one'");
    await press(page, "Yes, open it here");
    expect(await mine(page)).toBe("'two'");
    await press(page, "Reset");
    await visit(page, two);
    expect(await mine(page)).toBe("'two'");
  });

  it("follows a notebook that is edited and its page moved, or that is moved itself", async () => {
    const folder = temporaryFolder();
    const { page } = await open(await exported(course("Stcks"), { folder }));
    await write(cellOf(page, "c1"), "'mine'");
    await visit(page, moved(await exported(course("Stacks"), { folder })));
    expect([await mine(page), await noticeOf(page)]).toEqual(["'mine'", ""]);
    await write(cellOf(page, "c1"), "'later'");
    await visit(page, await exported(course("Stacks")));
    expect([await mine(page), await noticeOf(page)]).toEqual(["'later'", ""]);
  });

  it("follows a notebook with an id anywhere", async () => {
    const metadata = { workbook: { id: "cs2 homework 1" } };
    const { page } = await open(await exported(course("Stacks"), { metadata }));
    await write(cellOf(page, "c1"), "'mine'");
    await visit(page, await exported(course("Queues"), { metadata }));
    expect(await mine(page)).toBe("'mine'");
  });

  it("carries the typed name in both downloads, until a reset", async () => {
    const { page } = await open(await exported(course("Stacks")));
    await sign(agreeing(page), "Student A");
    const notebook = await download(page, "Notebook");
    expect(JSON.parse(notebook.text).metadata.workbook.work.name).toBe("Student A");
    expect(readHandIn((await download(page, "Hand-in")).text, "it").name).toBe("Student A");
    await press(page, "Reset");
    expect((await download(page, "Notebook")).text).not.toContain("Student A");
    await page.reload();
    expect(await nameBox(page).inputValue()).toBe("");
    await openFile(page, notebook);
    expect(await nameBox(page).inputValue()).toBe("Student A");
  });
});

describeWith([chromium], "a student's work on a homework", () => {
  const open = useBrowser();
  const folder = temporaryFolder();
  let a, b, again;

  async function assign(seed, pile) {
    const cell = (id, source, tag) =>
      code(source, [], { id, metadata: { tags: ["exercise", tag] } });
    writeNotebook(join(folder, "homework.ipynb"), [
      markdown("# Homework 1"),
      code('import { check, checkPractice, checkWritten, todo } from "algorithms-workbook";'),
      { ...tagged("exercise", code('check("warm-up", () => todo());')), id: "sum" },
      cell("route", `checkWritten("minsteps", ${pile}, \`\n\`);`, "written-answer"),
      cell(
        "paper",
        `checkPractice({ seed: ${seed} }, [\n  { kind: "radix", answer: \`\` },\n]);`,
        "practice",
      ),
    ]);
    const to = temporaryFolder();
    const args = ["homework.ipynb", "--roster", "roster.csv", "--secret", "s", "--output-dir", to];
    expect(await workbook(["assign", ...args], { cwd: folder })).toMatchObject({ status: 0 });
    const students = readdirSync(to).filter((name) => name.startsWith("Student"));
    return students.map((student) => ({ path: join(to, student, "homework.html") }));
  }

  beforeAll(async () => {
    writeFileSync(join(folder, "roster.csv"), "Name,ID\nStudent A,1\nStudent B,2\n");
    [a, b] = await assign(1, 10);
    [again] = await assign(2, 12);
  });

  const boxOf = (page, id) => cellOf(page, id).locator(".nb-answer-box textarea:visible").last();

  async function answered() {
    const { page } = await open(a);
    await write(cellOf(page, "sum"), "'code'");
    await boxOf(page, "route").fill("10 9 3 1");
    await boxOf(page, "paper").fill("my passes");
    await sign(page, "Student A");
    return page;
  }

  it("never reaches another's copy, from the browser or from a file", async () => {
    const page = await answered();
    const file = await download(page, "Notebook");
    const given = JSON.parse(readFileSync(a.path.replace(/html$/, "ipynb"), "utf8"));
    expect(given.metadata.workbook.assigned.copy).toMatch(/^copy-/);
    expect(JSON.parse(file.text).metadata.workbook.assigned).toEqual(
      given.metadata.workbook.assigned,
    );
    await visit(page, b);
    expect([await noticeOf(page), await nameBox(page).inputValue()]).toEqual(["", ""]);
    expect(await openFile(page, file)).toMatch(/^Nothing was changed.*another student's copy/);
    expect((await download(page, "Notebook")).text).not.toMatch(/'code'|my passes|10 9 3/);
    await visit(page, moved(a));
    expect(await boxOf(page, "paper").inputValue()).toBe("my passes");
  });

  it.each(["browser", "file"])(
    "in the %s gives way to new questions, and is kept",
    async (from) => {
      const old = await answered();
      const page = from === "file" ? (await open(again)).page : old;
      if (from === "file") await openFile(page, await download(old, "Notebook"));
      else await visit(page, again);
      expect(await sourceOf(cellOf(page, "sum"))).toBe("'code'");
      expect(await sourceOf(cellOf(page, "route"))).toBe('checkWritten("minsteps", 12, `\n`);');
      expect(await sourceOf(cellOf(page, "paper"))).toMatch(/seed: 2[^]*answer: ``/);
      await boxOf(page, "paper").fill("new passes");
      await page.reload();
      expect(await page.locator(".nb-leftovers").textContent()).toMatch(
        /^The questions have changed[^]*my passes[^]*10 9 3 1/,
      );
      await visit(page, a);
      expect(await boxOf(page, "paper").inputValue()).toBe("my passes");
    },
  );

  it("is offered if an earlier release saved it, and stays where it was", async () => {
    const about = { version: 1, path: "/Downloads/homework.html" };
    const released = {
      'algorithms-workbook.edit:["homework","Homework 1","sum"]': JSON.stringify({
        ...about,
        source: "'old'",
        original: "",
      }),
      'algorithms-workbook.note:["homework","Homework 1","learner"]': JSON.stringify({
        ...about,
        name: "Student A",
      }),
    };
    const { page } = await open(a);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), released);
    await page.reload();
    expect(await sourceOf(cellOf(page, "sum"))).toContain("todo()");
    expect(await noticeOf(page)).toContain("1 cell, by Student A");
    await press(page, "Yes, open it here");
    await page.reload();
    expect([await sourceOf(cellOf(page, "sum")), await noticeOf(page)]).toEqual(["'old'", ""]);
    await press(agreeing(page), "Reset");
    expect(await stored(page)).toMatchObject(released);
  });
});
