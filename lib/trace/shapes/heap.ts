// A heap's array, which is drawn together with the tree that it stands for.
import { shifted, type Look, type Picture } from "../../document/picture.js";
import type { Column } from "../trace.js";
import { drawRow, row, type Row } from "./row.js";
import { Misfit, type Shape } from "./shape.js";
import { completeTree, levelOrder, type Path } from "./tree-nodes.js";
import { treePicture } from "./tree-picture.js";
import { fromBrackets, hasBrackets } from "./tree.js";

export const heap: Shape<Row> = {
  ...row,
  example: "2 4 7",
  hasLevels: true,

  parse(text, column, form) {
    // Books that count from 1 leave slot 0 empty.
    if (!hasBrackets(text)) return row.parse(text.replace(UNUSED_SLOT, "$1"), column, form);
    const tree = fromBrackets(text, column, form);
    const keys = levelOrder(tree);
    const arrayOf = (node: typeof tree, i: number): number[] =>
      node ? [i, ...arrayOf(node.left, 2 * i + 1), ...arrayOf(node.right, 2 * i + 2)] : [];
    if (arrayOf(tree, 0).every((i) => i < keys.length)) return keys;
    throw new Misfit("a heap's tree fills each level from the left, with no gaps");
  },

  draw: (keys, before, column) => heapPicture(keys, before, column),
};

const UNUSED_SLOT = /^([\s[|]*)(?:_+|-|null)[\s,|]+(?=\S)/;

export function indexAt(path: Path): number {
  return path.reduce((i, side) => 2 * i + (side === "left" ? 1 : 2), 0);
}

/** The tree holds the first `size` keys, and the array under it holds them all. */
export function heapPicture(
  keys: Row,
  before: Row | undefined,
  column: Column,
  size: number = keys.length,
): Picture {
  const lookAt = (i: number): Look => (!before || before[i] === keys[i] ? "plain" : "active");
  const tree = treePicture(completeTree(keys.slice(0, size)), ({ path }) => lookAt(indexAt(path)));
  const array = drawRow(keys, column, lookAt);
  const width = Math.max(tree.width, array.width);
  return {
    kind: "picture",
    width,
    height: tree.height + 6 + array.height,
    shapes: [
      ...shifted(tree.shapes, [(width - tree.width) / 2, 0]),
      ...shifted(array.shapes, [(width - array.width) / 2, tree.height + 6]),
    ],
    description: `${array.description} ${tree.description}`,
  };
}
