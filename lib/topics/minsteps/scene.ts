import { label, tile, tileWidth, type Picture, type Shape } from "../../document/picture.js";
import { holding, isList, type Scene } from "../../marking/steps/scene.js";
import { tileText } from "../stack-scene.js";

const [ACROSS, MOST_ROWS, MOST_ARRAYS, ROW] = [10, 3, 2, 46];
/** Every step compares an array with its copy. */
const LONGEST = 20_000;

interface Watched {
  before: unknown[];
  written?: number;
}

/** Their arrays of numbers as they fill, with the entry that was written last. */
export const scene: Scene = {
  start() {
    const watched = new WeakMap<object, Watched>();
    const watch = (array: ArrayLike<unknown>): Watched => {
      const now = Array.from(array);
      const { before = now, written } = watched.get(array) ?? {};
      const changed = now.findLastIndex((value, i) => !Object.is(value, before[i]));
      watched.set(array, { before: now, written: changed < 0 ? written : changed });
      return watched.get(array)!;
    };
    return (view) => {
      const arrays = holding(view, isNumbers).slice(0, MOST_ARRAYS);
      if (arrays.length > 0) return drawArrays(arrays.map(([name, one]) => [name, watch(one)]));
    };
  },
};

function isNumbers(value: unknown): value is ArrayLike<unknown> {
  if (!isList(value) || value.length === 0 || value.length > LONGEST) return false;
  return Array.from(value).every((entry) => typeof (entry ?? 0) === "number");
}

function drawArrays(arrays: [name: string, Watched][]): Picture {
  const shapes: Shape[] = [];
  const words: string[] = [];
  let [top, width] = [0, 0];
  for (const [name, { before: entries, written }] of arrays) {
    // A long array shows the rows that lead up to the latest write.
    const row = Math.floor(Math.min(written ?? 0, entries.length - 1) / ACROSS);
    const first = ACROSS * Math.max(0, row + 1 - MOST_ROWS);
    const texts = entries.slice(first, first + ACROSS * MOST_ROWS).map(entryText);
    const cell = tileWidth([...texts, `${first + texts.length}`], 28);
    const nameWidth = tileWidth([name]);
    shapes.push(label([nameWidth / 2, top + 10], name, { colour: "grey" }));
    texts.forEach((text, i) => {
      const [x, y] = [4 + (i % ACROSS) * (cell + 2), top + 22 + Math.floor(i / ACROSS) * ROW];
      const look = first + i === written ? "active" : text ? "plain" : "quiet";
      shapes.push(...tile([x, y], [cell, 24], text, look));
      shapes.push(label([x + cell / 2, y + 33], `${first + i}`, { colour: "grey", size: 11 }));
    });
    top += 22 + Math.ceil(texts.length / ACROSS) * ROW;
    width = Math.max(width, nameWidth, 6 + Math.min(ACROSS, texts.length) * (cell + 2));
    words.push(
      `From entry ${first}, ${name} holds ${texts.map((text) => text || "nothing").join(", ")}.`,
    );
  }
  return { kind: "picture", width, height: top, shapes, description: words.join(" ") };
}

function entryText(entry: unknown): string {
  return entry === undefined ? "" : entry === Infinity ? "∞" : tileText(entry);
}
