// A teacher's whole job on the CS171 handout: mark, review, mark again, and upload.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { canvasZip, master, passes, pops } from "../java/course.js";
import { edited as editedJava, knight, queue } from "../java/plain.js";
import { useBrowser } from "../page/support.js";
import { chromium, describeWith, jdk } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { edited, save } from "./support.js";

const ONES = "163 243 33 3 245 26 207 109 9";
const SORTED = "3 9 26 33 109 163 207 243 245";
const OPENS_A_FILE = 'new java.io.File("a");';

/** For each question, the answers in turn, with the score that each should end with. */
const answers = {
  pops: [
    [pops("C"), 10],
    [pops("C"), 10],
    [pops("B"), 0],
  ],
  why: [
    ["Every step is forced.", 10],
    ["I tried twice.", 3.5],
  ],
  passes: [
    [passes(`${ONES}\n3 207 109 9 26 33 243 245 163\n${SORTED}`), 15],
    [passes(`${ONES}\n${ONES}\n${SORTED}`), 0],
    [
      passes(`Pass 1: ${ONES}\nPass 2: 3, 207, 109, 9, 26, 33, 243, 245, 163\nPass 3: ${SORTED}`),
      15,
    ],
    [passes(""), 0],
    [passes(`${ONES}\n3 207 109 9 26 33 243 245 163\n${SORTED}`), 15],
  ],
  queue: [
    [queue(), 25],
    [queue({ peek: "return pop();" }), 0],
    [queue({ push: "in.push(x)" }), 20],
    [queue({ push: `${OPENS_A_FILE} in.push(x);` }), 12],
    [
      queue({
        fields: "Deque<Integer> in = new ArrayDeque<>(), out = new ArrayDeque<>();",
        empty: "return in.size() + out.size() == 0;",
      }),
      25,
    ],
    [{}, 0],
    [editedJava(queue(), ["import", "package hw2; import"]), 25],
  ],
  knight: [
    [knight(), 40],
    [knight({ keep: "true" }), 0],
    [knight({ keep: "true", order: "int i = 0; i < 8; i++" }), 40],
    [knight({ copy: "board" }), 0],
  ],
};
/** What the teacher gives an answer that holds this text. */
const decisions = { "is forced": 10, "tried twice": 3.5, [OPENS_A_FILE]: 12, "in.push(x) }": 20 };

const students = Array.from({ length: 40 }, (_, i) => {
  const theirs = Object.values(answers).map((list) => list[i % list.length]);
  const [pops, why, passes, myQueue, tour] = theirs.map(([answer]) => answer);
  const last = `${"ABCDEFGH"[i % 8]}${"aeiou"[i % 5]}`;
  const files = { "a2.ipynb": edited(master, { pops, why, passes }), ...myQueue, ...tour };
  return { last, id: 4100 + i, files, total: theirs.reduce((sum, [, score]) => sum + score, 0) };
});

const sheet = (scoreOf) =>
  [
    "Student,ID,Section,Assignment 2 (77)",
    "Points Possible,,,100",
    ...students.map((one) => `"${one.last}, Student",${one.id},1,${scoreOf(one)}`),
  ].join("\n");

describeWith([chromium, jdk], "a class of 40 on Canvas", () => {
  const open = useBrowser();

  it("ends with the right gradebook", { timeout: 600_000 }, async () => {
    const cwd = temporaryFolder();
    const zip = canvasZip(
      students.map(({ last, id, files }) => [`${last.toLowerCase()}student`, id, files]),
    );
    save(cwd, { "a2.ipynb": master, "grades.csv": sheet(() => ""), "submissions.zip": zip });
    const mark = async (...more) => {
      const args = ["mark", "a2.ipynb", "submissions.zip", "--java", "--roster", "grades.csv"];
      const { status, stdout, stderr } = await workbook([...args, ...more], { cwd });
      expect(status, stderr).toBe(0);
      return stdout.trim().split("\n").at(-1);
    };
    expect(await mark()).toBe("52 answers and 0 files still wait for you.");

    const { page, problems } = await open({ path: join(cwd, "marks", "class.html") });
    // Identical answers are grouped, so each is decided once.
    for (let left = Object.keys(decisions).length; left > 0;) {
      await page.getByRole("button", { name: "Next waiting" }).click();
      const shown = await page.locator(".nb-card:visible").allTextContents();
      const scores = shown.flatMap((card) =>
        Object.entries(decisions).flatMap(([text, score]) => (card.includes(text) ? score : [])),
      );
      expect(scores).toHaveLength(2);
      for (const score of scores) {
        await page.keyboard.press("Control+a");
        await page.keyboard.type(String(score));
        await page.keyboard.press("Tab");
        await page.keyboard.type(`Seen, and worth ${score}.\n`);
      }
      left -= scores.length;
    }
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Save overrides.csv" }).click(),
    ]);
    await download.saveAs(join(cwd, "overrides.csv"));
    expect(problems).toEqual([]);

    expect(await mark("--overrides", "overrides.csv")).toBe(
      "0 answers and 0 files still wait for you.",
    );
    const output = (name) => readFileSync(join(cwd, "marks", name), "utf8");
    expect(output("gradebook.csv").trim().split(/\r?\n/)).toEqual(
      sheet(({ total }) => total).split("\n"),
    );
    const feedback = readdirSync(join(cwd, "marks", "feedback")).find((name) => /4102/.test(name));
    expect(output(`feedback/${feedback}`)).toMatch(/MyQueue \(20 of 25\)[^]*worth 20\./);
  });
});
