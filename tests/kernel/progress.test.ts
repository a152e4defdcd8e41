import { afterEach, expect, it, vi } from "vitest";
import { createProgress } from "../../lib/cli/progress.js";

afterEach(() => vi.unstubAllEnvs());

function written(isTTY) {
  vi.stubEnv("TERM", "xterm");
  const writes = [];
  const progress = createProgress({ isTTY, columns: 30, write: (text) => writes.push(text) });
  progress.update("a-long-name.ipynb", 1, 2);
  progress.log("Done.");
  progress.clear();
  return writes;
}

it("keeps a bar that fits the terminal below the messages, then removes it", () => {
  const bar = "██████████░░░░░░░░░░ 1/2 a-lo";
  expect(written(true)).toEqual([`\r\x1b[K${bar}`, `\r\x1b[KDone.\n${bar}`, "\r\x1b[K"]);
});

it("writes only the messages elsewhere", () => {
  expect(written(false)).toEqual(["Done.\n"]);
});
