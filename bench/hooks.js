// A cell's code, with the hooks that checks and the stepper use, beside the same text without them.
import assert from "node:assert/strict";
import { join } from "node:path";
import { compare, within } from "./compare.js";
import { withKernel } from "./kernel-client.js";
import { root } from "./programs.js";

const recursion = `function steps(n) {
  if (n === 1) return 0;
  let best = steps(n - 1);
  if (n % 2 === 0) best = Math.min(best, steps(n / 2));
  if (n % 3 === 0) best = Math.min(best, steps(n / 3));
  return 1 + best;
}`;

const loop = `function steps(n) {
  const table = new Uint8Array(n + 1);
  for (let k = 2; k <= n; k++) {
    let best = table[k - 1];
    if (k % 2 === 0) best = Math.min(best, table[k / 2]);
    if (k % 3 === 0) best = Math.min(best, table[k / 3]);
    table[k] = 1 + best;
  }
  return table[n];
}`;

export const rows = {
  "A recursion in a cell, hooks off, beside no hooks": () => withAndWithout(recursion, 400, 9),
  "A loop in a cell, hooks off, beside no hooks": () => withAndWithout(loop, 1e7, 22),
};

function withAndWithout(source, n, expected) {
  return withKernel([process.execPath, join(root, "dist", "kernel.js")], async (run) => {
    const hooked = `${source}\n// Stepping first turns the hooks on and off again.
      import { stepThrough } from "algorithms-workbook";
      stepThrough(() => steps(6)).data().steps.length > 10`;
    assert.equal(await run(hooked), "true");
    await run(
      `const plain = new Function(${JSON.stringify(`"use strict"; return ${source}`)})(); 0`,
    );
    const calling = (name) => ({
      run: () => run(`${name}(${n})`),
      check: (result) => assert.equal(result, String(expected)),
    });
    return within(await compare(calling("steps"), calling("plain"), 21), 1.1);
  });
}
