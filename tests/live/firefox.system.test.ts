import { expect, it } from "vitest";
import { readHandIn } from "../../lib/page/hand-in.js";
import { code, exported, useBrowser } from "../page/support.js";
import { describeWith, firefox, launchFirefox } from "../support/programs.js";
import { cellOf, download, run } from "./support.js";

describeWith([firefox], "a page in Firefox", () => {
  const open = useBrowser(launchFirefox);

  it("prints an error with its message, says where one was thrown, and downloads", async () => {
    const { page } = await open(await exported([code("1")]));
    const cell = cellOf(page, "c0");
    expect(await run(cell, "console.log([new RangeError('too big')])")).toContain(
      "RangeError: too big\n",
    );
    expect(await run(cell, "function top() {\n  throw new Error('no');\n}\ntop();")).toBe(
      "Error: no\n  at line 2, in top\n    throw new Error('no');\n  at line 4\n    top();",
    );
    const { text } = await download(page, "Hand-in");
    expect(readHandIn(text, "it").notebook.cells[0].source).toContain("top()");
  });
});
