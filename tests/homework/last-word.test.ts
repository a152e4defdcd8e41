// Overrides, and what a second run does to the first one's folder.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Authors } from "../../lib/homework/class/authors.js";
import { Overrides } from "../../lib/homework/class/overrides.js";
import { rosterIn } from "../../lib/homework/class/roster.js";
import { OutputFolder } from "../../lib/homework/output-folder.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { master, roster, work } from "./small-class.js";
import { readJson, save } from "./support.js";

const head = "student,question,score,comment,file\n";

it("puts overrides into every output, flags one whose answer changed, and keeps an edited gradebook", async () => {
  const cwd = temporaryFolder();
  const read = (...path) => readFileSync(join(cwd, "marks", ...path), "utf8");
  const run = async (...flags) => {
    const result = await workbook(
      ["mark", "master.ipynb", "in", "--roster", "roster.csv", ...flags],
      { cwd },
    );
    expect(result.status, result.stderr).toBe(0);
    return { ...result, last: result.stdout.trim().split("\n").at(-1) };
  };
  save(cwd, {
    "master.ipynb": master,
    "roster.csv": roster,
    "in/Ann Lee.ipynb": work({ why: "It halves." }),
    "in/Bob Ray.ipynb": work({ why: "Luck." }),
    "in/untitled.ipynb": work(),
    "overrides.csv": `${head}Ann Lee,why,1.5,<b>Nearly</b>,\n1002,why,0,,\n1002,largest,1,Copied,\n1003,,,,untitled.ipynb\n1004,why,2,On paper,\n`,
  });
  expect((await run()).last).toBe("2 answers and 1 file still wait for you.");
  const byHand = read("gradebook.csv").replace("1001,7", "1001,9");
  save(cwd, { "marks/gradebook.csv": byHand, "marks/mine.txt": "Mine" });

  const second = await run("--overrides", "overrides.csv");
  expect(second.last).toBe("0 answers and 0 files still wait for you.");
  expect(read("gradebook.csv")).toBe(
    "Name,ID,Homework 1\nAnn Lee,1001,8.5\nBob Ray,1002,4\nLu Chen,1003,7\nMax Dunn,1004,2\n",
  );
  expect(read("feedback", "Ann-Lee-1001.html")).toMatch(/8\.5 out of 9\.[^]*&lt;b&gt;Nearly/);
  expect(readdirSync(join(cwd, "marks", "feedback")).join(" ")).toBe(
    "Ann-Lee-1001.html Bob-Ray-1002.html Lu-Chen-1003.html Max-Dunn-1004.html",
  );
  const kept = [...second.stderr.matchAll(/It is kept as (.*)/g)].map(([, path]) =>
    readFileSync(join(cwd, path), "utf8"),
  );
  expect([kept, read("mine.txt")]).toEqual([[byHand], "Mine"]);

  save(cwd, { "in/Ann Lee.ipynb": work({ why: "It doubles." }) });
  const third = await run("--overrides", "overrides.csv");
  expect(third.last).toBe("1 answer and 0 files still wait for you.");
  expect(third.stderr).not.toContain("kept");
  expect(readJson(join(cwd, "marks", "marks.json")).students[0]).toMatchObject({
    score: 7,
    results: [{}, { needsPerson: true, override: { isStale: true } }, {}],
  });
});

describe("an overrides file", () => {
  const authors = new Authors(rosterIn(Buffer.from(`${roster}Ann Lee,1005\nZoë Wu,0007`)));
  const handIns = authors.students.map((student) => ({ student, files: [] }));
  async function decisionsIn(bytes) {
    const folder = temporaryFolder();
    save(folder, { "o.csv": bytes });
    const overrides = await Overrides.read(join(folder, "o.csv"));
    overrides.owners([], authors);
    const all = overrides.decisions(handIns, [{ id: "why", points: 2 }], authors);
    return [...all].flatMap(([{ student }, own]) =>
      [...own.values()].map((one) => [student.id, one.score, one.comment]),
    );
  }
  const plain = `${head}0007,why,1.5,'=café,\n`;

  it.each([
    ["commas", plain],
    ["semicolons and a decimal comma", plain.replaceAll(",", ";").replace(".", ",")],
    ["tabs, in UTF-16", Buffer.from(`\ufeff${plain.replaceAll(",", "\t")}`, "utf16le")],
    ["Windows text", Buffer.from(plain.replaceAll("\n", "\r\n"), "latin1")],
    ["its zeros and apostrophe lost", plain.replace("0007", "7").replace("'", "")],
    [
      "a title, and its columns moved",
      `Week 1\n\nScore,Comment,Question,Student\n1.50,=café,why,"Wu, Zoë"\n,,,\n`,
    ],
  ])("reads the same with %s", async (_, bytes) => {
    expect(await decisionsIn(bytes)).toEqual([["0007", 1.5, "=café"]]);
  });

  it.each([
    ["1001,why,3,,", 'row 2: the score "3" is not a number from 0 to 2'],
    ["1001,why,01-Feb,,", 'row 2: the score "01-Feb"'],
    ["1001,how,1,,", 'row 2: there is no question "how"'],
    ["Ann Lee,why,1,,", 'row 2: "Ann Lee" fits 2 students'],
    ["9,why,1,,", 'row 2: there is no student "9"'],
    [",why,1,,", "row 2: it names no student"],
    ["1001,,1,,", "row 2: give a question"],
    ["1001,,,,gone.ipynb", 'row 2: no hand-in is called "gone.ipynb"'],
    ["1001,why,1,,\n1001,why,2,,", "row 3: row 2 is for the same answer"],
    ["1001,why,1,Good, but short,x", "row 2 has more values"],
    ["1001,why,1,Good, but short", 'row 2: no hand-in is called "but short"'],
    ["1001,why,1,5,,\n1002,why,1,,", "row 2 has more values"],
  ])("names the bad row in %j", (rows, fault) =>
    expect(decisionsIn(head + rows)).rejects.toThrow(fault),
  );
});

describe("an output folder", () => {
  const drafted = (folder, text, names = ["feedback/a.html", "gradebook.csv"]) => {
    const output = new OutputFolder(folder, "mark");
    for (const name of names) output.write(name, text);
    return output;
  };
  const contents = (folder) =>
    ["feedback/a.html", "gradebook.csv"].map((name) => readFileSync(join(folder, name), "utf8"));

  it("shows nothing of a run that does not finish, and one whole run of two", async () => {
    const folder = temporaryFolder();
    await drafted(folder, "old").commit([]);
    const [first, second] = [drafted(folder, "first"), drafted(folder, "second")];
    expect(contents(folder)).toEqual(["old", "old"]);
    expect(await Promise.all([first.commit([]), second.commit([])])).toEqual([[], []]);
    expect(contents(folder)).toEqual(["second", "second"]);
  });

  it("puts everything back if one file cannot be put in place", async () => {
    const folder = temporaryFolder();
    await drafted(folder, "old").commit([]);
    const known = readdirSync(folder);
    const output = drafted(folder, "new");
    rmSync(
      join(
        folder,
        readdirSync(folder).find((name) => !known.includes(name)),
        "new",
        "gradebook.csv",
      ),
    );
    await expect(output.commit([])).rejects.toThrow("cannot replace");
    expect(contents(folder)).toEqual(["old", "old"]);
  });

  it("keeps a file that it did not write, even a stale one", async () => {
    const folder = temporaryFolder();
    save(folder, { "gradebook.csv": "mine", "feedback/b.html": "also mine" });
    const lines = await drafted(folder, "new").commit(["feedback/b.html"]);
    expect(lines.map((line) => readFileSync(line.split("kept as ")[1], "utf8"))).toEqual([
      "also mine",
      "mine",
    ]);
    expect(existsSync(join(folder, "feedback", "b.html"))).toBe(false);
  });
});
