import { insteadOfJava } from "./java-habits.js";

/** What `index.ts` exports, which lies above this folder. A test keeps the two alike. */
export const LIBRARY_NAMES = `
  InputError KnightBoard MinSteps MyQueue Stack boardsTried catalan chart check checkJava
  checkPractice checkWritten defineExercise defineTrace draw fitGrowth knightJumps minStepsAnswer
  moveFourDiscs moveSingleDisc moveThreeDiscs moveTwoDiscs playHanoi practice queueAnswer
  radixAnswer radixSort seededRandom show solveHanoi stackAnswer stepThrough table timeOf todo tour
  traceAnswer tracePops traceQueue traceRadix yoursOr`
  .trim()
  .split(/\s+/);

/** What to write, where a name is not defined. */
export function adviceOnName(name: string): string | undefined {
  if (!LIBRARY_NAMES.includes(name)) return insteadOfJava(name);
  return `To use the library's, add: import { ${name} } from "algorithms-workbook";`;
}
