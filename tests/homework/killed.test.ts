import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { master, work } from "./small-class.js";
import { mark, save } from "./support.js";

/** Loaded into the command, it kills it as the second file is about to leave or arrive. */
const killer = `const fs = require("node:fs");
const { renameSync } = fs;
let count = 0;
fs.renameSync = (from, to) => {
  const isMeant = (from + to).split(require("node:path").sep).includes(process.env.KILL_AT);
  if (isMeant && ++count === 2) process.kill(process.pid, "SIGKILL");
  renameSync(from, to);
};`;

it("never leaves two runs' files together when it is killed, and the next run mends it", async () => {
  const cwd = temporaryFolder();
  const marks = join(cwd, "marks");
  const visible = () =>
    readdirSync(marks, { recursive: true }).filter((name) => /^[^.].*\.\w+$/.test(name));
  const runs = () =>
    visible().map((name) => /Earlier|Later/.exec(readFileSync(join(marks, name), "utf8"))[0]);
  save(cwd, { "master.ipynb": master, "Earlier.ipynb": work(), "Later.ipynb": work() });
  save(cwd, { "killer.cjs": killer });
  await mark(cwd, "master.ipynb", "Earlier.ipynb");
  const whole = runs();

  for (const [KILL_AT, left] of [
    ["old", whole.slice(1)],
    ["new", ["Later"]],
  ]) {
    const env = { KILL_AT, NODE_OPTIONS: "--require ./killer.cjs" };
    const { status } = await workbook(["mark", "master.ipynb", "Later.ipynb"], { cwd, env });
    expect([status, runs()]).toEqual([null, left]);
    // The next run would otherwise wait for the lock to grow old.
    utimesSync(join(marks, ".workbook-lock"), 0, 0);
  }
  await mark(cwd, "master.ipynb", "Later.ipynb");
  expect(runs()).toEqual(whole.map(() => "Later"));
  expect(readdirSync(marks).filter((name) => /kept|draft|lock/.test(name))).toEqual([]);
});
