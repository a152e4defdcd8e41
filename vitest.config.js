import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // Real kernels and browsers start slowly on a busy machine. No test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
