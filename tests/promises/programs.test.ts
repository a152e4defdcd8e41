// What programs rely on.
import { describe, expect, it } from "vitest";
import * as library from "../../dist/index.js";
import { RESULT } from "../exercises/support.js";
import { workbook } from "../support/workbook.js";
import { released, releasedJson, releases, withoutWording } from "./support.js";

function recordsOf(action) {
  const shown = [];
  globalThis[Symbol.for("algorithms-workbook.display")] = (bundle) => shown.push(bundle);
  action();
  return shown.flatMap((bundle) => bundle[RESULT] ?? []);
}

/** A sheet's JSON names its topic, and only its questions name their kind. */
const sheetsOf = (release) =>
  releasedJson(release, "practice.json").map((json) => {
    const kind = json.topic === "all" ? "all" : (json.questions[0].kind ?? json.topic);
    return { kind, seed: json.seed, json };
  });

describe.each(releases)("since %s", (release) => {
  const names = releasedJson(release, "names.json");

  it.each(Object.entries(names.exports))("still exports %s", (name, members) => {
    expect(library[name]).toBeDefined();
    const holder = library[name].prototype ?? library[name];
    expect(members.filter((member) => !(member in holder))).toEqual([]);
  });

  it.each(Object.entries(names.commands))("still has the command %s", async (command, flags) => {
    const { stdout } = await workbook([...command.split(" "), "--help"]);
    expect(stdout).toContain(`Usage: workbook ${command} `);
    const listed = stdout.match(/(?<=^ {2}(?:-\w, )?)--[a-z-]+/gm) ?? [];
    expect(listed).toEqual(expect.arrayContaining(flags));
  });

  it("still knows every exercise", () => {
    const ids = names.exercises.split(" ");
    const records = recordsOf(() => ids.forEach((id) => library.check(id, undefined)));
    expect(records.map(({ id }) => id)).toEqual(ids);
  });

  it.each(sheetsOf(release))("gives the same $kind questions for the seed $seed", (sheet) => {
    const { kind, seed, json } = sheet;
    const today = library.practice(kind, { seed, count: json.questions.length });
    expect(today.data()).toMatchObject(json);
  });
});

describe("the JSON of 06a7034", () => {
  const calls = releasedJson("06a7034", "commands.json").map((call) => [
    [...call.args, call.input ?? ""].join(" "),
    call,
  ]);

  it.each(calls)("%s", async (_, { args, input, status, json }) => {
    const today = await workbook(args, { input, cwd: released("06a7034") });
    expect(today.status, today.stderr).toBe(status);
    expect(JSON.parse(today.stdout)).toMatchObject(withoutWording(json));
  });
});

it.each(sheetsOf("06a7034").filter(({ seed }) => seed === "7"))(
  "still marks the $kind key of 06a7034 Correct",
  async ({ json }) => {
    const [{ topic, input, key }] = json.questions;
    const args = ["check", topic, ...input, "--answer", "-", "--format", "json"];
    const { stdout } = await workbook(args, { input: key });
    expect(JSON.parse(stdout)).toMatchObject({ verdict: "correct" });
  },
);
