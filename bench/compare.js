import { mostRounds } from "./options.js";

/** Times two contenders in turn, after a warm-up of each. */
export async function compare(ours, peer, rounds) {
  await inTurn({ ours, peer }, 1);
  return inTurn({ ours, peer }, rounds);
}

/**
 * Gives each contender's times. A contender has `run`, which is timed, and `check`, which must
 * accept every result. `prepare`, if it has one, makes `run`'s argument.
 */
export async function inTurn(contenders, rounds) {
  const times = {};
  for (let round = 0; round < Math.min(rounds, mostRounds); round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      (times[name] ??= []).push(await timed(contender));
    }
  }
  return times;
}

/** A row whose goal is to be at least so many times faster. */
export function faster(times, goal) {
  const { text, middle } = ratios(times.peer, times.ours);
  const wanted = goal === 1 ? "ahead" : `${goal}× faster`;
  return { ...medians(times), ratio: `${text} faster`, goal: wanted, isMet: middle >= goal };
}

/** A row whose goal is to take at most so many times as long. */
export function within(times, goal) {
  const { text, middle } = ratios(times.ours, times.peer);
  return {
    ...medians(times),
    ratio: `${text} as long`,
    goal: goal === 1 ? "no slower" : `within ${goal}×`,
    isMet: middle <= goal,
  };
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

async function timed({ prepare, run, check }) {
  const input = await prepare?.();
  globalThis.gc();
  const start = performance.now();
  const result = await run(input);
  const elapsed = performance.now() - start;
  await check(result);
  return elapsed;
}

function medians({ ours, peer }) {
  const shown = (ms) =>
    ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${(ms / 1000).toFixed(2)} s`;
  return { ours: shown(median(ours)), peer: shown(median(peer)) };
}

function ratios(above, below) {
  const each = above.map((time, round) => time / below[round]);
  const [middle, least, most] = [median(each), Math.min(...each), Math.max(...each)];
  const shown = (ratio) => ratio.toFixed(ratio < 10 ? 2 : 0);
  return { middle, text: `${shown(middle)}× (${shown(least)}–${shown(most)})` };
}
