import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { starterPath } from "../../lib/java/sources.js";
import { mark, save } from "../homework/support.js";
import { describeWith, jdk } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { canvasZip, master } from "./course.js";
import { edited, knight, queue } from "./plain.js";

const text = (files) => Object.values(files)[0];
const starter = (name) => readFileSync(starterPath(name), "utf8");
const withMethod = (name) => starter("KnightBoard").replace(/}\s*$/, `void ${name}() {} }`);
const wrongQueue = queue({ empty: "return in.isEmpty();" });

function classOf(students, more = {}) {
  const cwd = temporaryFolder();
  const zip = canvasZip(Object.entries(students).map(([name, files], i) => [name, 500 + i, files]));
  save(cwd, { "master.ipynb": master, "in.zip": zip, ...more });
  return cwd;
}

describeWith([jdk], "Java hand-ins", () => {
  it("are found by their content, and each is marked apart from the others", async () => {
    const helped = queue({ push: "Helper.put(in, x);" });
    const helper =
      "class Helper { static void put(java.util.Stack<Integer> s, int x) { s.push(x); } }";
    const hog =
      "static List<long[]> kept = new ArrayList<>(); Stack<Integer> in = new Stack<>(), out = in;";
    const students = {
      ahog: queue({ fields: hog, push: "while (true) kept.add(new long[1000000]);" }),
      bexits: queue({ push: "((java.util.function.IntConsumer) System::exit).accept(0);" }),
      crenamed: { "hw2 (1).java.txt": text(helped), "Helper-3.java": helper },
      dunhelped: helped,
      eagain: { ...wrongQueue, "MyQueue-1.java": text(queue()) },
      fblank: { ...queue(), "MyQueue-1.java": starter("MyQueue") },
      gfiles: queue({ push: 'new java.io.File("a"); in.push(x);' }),
      hmasters: {
        ...knight({ start: "best.mastersOwn();" }),
        "KnightBoard.java": starter("KnightBoard"),
      },
      itheirs: { ...knight({ start: "best.mine();" }), "KnightBoard.java": withMethod("mine") },
      jinside: {
        "KnightTour.java":
          text(knight()) + starter("KnightBoard").replace(/import.*|public(?= class)/g, ""),
      },
      kcomments: {
        ...edited(queue(), ["import", "// 163 243 33 3 245 26 207 109 9\nimport"]),
        "Test.java": "class Test {}",
      },
      lwrong: wrongQueue,
    };
    const cwd = classOf(students, { "KnightBoard.java": withMethod("mastersOwn") });
    const rows = await mark(cwd, "master.ipynb", "in.zip", "--java", "--partial");
    const said = (i, id = "queue-class") => rows[i].results.find((one) => one.id === id);
    const holds = (phrase) => expect.stringContaining(phrase);
    expect(rows.map(({ score }) => score).slice(0, -1)).toEqual([
      0, 0, 25, 0, 25, 25, 0, 40, 0, 0, 25,
    ]);
    expect(said(0).message).toContain("ran out of memory");
    expect(said(1).message).toContain("ended the whole program");
    expect(said(3)).toMatchObject({ needsPerson: true, message: holds("does not compile") });
    expect([said(4).needsPerson, said(5).needsPerson]).toEqual([false, true]);
    expect(said(6)).toMatchObject({ needsPerson: true, message: holds("java.io.File at line 4") });
    expect(said(8, "knight-tour").message).toContain("does not compile");
    expect(said(9, "knight-tour").message).toContain("KnightBoard of its own");
    expect(said(10, "why")).toMatchObject({ needsPerson: true, message: holds("comments") });
    expect(JSON.stringify(rows[10])).toContain("Test.java: it has no MyQueue or KnightTour");
    expect(rows[11].score).toBeGreaterThan(0);
    expect(rows[11].score).toBeLessThan(25);
  });

  it("are listed, and not run, without --java", async () => {
    const cwd = classOf({ ann: queue(), bob: { ...queue(), ...knight() } });
    const { status, stdout, stderr } = await workbook(["mark", "master.ipynb", "in.zip"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining("3 Java files. Add --java")]);
    expect(stdout).toContain("3 files still wait");
    expect(readFileSync(join(cwd, "marks", "class.html"), "utf8")).toContain(
      "KnightTour.java was not run",
    );
  });

  it("can be checked in their zip", async () => {
    const cwd = classOf({ ann: queue(), bob: wrongQueue });
    const { status, stdout } = await workbook(["java", "check", "in.zip", "--format", "json"], {
      cwd,
    });
    const results = JSON.parse(stdout).results.map(({ file, verdict }) => [file, verdict]);
    expect([status, ...results]).toEqual([
      1,
      ["ann_500_70001_MyQueue.java", "correct"],
      ["bob_501_70002_MyQueue.java", "wrong"],
    ]);
  });
});
