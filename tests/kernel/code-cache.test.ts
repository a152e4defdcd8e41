import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { saveNotebook } from "./support.js";

const notebook = saveNotebook(["1"]);

async function runWithCacheIn(home) {
  expect((await workbook(["run", notebook], { env: { XDG_CACHE_HOME: home } })).status).toBe(0);
}

it("reuses a sound code cache and replaces a damaged one", async () => {
  const home = temporaryFolder();
  await runWithCacheIn(home);
  const folder = join(home, "algorithms-workbook");
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("cell-compiler")),
  );
  const written = statSync(file).ino;
  await runWithCacheIn(home);
  expect(statSync(file).ino).toBe(written);

  const damaged = readFileSync(file).fill(7, 5000, 50_000);
  writeFileSync(file, damaged);
  await runWithCacheIn(home);
  expect(readFileSync(file).equals(damaged)).toBe(false);
});

it("does without a cache folder that others can write to, or that cannot be made", async () => {
  const home = temporaryFolder();
  const folder = join(home, "algorithms-workbook");
  mkdirSync(folder);
  chmodSync(folder, 0o777);
  await runWithCacheIn(home);
  expect(readdirSync(folder)).toEqual([]);
  await runWithCacheIn(notebook);
});
