// The verdicts that code.test.ts reaches in its own process, on the real kernel.
import { beforeAll, describe, expect, it } from "vitest";
import { sharedKernel } from "../kernel/support.js";
import { attempts, expectVerdict } from "./hosts.js";
import { importsCell } from "./right/index.js";

describe("on the kernel", () => {
  const shared = sharedKernel();
  beforeAll(() => shared.text(importsCell));

  it.each(attempts)("$note", async (attempt) => {
    expectVerdict(await shared.outputs(attempt.code), attempt);
  });

  it("leaves the kernel and the library as they were, even after an interrupt", async () => {
    const interrupt =
      'process.kill(process.pid, "SIGINT"); for (;;) /(a+)+b/.test("a".repeat(16));';
    const stopped = await shared.text(`check("hanoi-1A", () => { ${interrupt} });`);
    expect(stopped).toContain("Interrupted");
    const afterwards =
      "for (let i = 0; i < 3e6; i++); console.log(library.tour(5).getMoveCount());";
    expect(await shared.text(afterwards)).toBe("25\n");
  });
});
