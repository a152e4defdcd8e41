import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compare, faster, within } from "./compare.js";
import { withJupyter } from "./jupyter-client.js";
import { withKernel } from "./kernel-client.js";
import { earlier } from "./options.js";
import { root } from "./programs.js";

const kernelIn = (folder) => [process.execPath, join(folder, "dist", "kernel.js")];
const ours = kernelIn(root);
const tslab = createRequire(import.meta.url).resolve("tslab/bin/tslab");
const stock = [process.execPath, tslab, "kernel", "--config-path"];
const deno = ["deno", "jupyter", "--kernel", "--conn"];

// Jupyter's client has waits of its own, which hide part of the difference that a bare one shows.
const throughJupyter = (row) => () => withJupyter((one) => withJupyter((other) => row(one, other)));
const bare = (row) => () => row(withKernel, withKernel);

// A comment is enough to make a cell new.
const [seen, unseen] = [(code) => code, (code) => `${code} // ${randomUUID()}`];

export const rows = {
  "Kernel start to a seen cell's result, beside Deno's": throughJupyter(start(seen, deno)),
  "Kernel start to a new cell's result, beside Deno's": throughJupyter(start(unseen, deno, 1.75)),
  "Kernel start, seen cell, with a bare ZeroMQ client": bare(start(seen, deno)),
  "Kernel start, new cell, bare client, beside stock tslab": async () => {
    const [mine, theirs] = [ours, stock].map((command) => starting(withKernel, command, unseen));
    return faster(await compare(mine, theirs, 3), 2);
  },
  "Kernel, a seen cell, beside Deno's": throughJupyter(cell(seen, deno)),
  "Kernel, a new cell, beside Deno's": throughJupyter(cell(unseen, deno, 1.8)),
  "Kernel, a seen cell, with a bare client": bare(cell(seen, deno)),
  ...(earlier && {
    "Kernel start to a new cell's result, beside the earlier release": throughJupyter(
      start(unseen, kernelIn(earlier)),
    ),
    "Kernel, a new cell, beside the earlier release": throughJupyter(
      cell(unseen, kernelIn(earlier)),
    ),
  }),
};

function start(written, peer, goal = 1) {
  return async (one, other) =>
    within(await compare(starting(one, ours, written), starting(other, peer, written), 9), goal);
}

function cell(written, peer, goal = 1) {
  const rounds = 41;
  return async (one, other) => {
    await one(ours, async (run) => {
      const cells = smallCells(run, written);
      for (let round = 0; round <= rounds; round++) await cells.run();
    });
    return one(ours, (runOurs) =>
      other(peer, async (runPeer) => {
        const [mine, theirs] = [runOurs, runPeer].map((run) => smallCells(run, written));
        const times = await compare(mine, theirs, rounds);
        assert.match(await runOurs('const typed: number = "text"'), /not assignable/);
        return within(times, goal);
      }),
    );
  };
}

function starting(start, command, written) {
  return {
    run: () => start(command, (run) => run(written("1 + 1"))),
    check: (result) => assert.equal(result, "2"),
  };
}

/** Each declares a name, and uses the one before, as a notebook's cells do. */
function smallCells(run, written) {
  let n = 0;
  return {
    run: () => run(written(`const v${++n}: number = ${n > 1 ? `v${n - 1}` : 0} + 1; v${n}`)),
    check: (result) => assert.equal(result, String(n)),
  };
}
