import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { withJupyter } from "./jupyter-client.js";
import { withKernel } from "./kernel-client.js";
import { root } from "./programs.js";

const ours = [process.execPath, join(root, "dist", "kernel.js")];
const tslab = createRequire(import.meta.url).resolve("tslab/bin/tslab");
const stock = [process.execPath, tslab, "kernel", "--config-path"];
const deno = ["deno", "jupyter", "--kernel", "--conn"];

// Jupyter's client has waits of its own, which hide part of the difference that a bare one shows.
const throughJupyter = (row) => () => withJupyter((one) => withJupyter((other) => row(one, other)));
const bare = (row) => () => row(withKernel, withKernel);

export const rows = {
  "Kernel start to first result, beside Deno's": throughJupyter(startBesideDeno),
  "Kernel start, with a bare ZeroMQ client": bare(startBesideDeno),
  "Kernel start, with a bare client, beside stock tslab": async () =>
    faster(await compare(starting(withKernel, ours), starting(withKernel, stock), 5), 2),
  "Kernel, one small cell, beside Deno's": throughJupyter(cellBesideDeno),
  "Kernel, one small cell, with a bare client": bare(cellBesideDeno),
};

async function startBesideDeno(one, other) {
  return within(await compare(starting(one, ours), starting(other, deno), 15), 1.25);
}

function cellBesideDeno(one, other) {
  return one(ours, (runOurs) =>
    other(deno, async (runDeno) => {
      const times = await compare(smallCells(runOurs), smallCells(runDeno), 41);
      assert.match(await runOurs('const typed: number = "text"'), /not assignable/);
      return within(times, 1);
    }),
  );
}

function starting(start, command) {
  return {
    run: () => start(command, (run) => run("1 + 1")),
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
