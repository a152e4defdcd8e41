import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { expect, it } from "vitest";
import { saveNotebook } from "../kernel/support.js";
import { describeWith, jupyter } from "../support/programs.js";

describeWith([jupyter], "the layout", () => {
  it("is Jupyter's, byte for byte", () => {
    const data = {
      "text/html": "a\nb",
      "image/svg+xml": "<svg>\n</svg>",
      "image/png": "AA\nAA",
      "application/json": ["a\n", "b"],
    };
    const outputs = [
      { output_type: "stream", name: "stdout", text: "é🗼\r\na\rb\u2028c\x1b\n\n" },
      { output_type: "display_data", data, metadata: {} },
    ];
    const path = saveNotebook([
      { source: "a\nb\n", outputs, metadata: { 9: [], 10: {}, B: null, a: 0.5 } },
      "",
    ]);
    const { stdout } = spawnSync(
      jupyter.path,
      ["nbconvert", "--to", "notebook", "--stdout", path],
      { encoding: "utf8" },
    );
    expect(fs.readFileSync(path, "utf8")).toBe(stdout);
  });
});
