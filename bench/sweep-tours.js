// Checks `tour(n)` at every size that has a full tour. It takes minutes, so it is not a test.
import { tour } from "algorithms-workbook";
import { checkTour } from "./check-tour.js";

const [SMALLEST, LARGEST] = [5, 2000];

for (let n = SMALLEST; n <= LARGEST; n++) {
  try {
    checkTour(tour(n).toArray());
  } catch (cause) {
    throw new Error(`tour(${n}) is not a full tour.`, { cause });
  }
  if (n % 100 === 0) console.log(`Every size from ${SMALLEST} to ${n} has a full tour.`);
}
