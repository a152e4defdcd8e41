/**
 * The paths in lists of places. A list that starts where the last one ended carries it on, as in
 * "a → b" then "b → c", and one that goes back to the start is the path told again.
 */
export function pathsIn<Place>(lists: Place[][], isStart: (place: Place) => boolean): Place[][] {
  const paths: Place[][] = [];
  for (const list of lists) {
    const path = paths.at(-1);
    const joins = String(list[0]) === String(path?.at(-1));
    if (!path || (!joins && isStart(list[0]))) paths.push([...list]);
    else for (const place of list.slice(Number(joins))) path.push(place);
  }
  return paths;
}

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
