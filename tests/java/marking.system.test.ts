import { beforeAll, expect, it } from "vitest";
import { faultyAttempts } from "../exercises/attempts.js";
import { marker } from "../exercises/support.js";
import { describeWith, jdk } from "../support/programs.js";
import { faults, twins, unreadable } from "./faulty.js";
import { edited, knight, minSteps, queue } from "./plain.js";
import { rightFiles } from "./right.js";
import { release, sharedChecker } from "./support.js";

describeWith([jdk], "Java files", () => {
  const check = sharedChecker();
  let markCell;
  beforeAll(async () => void (markCell = await marker()));

  it.each(Object.entries(rightFiles))("passes %s", async (_, files) => {
    const { results, text } = await check(files);
    expect([...new Set(results.map(({ verdict }) => verdict))], text).toEqual(["correct"]);
  });

  it.each(twins)("marks %s, %s, %s as its TypeScript twin", async (id, mistake, phrase, files) => {
    const [, , , code] = faultyAttempts.find(
      (twin) => twin[0] === id && twin[1] === mistake && twin[2].includes(phrase),
    );
    const twin = await markCell(`${code}\ncheck("${id}", f);`);
    const java = (await check(files)).byId[id];
    expect(java.message).toContain(phrase);
    expect([java.verdict, java.mistake, java.partial], java.message).toEqual([
      "wrong",
      twin.mistake,
      twin.partial,
    ]);
  });

  it.each(faults)("finds in %s: %s, %s", async (id, mistake, phrase, files) => {
    const { byId, results } = await check(files);
    expect(byId[id].message).toMatch(phrase);
    expect([byId[id].verdict, byId[id].mistake]).toEqual(["wrong", mistake]);
    const others = results.filter(
      (other) => ![id, "minsteps-class", "minsteps-moves"].includes(other.id),
    );
    expect(others.filter(({ verdict }) => verdict !== "correct")).toEqual([]);
  });

  it.each(unreadable)("cannot mark, and says: %s", async (phrase, line, files) => {
    const [result] = (await check(files)).results;
    expect(result.message).toContain(phrase);
    expect([result.verdict, result.line]).toEqual(["unreadable", line]);
  });

  it("tells the Hanoi parts apart", async () => {
    const idsOf = async (style) => Object.keys((await check(rightFiles[style])).byId).join(" ");
    expect(await idsOf("Hanoi: on paper, with two of one name")).toBe(
      "hanoi-1A hanoi-1B hanoi-1C hanoi-3A",
    );
    expect(await idsOf("Hanoi: bare methods with types and an import")).toBe("hanoi-1B hanoi-3A");
  });

  it("prints what the handout's driver would, from their own results", async () => {
    const { printed } = await check(minSteps({ rec: "return 9;" }));
    expect([printed.length, printed[0], ...printed.slice(8, 12)]).toEqual([
      16,
      "When the game starts with 1 token ...",
      "When the game starts with 7 tokens ...",
      "\tThe recursive solution involves 9 step(s)",
      "\tThe dynamic programming solution involves 3 step(s)",
      "\tThe moves required are 7 --> 6 --> 3 --> 1",
    ]);
    expect((await check(knight())).text).toContain("| 1| 6| 3|\n+--+--+--+\n| 4|  | 8|");
  });

  it("shows their printing and a replay in Java, and lets neither steer a terminal", async () => {
    const { text } = await check(
      queue({ empty: 'System.out.println("\\u001b[2Jhere"); return true;' }),
    );
    expect(text).toContain(
      "MyQueue queue = new MyQueue();\nqueue.push(1);\nSystem.out.println(queue.empty());",
    );
    expect(text).toContain("\ufffd[2Jhere");
  });

  it.each([
    ["the last board", "only by luck", knight({ keep: "true", order: "int i = 0; i < 8; i++" })],
    ["no board under 3", "tour(1) threw", knight({ start: "int sixth = 6 / (n / 3);" })],
    [
      "a static best",
      "up to 5 × 5",
      knight({ more: "static int most;", start: "if (most++ > 0) return null;" }),
    ],
    ["printing", "prints as it runs", knight({ start: "best.printChessBoard();" })],
    ["no comment", "honour statement", queue()],
  ])("passes %s, and says: %s", async (_, phrase, files) => {
    const { results, text } = await check(files);
    expect(results[0].verdict, text).toBe("correct");
    expect(text).toContain(phrase);
  });

  it("has no note for a file that a grader would take as it is", async () => {
    const signed = edited(knight(), ["import", "/* My own work. */ import"]);
    const { notes, text } = await check(signed);
    expect(notes).toEqual([]);
    expect(text).not.toContain("luck");
  });

  it.skipIf(release < 11).each(["var y = x; in.push(y);", "in.push(List.of(x).get(0));"])(
    "notes that Java 8 cannot compile %s",
    async (push) => {
      const { results, notes } = await check(queue({ push }));
      expect(results[0].verdict).toBe("correct");
      expect(notes[0]).toMatch(/Java 8, which cannot compile .* at line 4/);
    },
  );

  it.skipIf(release < 25)("checks a compact source file", async () => {
    const bare = (files) => Object.values(files)[0].replace("import java.util.*;", "");
    const main = "void main() { IO.println(1); }";
    const tour = bare(knight()).replace("public class KnightTour {", "").replace(/}$/, main);
    for (const files of [{ "KnightTour.java": tour }, { "Main.java": bare(queue()) + main }]) {
      const { results, text } = await check(files);
      expect(results[0].verdict, text).toBe("correct");
      expect(text).toContain("Java 8, which cannot compile a file with no class");
    }
  });

  it("marks the methods that are there, and says what a grader would refuse", async () => {
    const unfinished = edited(minSteps(), ["getMoves", "route"])["MinSteps.java"];
    const { results, notes } = await check({ "MinSteps (1).java": unfinished });
    expect(results.map(({ verdict }) => verdict).join()).toBe(
      "correct,correct,not-attempted,not-attempted",
    );
    expect(notes).toEqual([expect.stringContaining("Hand it in as MinSteps.java")]);
  });
});
