import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { edited, mark, readJson, save } from "../homework/support.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";

async function answersOnly(lesson, changes) {
  const [cwd, master] = [temporaryFolder(), join(root, "notebooks", `${lesson}.ipynb`)];
  save(cwd, { "mine.ipynb": edited(readJson(master), changes) });
  expect(await workbook(["export", "--answers-only", "mine.ipynb"], { cwd })).toMatchObject({
    status: 0,
  });
  const html = readFileSync(join(cwd, "mine.html"), "utf8");
  const text = html.replace(/<(script|style)[^]*?<\/\1>/g, "").replace(/<[^>]*>/g, "");
  return { cwd, master, html, text };
}

it("gives the questions that were attempted, and `mark` takes the file", async () => {
  const { cwd, master, html, text } = await answersOnly("03-stack-sequences", {
    "turn-c": (old) => old.replace("`\n", "`\nImpossible: 1 lies on 0\nNote: <b>mine</b>\n"),
    "turn-code": (old) => old.replace("return todo();", "const half = 1;\n  return todo();"),
  });
  expect(text).toMatch(/1\. .*4 6 8 7 5 3 2 9 0 1.*Impossible: 1 lies on 0.*2\. .*const half/s);
  expect(text).not.toMatch(/check\w*\(|2 1 4 3 6 5|3\. |Catalan|passed/);
  expect(html).not.toContain("<b>mine");
  const [{ results }] = await mark(cwd, master, "mine.html");
  expect(results.filter(({ verdict }) => verdict === "correct")).toHaveLength(1);
});

it("gives the learner's own description, and no model answer", async () => {
  const { text } = await answersOnly("02-towers-of-hanoi", {
    "words-2a": "Clear the way, move the big one, bring the rest back.",
    "turn-2b": 'check("hanoi-2B", "b");',
  });
  expect(text).toMatch(
    /1\. .*Clear the way.*2\. .*One disc: move it straight to the target\.\s*$/s,
  );
});
