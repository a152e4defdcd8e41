import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { alias } from "./scripts/alias.js";

const system = "tests/**/*.system.test.ts";
const shared = {
  alias,
  server: { deps: { external: [/\/dist\//] } },
  setupFiles: ["tests/support/each-file.ts"],
  // The default leaves a core idle, which on two cores doubles the wait.
  maxWorkers: Math.min(4, availableParallelism()),
  // Real kernels and browsers start slowly on a busy machine. No test measures time.
  testTimeout: 180_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...shared,
          name: "node",
          include: ["tests/**/*.test.ts"],
          exclude: [system],
          // Loading and warming up the library for each file would be a sixth of the run.
          isolate: false,
          // Many of these tests wait for a kernel or a command, which leaves room for one more.
          maxWorkers: Math.min(4, availableParallelism() + 1),
          execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=32"],
          // Node reads these at every start, which can triple it. Nothing here uses the network.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      {
        test: {
          ...shared,
          name: "system",
          include: [system],
          sequence: { groupOrder: 1 },
          provide: { isSystem: true },
          globalSetup: ["tests/support/shared-browser.ts"],
        },
      },
    ],
    globalSetup: ["tests/support/shared-build.ts"],
  },
});
