// Test files share a process, so each leaves it as it was found.
import fc from "fast-check";
import { afterAll, vi } from "vitest";
import { removeTemporaryFolders } from "./workbook.js";

fc.configureGlobal({ seed: 1883, numRuns: 200 });

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  removeTemporaryFolders();
});
