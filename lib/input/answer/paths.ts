/** Items in runs. `isBreak` says where a new run starts. */
export function runsOf<Item>(
  items: Item[],
  isBreak: (item: Item, before: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, i) => {
    if (i === 0 || isBreak(item, items[i - 1])) runs.push([item]);
    else runs[runs.length - 1].push(item);
  });
  return runs;
}
