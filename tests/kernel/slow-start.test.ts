import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { saveNotebook } from "./support.js";

const slowDisk = `
  export async function load(url, context, next) {
    if (url.includes("/requests-")) {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      (await import("node:fs")).writeFileSync(new URL("delayed", import.meta.url), "");
    }
    return next(url, context);
  }`;

it("runs a cell that arrives while the kernel is still reading its own code", async () => {
  const folder = temporaryFolder();
  const loader = join(folder, "slow-disk.mjs");
  writeFileSync(loader, slowDisk);
  const env = { NODE_OPTIONS: `--experimental-loader ${pathToFileURL(loader)}` };
  const notebook = saveNotebook([
    `require("fs").statSync(${JSON.stringify(join(folder, "delayed"))})`,
  ]);
  expect(await workbook(["run", notebook, "--timeout", "30"], { env })).toMatchObject({
    status: 0,
  });
});
