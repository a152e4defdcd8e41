import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import { label, line, tile, tileWidth } from "../../document/picture.js";
import type { Look, Picture, Point, Shape } from "../../document/picture.js";
import { nodesOf, SIDES, type Path, type Tree } from "./tree-nodes.js";

/** A node, or the empty place for one. Points are centres. */
export interface Place {
  node: Tree;
  path: Path;
  at: Point;
  from?: Point;
}

export interface Layout {
  /** In level order. */
  places: Place[];
  width: number;
  height: number;
}

const NODE_HEIGHT = 26;

/** Gives each place a cell of this size. A lone child keeps to its side, beside an empty place. */
export function layOut(tree: Tree, [across, down]: Point, isUnderLeaves: boolean = false): Layout {
  const root = hierarchy({ node: tree, path: [] as Path }, ({ node, path }) =>
    node && (node.left || node.right || isUnderLeaves)
      ? SIDES.map((side) => ({ node: node[side], path: [...path, side] }))
      : [],
  );
  const tidy = tidyTree<typeof root.data>().nodeSize([across, down]);
  const points = tidy
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.1))(root)
    .descendants()
    .filter(({ data }) => data.node || isUnderLeaves);
  const xs = [0, ...points.map(({ x }) => x)];
  const left = Math.min(...xs) - across / 2;
  const centre = ({ x, y }: { x: number; y: number }): Point => [
    Math.round(x - left),
    y + down / 2,
  ];
  return {
    places: points.map((point) => ({
      ...point.data,
      at: centre(point),
      from: point.parent ? centre(point.parent) : undefined,
    })),
    width: Math.ceil(Math.max(...xs) + across / 2 - left),
    height: (root.height + 1) * down,
  };
}

export function treePicture(tree: Tree, lookOf: (place: Place) => Look): Picture {
  const nodes = nodesOf(tree);
  const size = tileWidth(nodes.map(({ key }) => String(key)));
  const { places, width, height } = layOut(tree, [size + 12, NODE_HEIGHT + 16]);
  const edges = places.flatMap(({ at, from }) => (from ? line([from, at]) : []));
  const tiles = places.flatMap((place): Shape[] => {
    const corner: Point = [place.at[0] - size / 2, place.at[1] - NODE_HEIGHT / 2];
    return tile(corner, [size, NODE_HEIGHT], String(place.node!.key), lookOf(place)).map((shape) =>
      shape.shape === "box" ? { ...shape, radius: NODE_HEIGHT / 2 } : shape,
    );
  });
  const empty = tree ? [] : [label([width / 2, height / 2], "empty", { size: 11, colour: "grey" })];
  const families = nodes.flatMap((node) => {
    const children = SIDES.flatMap((side) =>
      node[side] ? `${node[side].key} on its ${side}` : [],
    );
    return children.length > 0 ? ` ${node.key} has ${children.join(" and ")}.` : [];
  });
  return {
    kind: "picture",
    width,
    height,
    shapes: [...edges, ...tiles, ...empty],
    description: tree ? `A tree whose root is ${tree.key}.${families.join("")}` : "An empty tree.",
  };
}
