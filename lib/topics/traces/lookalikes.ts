import type { Sort } from "./array-sort.js";

/** The sort, with one more mistake for each sort that is taken for it. */
export function withLookalikes(sort: Sort, others: Sort[]): Sort {
  const mistakes = { ...sort.mistakes };
  for (const { name, title, run } of others) {
    mistakes[`traced-${name}`] = {
      label: `Tracing ${title.toLowerCase()} instead`,
      heading: "Common mistakes",
      say: `It looks as if you traced ${title.toLowerCase()}, and not ${sort.title.toLowerCase()}.`,
      run: (keys) => run(keys, {}),
    };
  }
  return { ...sort, mistakes };
}
