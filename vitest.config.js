import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { alias } from "./scripts/alias.js";

const system = "tests/**/*.system.test.ts";
const shared = {
  alias,
  server: { deps: { external: [/\/dist\//] } },
  setupFiles: ["tests/support/seed.ts"],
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
          // Node reads these at every start, which can triple it. Nothing here uses the network.
          env: { NODE_EXTRA_CA_CERTS: "" },
        },
      },
      {
        test: {
          ...shared,
          name: "system",
          include: [system],
          provide: { isSystem: true },
          globalSetup: ["tests/support/shared-browser.ts"],
        },
      },
    ],
    globalSetup: ["tests/support/shared-build.ts"],
  },
});
