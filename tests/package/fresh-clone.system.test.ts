import { execFile } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { root, temporaryFolder } from "../support/workbook.js";

it("sets a fresh clone up on the first `npx workbook`, and only then", async () => {
  const cwd = temporaryFolder();
  const isSource = (name) => /^(bin|data|lib|scripts|\.npmrc|.*\.json)$/.test(name);
  for (const name of readdirSync(root).filter(isSource)) {
    cpSync(join(root, name), join(cwd, name), { recursive: true });
  }
  // Under `npm test`, the prefix would point npm back at the checkout.
  const settings = { npm_config_local_prefix: undefined, npm_config_prefer_offline: "true" };
  const ask = () =>
    promisify(execFile)("npx", ["--no", "--", "workbook", "stack", "2 0 1"], {
      cwd,
      env: { ...process.env, ...settings },
    });
  const [first, second] = [await ask(), await ask()];
  expect(first.stderr).toContain("Installing packages");
  expect(first.stdout).toMatch(/impossible/i);
  expect(second).toEqual({ stdout: first.stdout, stderr: "" });
});
