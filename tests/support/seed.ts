import fc from "fast-check";

fc.configureGlobal({ seed: 1883, numRuns: 200 });
