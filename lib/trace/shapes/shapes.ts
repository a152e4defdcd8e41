import type { Column } from "../trace.js";
import { chains } from "./chains.js";
import { heap } from "./heap.js";
import { distances, edges, vertices } from "./graph.js";
import { result } from "./result.js";
import { row } from "./row.js";
import type { Shape } from "./shape.js";
import { tree } from "./tree.js";

export const shapes: Record<string, Shape> = {
  row,
  chains,
  result,
  tree,
  heap,
  vertices,
  edges,
  distances,
};

export function shapeOf(column: Column): Shape {
  return shapes[column.shape];
}
