import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const system = "tests/**/*.system.test.ts";

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "node", include: ["tests/**/*.test.ts"], exclude: [system] } },
      { extends: true, test: { name: "system", include: [system] } },
    ],
    server: { deps: { external: [/\/dist\//] } },
    setupFiles: ["tests/support/seed.ts"],
    // The default leaves a core idle, which on two cores doubles the wait.
    maxWorkers: Math.min(4, availableParallelism()),
    // Real kernels and browsers start slowly on a busy machine. No test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
