import { insist } from "../errors.js";

/** Milliseconds a call. `y` is the median, so a timing can go straight into a chart's point. */
export interface Timing {
  y: number;
  low: number;
  high: number;
}

const SAMPLES = 5;
/** Browsers blur their clocks, so a sample repeats the work until it has lasted this long. */
const SAMPLE_MILLISECONDS = 2;

/** Results land here so that the compiler cannot discard the work as unused. */
const sink: unknown[] = [];

/** Times `work`: the median of five samples after a warm-up, with the fastest and slowest. */
export function timeOf(work: () => unknown): Timing {
  insist(
    typeof work === "function",
    "timeOf needs a function to run, as in timeOf(() => sort(list)).",
  );
  sample(work);
  const times = Array.from({ length: SAMPLES }, () => sample(work)).sort((a, b) => a - b);
  sink.length = 0;
  return { y: times[SAMPLES >> 1], low: times[0], high: times[SAMPLES - 1] };
}

function sample(work: () => unknown): number {
  const start = performance.now();
  let calls = 0;
  for (let batch = 1; ; batch *= 2) {
    for (let i = 0; i < batch; i++) sink[0] = work();
    calls += batch;
    const elapsed = performance.now() - start;
    if (elapsed >= SAMPLE_MILLISECONDS) return Number((elapsed / calls).toPrecision(3));
  }
}
