import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { withKernel } from "./kernel-client.js";
import { root } from "./programs.js";

const ours = [process.execPath, join(root, "dist", "kernel.js")];
const tslab = createRequire(import.meta.url).resolve("tslab/bin/tslab");
const stock = [process.execPath, tslab, "kernel", "--config-path"];
const deno = ["deno", "jupyter", "--kernel", "--conn"];

export const rows = {
  "Kernel start to first result, beside Deno's": async () =>
    within(await compare(starting(ours), starting(deno), 9), 1.25),

  "Kernel start to first result, beside stock tslab": async () =>
    faster(await compare(starting(ours), starting(stock), 5), 2),

  "One small cell on the kernel, beside Deno's": () =>
    withKernel(ours, (runOurs) =>
      withKernel(deno, async (runDeno) => {
        const times = await compare(smallCells(runOurs), smallCells(runDeno), 41);
        assert.match(await runOurs('const typed: number = "text"'), /not assignable/);
        return within(times, 1);
      }),
    ),
};

function starting(command) {
  return {
    run: () => withKernel(command, (run) => run("1 + 1")),
    check: (result) => assert.equal(result, "2"),
  };
}

/** Each declares a name, and uses the one before, as a notebook's cells do. */
function smallCells(run) {
  let n = 0;
  return {
    run: () => run(`const v${++n}: number = ${n > 1 ? `v${n - 1}` : 0} + 1; v${n}`),
    check: (result) => assert.equal(result, String(n)),
  };
}
