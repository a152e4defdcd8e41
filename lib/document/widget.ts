import type { Picture } from "./picture.js";

/** Something to play with in an exported page. Everywhere else it is a still picture. */
export interface Widget {
  kind: "widget";
  name: string;
  settings: Record<string, number>;
  still: Picture;
}
