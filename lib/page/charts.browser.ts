// Makes each chart interactive as it comes into view. Until one does, Vega is not even parsed.
import { once, startPack } from "./packs.js";
import { bringToLife } from "./play.js";
import type { VegaPack } from "./vega.packed.js";

const vega = once(() => startPack("vega") as VegaPack);
let drawing = Promise.resolve();

const watcher = new IntersectionObserver(
  (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && draw(target)),
  { rootMargin: "200px" },
);

bringToLife(".nb-chart", (figure) => {
  // One with no picture cannot wait, or it would be missing from a printout and a hand-in.
  if (figure.querySelector(":scope > .nb-drawing, :scope > img")) watcher.observe(figure);
  else draw(figure);
});

/** One chart a task, so that the page scrolls meanwhile. A chart that fails keeps its picture. */
function draw(figure: Element): void {
  watcher.unobserve(figure);
  drawing = drawing
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(() => vega().upgrade(figure))
    .catch((error) => console.warn("A chart stays a picture:", error));
}
