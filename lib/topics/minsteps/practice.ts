import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { shortestRoute } from "./big-piles.js";
import { greedyRoute } from "./mistakes.js";

/** Piles small enough for paper, where dividing whenever possible gives a longer route. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const n = BigInt(random.integer(11, 200));
    const route = shortestRoute(n);
    if (greedyRoute(n, [3, 2]).length === route.length) continue;
    yield {
      prompt: `Find a shortest route from ${n} down to 1. A move subtracts 1, or divides exactly by 2 or by 3.`,
      input: String(n),
      key: route.join(" --> "),
    };
  }
}
