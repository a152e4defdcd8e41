// Whose a file is, from its name alone. Every name here is made up.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Authors } from "../../lib/homework/class/authors.js";
import { columnFor, gradebookText } from "../../lib/homework/class/gradebook.js";
import { handInsOf } from "../../lib/homework/class/hand-ins.js";
import { rosterIn } from "../../lib/homework/class/roster.js";
import { notebookOf } from "./support.js";

const empty = notebookOf([]);
/** "signed AXnn" in a path stands for the name Ann, typed in the page. */
const signedBy = (name) => ({ ...empty, metadata: { workbook: { work: { name } } } });

/** For each path, the references of its owners. A guess ends in "?". "//" ends what all paths share. */
async function owners(roster, paths, system) {
  const files = paths.map((path) => ({
    file: path.split("//").at(-1),
    parts: `/course/${path.includes("//") ? "" : "in/"}${path}`.split(/\/+/),
    modified: 0,
    read: async () =>
      Buffer.from(JSON.stringify(signedBy(/signed (.*)\./.exec(path)?.[1].replaceAll("X", "")))),
  }));
  const authors = new Authors(rosterIn(Buffer.from(roster)));
  const titles = ["Homework 1", "homework"];
  const handIns = await handInsOf(files, { authors, titles, system, owners: new Map() });
  return files.map(({ file }) =>
    handIns
      .filter((one) => one.files.some((upload) => upload.file === file))
      .flatMap(
        ({ student, guesses }) => student?.reference ?? guesses.map((one) => `${one.reference}?`),
      )
      .join(" "),
  );
}

const plain = `Name,ID\nAnn Lee,1001\nBob Ray,2026\nAlex Kim,2400405\nAlex Kim,2400406\nKit O'Neil,202\nLu Chen,2001\nMax Dunn,101`;
const moodle = (group = "") =>
  `Identifier,Full name,Email address,Status,Group,Grade\n` +
  `Participant 10,Ann Lee,a@example.org,-,,\nParticipant 11,Bob Ray,b@example.org,-,${group},\nParticipant 12,Lu Chen,l@example.org,-,${group},`;
const canvas = `Student,ID,Section\n"Lee, Ann",10,A\n"Álvarez, Zoë",11,A\n"Lee, Ann",12,A\n"Ray, Bob",13,A`;
const blackboard = `Last Name,First Name,Username,Student ID,Homework 1 [Total Pts: 9 Score] |77\nLee,Ann,lee,,\nLee,Mary,m_lee,,\n`;
const brightspace = `OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#7,Lee,Ann,#\n#8,Ray,Bob,#\n`;

describe("a file's owner", () => {
  it.each([
    [plain, { "Mary Ann Lee.ipynb": "1001?", "Ann Lee.ipynb": "1001" }],
    [plain, { "homework 2026-12-01.ipynb": "", "homework 2026.ipynb": "", "2026.ipynb": "2026" }],
    [
      plain,
      { "cs_101_2026_fall//Ann Lee.ipynb": "1001", "cs_101_2026_fall//Lu Chen.ipynb": "2001" },
    ],
    [plain, { "cs_101_2026_fall.zip//Ann Lee.ipynb": "1001", "cs_101_2026_fall.zip//x.ipynb": "" }],
    [plain, { "2001//Ann Lee.ipynb": "1001", "2001//hw.ipynb": "" }],
    [plain, { "Alex Kim 2400405.ipynb": "2400405", "Alex Kim.ipynb": "2400405? 2400406?" }],
    [plain, { "202/hw.ipynb": "202", "hw 202.ipynb": "", "Kit-O-Neil-202/homework.ipynb": "202" }],
    [plain, { "all.zip/2001//hw.ipynb": "2001" }],
    [
      plain,
      {
        "hw1_lee_ann (2).ipynb": "1001",
        "LuChen-final.ipynb": "2001",
        "2400406 search.ipynb": "2400406",
      },
    ],
    [plain, { "Ann Lee and Lu Chen.ipynb": "1001? 2001?", "Ann Lee/Lu Chen.ipynb": "1001? 2001?" }],
    [plain, { "Ann Lee 2400405.ipynb": "1001? 2400405?", "Ann Lee 2026-12-01.ipynb": "1001" }],
    [
      plain,
      {
        "cs171 Ann Lee.ipynb": "1001",
        "cs171 Lu Chen.ipynb": "2001",
        "cs171 Bob Ray.ipynb": "2026",
      },
    ],
    [plain, { "Ann Lee/src/MyQueue.java": "1001", "Ann Lee/a.ipynb": "1001", "x.ipynb": "" }],
    [
      moodle(),
      {
        "Bob Ray_11_assignsubmission_file/homework_10_15_2026.ipynb": "11",
        "Ann Lee.ipynb": "10?",
      },
    ],
    [
      plain,
      { "a signed AXnn LXee.ipynb": "1001", "Lu Chen/signed MXax DXunn.ipynb": "2001? 101?" },
    ],
    [plain, { "a signed AXnn LXee.ipynb": "1001?", "Ann Lee.ipynb": "1001" }],
    [moodle(), { "Team Red_12_assignsubmission_file/hw.ipynb": "12?" }],
    [moodle("Team Red"), { "Team Red_12_assignsubmission_file/hw.ipynb": "11 12" }],
    [moodle(), { "Ann Lee_99_assignsubmission_file/hw.ipynb": "10?" }],
    [
      canvas,
      {
        "leeann_12_900_hw.ipynb": "12",
        "lvarezzo_LATE_11_901_a_10_5_b.ipynb": "11",
        "teamred_13_902_hw.ipynb": "13?",
      },
    ],
    [canvas, { "raybob_13_900_work.zip/leeann_10_901_hw.ipynb": "13", "anon_x1_902_hw.ipynb": "" }],
    [canvas, { "homework_10_15_2026.ipynb": "" }],
    [plain, { "leeann_2001_900_hw.ipynb": "1001", "whitejo_101_901_hw.ipynb": "101?" }],
    [plain, { "leeann_5_900_hw.ipynb": "1001?", "leeann_6_901_hw.ipynb": "1001?" }],
    [
      blackboard,
      {
        "HW_1_lee_attempt_2026-10-05-11-30-00_hw.ipynb": "lee",
        "HW_1_lee_attempt_2026-10-05-11-30-00.txt": "",
        "HW_1_m_lee_attempt_2026-10-05-11-31-00_lee.ipynb": "m_lee",
      },
    ],
    [
      brightspace,
      { "8-55 - Ann Lee - Oct 5, 2026 1130 PM/Bob Ray.ipynb": "Ann Lee", "index.html": "" },
    ],
  ])("case %#", async (roster, cases) => {
    const found = await owners(roster, Object.keys(cases));
    expect(Object.fromEntries(Object.keys(cases).map((path, i) => [path, found[i]]))).toEqual(
      cases,
    );
  });

  it("is read by the system that is given", async () => {
    const paths = ["raybob_13_900_hw.ipynb", "a.ipynb", "b.ipynb"];
    expect(await owners(canvas, paths, "canvas")).toEqual(["13", "", ""]);
    expect(await owners(canvas, ["teamred_13_900_hw.ipynb"], "plain")).toEqual([""]);
  });

  it("is never the wrong student, and is nearly always found", async () => {
    const first = fc.constantFrom(
      "Ann",
      "Mary Ann",
      "Lee",
      "Li",
      "Li Na",
      "Lina",
      "Jo",
      "Kim",
      "Zoë",
      "May",
    );
    const last = fc.constantFrom(
      "Lee",
      "Ann",
      "Kim",
      "Wu",
      "Lee-Ray",
      "Ray",
      "O'Neil",
      "van Wu",
      "Chen",
    );
    const id = fc.oneof(
      fc.integer({ min: 1, max: 31 }),
      fc.integer({ min: 2020, max: 2030 }),
      fc.integer({ min: 2_400_400, max: 2_400_420 }),
    );
    const person = fc.record({
      first,
      last,
      id,
      isListed: fc.nat(4).map(Boolean),
      form: fc.nat(7),
      own: fc.nat(3),
    });
    const people = fc.uniqueArray(person, {
      selector: (one) => one.id,
      minLength: 2,
      maxLength: 12,
    });
    const squashed = (text) => text.toLowerCase().replace(/[^\p{L}]/gu, "");
    const own = (one) => ["hw", "homework_10_15_2026", "hw 2026-12-01", "Ann Lee"][one.own];
    const forms = {
      plain: (one) => {
        const [name, id] = [`${one.first} ${one.last}`, one.id];
        // prettier-ignore
        return [name, `${one.last}, ${one.first}`, `${name} ${id}`, `${id}/hw`, `${name}/homework 2026-12-01`,
          `hw1_${name.replaceAll(" ", "_")}_final`, `homework_10_15_2026 (${id % 9})`, `${name} (2)`][one.form];
      },
      canvas: (one) =>
        `${squashed(one.last + one.first)}_${one.id}_${900_000 + one.id}_${own(one)}`,
      moodle: (one) => `${one.first} ${one.last}_${one.id}_assignsubmission_file/${own(one)}`,
      blackboard: (one) => `HW_1_u${one.id}_attempt_2026-10-05-11-30-00_${own(one)}`,
      brightspace: (one) =>
        `${one.id + 1}-55 - ${one.first} ${one.last} - Oct 5, 2026 1130 PM/${own(one)}`,
    };
    const rosters = {
      canvas: ["Student,ID,Section", (one) => `"${one.last}, ${one.first}",${one.id},A`],
      moodle: [
        "Identifier,Full name,Status,Grade,Feedback",
        (one) => `Participant ${one.id},${one.first} ${one.last},,,`,
      ],
      other: [
        "First name,Last name,ID,Username",
        (one) => `${one.first},${one.last},${one.id},u${one.id}`,
      ],
    };
    const spelling = (one) => [...squashed(one.first + one.last)].sort().join("");
    let [listedCount, foundCount] = [0, 0];
    const property = fc.asyncProperty(
      people,
      fc.constantFrom(...Object.keys(forms)),
      async (all, system) => {
        const listed = all.filter(({ isListed }) => isListed);
        // By a name alone, no one could tell a stranger from the student who has it too.
        const isTwin = (one) =>
          !one.isListed && listed.some((other) => spelling(other) === spelling(one));
        const senders = all.filter(
          (one) => !["plain", "brightspace"].includes(system) || !isTwin(one),
        );
        const paths = senders.map((one) => `${forms[system](one)}.ipynb`);
        fc.pre(listed.length > 0 && new Set(paths).size === paths.length);
        const [head, line] = rosters[system] ?? rosters.other;
        const found = await owners([head, ...listed.map(line)].join("\n"), paths);
        senders.forEach((one, i) => {
          const isCredited = /^\d+$/.test(found[i]);
          if (isCredited) expect(found[i], paths[i]).toBe(String(one.id));
          listedCount += Number(one.isListed);
          foundCount += Number(isCredited);
        });
      },
    );
    await fc.assert(property, { seed: 23, numRuns: 1_500 });
    expect(foundCount / listedCount).toBeGreaterThan(0.85);
  });
});

describe("a course system's sheet", () => {
  const filled = (text) => {
    const roster = rosterIn(Buffer.from(text));
    const column = columnFor(roster, ["Homework 1"]);
    const rows = [{ student: roster.students[0], status: "marked", score: 7.5 }];
    return [gradebookText(roster, column, rows), column.outOf];
  };

  it("is read as it is when its first column holds usernames", () => {
    const text =
      "Username,Name,ID,Email,Year\nann,Ann Lee,1,a@example.org,1\nbobray12,Bob Ray,2,b@example.org,1\n";
    expect(rosterIn(Buffer.from(text)).students.map(({ name, id }) => `${name} ${id}`)).toEqual([
      "Ann Lee 1",
      "Bob Ray 2",
    ]);
  });

  it("is Moodle's in any language", () => {
    const text = "Identifiant,Nom complet,Statut,Note,Note maximale\nParticipant 5,Ann Lee,,,9\n";
    expect(rosterIn(Buffer.from(text))).toMatchObject({
      system: "moodle",
      students: [{ id: "5", name: "Ann Lee" }],
    });
  });

  it("has Blackboard's column filled, and gains none", () => {
    expect(filled(blackboard)).toEqual([blackboard.replace("lee,,", "lee,,7.5"), 9]);
    expect(() => filled(blackboard.replace("Homework 1", "Quiz"))).toThrow("--column");
  });

  it("has Brightspace's column before the end of the line", () => {
    const sheet = (heading, score) =>
      `OrgDefinedId,Last Name,First Name,${heading},End-of-Line Indicator\n#7,Lee,Ann,${score},#\n#8,Ray,Bob,,#\n`;
    expect(filled(brightspace)[0]).toBe(sheet("Homework 1 Points Grade", 7.5));
    const heading = "Homework 1 Points Grade <Numeric MaxPoints:10>";
    expect(filled(sheet(heading, ""))).toEqual([sheet(heading, 7.5), 10]);
  });
});
