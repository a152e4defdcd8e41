// A class with a roster: copies of their own, course systems' downloads, and the gradebook.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { kinds } from "../../lib/course/kinds.js";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { rosterIn } from "../../lib/homework/class/roster.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { zipOf } from "./small-class.js";
import { edited, example, mark, readJson, save, search, solved, sourceOf } from "./support.js";

const secret = "marmalade on Tuesdays";
const canvas = [
  "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Homework 1 (12)",
  "    Points Possible,,,,,5,9",
  '"Álvarez, Zoë",501,s1,za1,Monday,4,',
  '"Brown, Kit",502,s2,kb2,Monday,3,',
  '"Chen, Lu",503,s3,lc3,Friday,5,',
  '"Dunn, Max",504,s4,md4,Friday,EX,',
  "",
].join("\r\n");

const folder = temporaryFolder();
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const paperIn = ({ cells }) => readPaper(sourceOf(cells.find(({ id }) => id === "revision-turn")));
const folders = ["Álvarez-Zoë-501", "Brown-Kit-502", "Chen-Lu-503", "Dunn-Max-504"];
const flags = ["--roster", "canvas.csv", "--secret", secret];
let copies;

beforeAll(async () => {
  save(folder, { "canvas.csv": canvas });
  const assigned = await workbook(["assign", example, ...flags], { cwd: folder });
  expect(assigned.status, assigned.stderr).toBe(0);
  copies = folders.map((one) => readJson(join(folder, "handout", one, "homework.ipynb")));
});

describe("copies of their own", () => {
  it("differ, and hold neither the secret nor another's questions", () => {
    const papers = copies.map(paperIn);
    const prompts = papers.map((paper) => questionsOn(paper)[1].input.replaceAll(" ", ", "));
    expect(new Set(prompts).size).toBe(4);
    for (const name of ["homework.ipynb", "homework.html"]) {
      const text = read("handout", folders[1], name);
      const holds = (one) => text.includes(one);
      expect(holds(secret)).toBe(false);
      expect(papers.map(({ copy }) => holds(copy))).toEqual([false, true, false, false]);
      expect(prompts.map(holds)).toEqual([false, true, false, false]);
    }
  });

  // A tour has one question for each size of board.
  it.each(kinds.map(({ name }) => name).filter((name) => name !== "knight"))(
    "%s asks everyone as much",
    (kind) => {
      const questions = ["a", "b", "c", "d", "e", "f"].map(
        (copy) => questionsOn({ seed: 1, copy, rows: [{ kind, answer: "" }] })[0],
      );
      // A graph's size is its vertices, which are letters.
      const sizes = questions.map(
        ({ input }) => new Set(input.match(/\b[A-Z]\b/g)).size || input.match(/\d+/g).length,
      );
      expect(new Set(sizes).size).toBe(1);
      expect(new Set(questions.map(({ prompt }) => prompt)).size).toBeGreaterThan(1);
    },
  );
});

it("marks Canvas's zip, and fills in one column of its sheet", async () => {
  const [zoe, kit] = copies.map(solved);
  const files = {
    "alvarezzoe_501_9001_homework.ipynb": edited(zoe, { "search-turn": search("<=") }),
    "alvarezzoe_501_9007_homework-1.ipynb": zoe,
    "brownkit_LATE_502_9002_my_work.ipynb": edited(kit, { "root-turn": null }),
    "chenlu_503_9003_homework.ipynb": kit,
    "__MACOSX/._chenlu_503_9003_homework.ipynb": {},
    "../../outside.ipynb": kit.cells[0],
    "huge.ipynb": new Uint8Array(21 * 2 ** 20),
  };
  save(folder, { "a/b/submissions.zip": zipOf(files) });
  const rows = await mark(folder, example, "a/b/submissions.zip", ...flags);
  expect(rows).toMatchObject([
    { id: "501", score: 7, others: [{ score: 4 }] },
    { id: "502", score: 5, late: true },
    { id: "503", score: 5, results: [{}, {}, {}, { needsPerson: true }, { needsPerson: true }] },
    { id: "504", status: "missing", file: null },
    { file: "../../outside.ipynb", status: "unreadable" },
    { status: "unreadable", notes: [expect.stringContaining("20 MB"), "not on the roster"] },
  ]);
  const marks = [7, 5, 5];
  expect(read("marks", "gradebook.csv")).toBe(
    canvas.replace(/(?<=day,\d,)/g, () => String(marks.shift())),
  );
  expect(read("marks", "class.html")).toContain("3 marked, 2 unreadable, 1 missing, 1 late, 1 rep");
  expect(readdirSync(folder, { recursive: true }).join()).not.toContain("outside.ipynb");
  expect(existsSync(join(folder, "..", "outside.ipynb"))).toBe(false);
});

it("marks Moodle's folders, and fills in its worksheet", async () => {
  const cwd = temporaryFolder();
  const plain = edited(copies[0], { "revision-turn": null });
  const worksheet = (first, second) =>
    "\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)\n" +
    `Participant 71,Sam Lee,s1@example.org,Submitted,${first},9.00,-\n` +
    `Participant 72,Sam Lee,s2@example.org,Submitted,${second},9.00,-\n`;
  save(cwd, {
    "moodle.csv": worksheet("", ""),
    "in/Sam Lee_71_assignsubmission_file/homework.ipynb": plain,
    "in/Sam Lee_72_assignsubmission_file_homework.ipynb": edited(plain, {
      "search-turn": search(),
    }),
  });
  await mark(cwd, example, "in", "--roster", "moodle.csv");
  expect(readFileSync(join(cwd, "marks", "gradebook.csv"), "utf8")).toBe(worksheet(0, 3));
});

describe("a roster", () => {
  const plain = "Name,ID\nZoë Álvarez,0501\nKit Brown,502\n";
  const studentsIn = (bytes) =>
    rosterIn(Buffer.from(bytes)).students.map(({ name, key }) => [name, key]);

  it.each([
    ["semicolons", plain.replaceAll(",", ";")],
    ["tabs, in UTF-16", Buffer.from(`\ufeff${plain.replaceAll(",", "\t")}`, "utf16le")],
    ["a byte-order mark and Windows line ends", `\ufeff${plain.replaceAll("\n", "\r\n")}`],
    ["Windows text", Buffer.from(plain, "latin1")],
    ["accents as a Mac writes them", plain.normalize("NFD")],
    ["a title and empty rows", `Autumn term\n\n${plain.replaceAll("\n", "\n,\n\n")}`],
    ["its zeros lost", plain.replace("0501", "501")],
    ["its IDs as decimals", plain.replace("502", "502.0")],
    ["names in two columns", "Surname,First name,Student ID\nÁlvarez,Zoë,501\nBrown,Kit,502"],
  ])("reads the same with %s", (_, bytes) => {
    expect(studentsIn(bytes)).toEqual([
      ["Zoë Álvarez", "501"],
      ["Kit Brown", "502"],
    ]);
  });

  it.each([
    ["Zoë,501\nKit,502", "a row of headings"],
    ["Name,ID\n", "no student"],
    ["Name,ID\nBrown, Kit,502", "row 2 has more values"],
    [`${plain}Lu Chen,502`, "rows 3 and 4"],
    ['Name,ID\n"Kit,502\nLu,503', "never closed"],
  ])("refuses %j", (text, cause) => expect(() => studentsIn(text)).toThrow(cause));
});
