import { toSvg } from "../../../document/svg.js";
import type { Recording } from "../../../marking/steps/recording.js";
import { element } from "../../../page/dom.js";
import type { Pane } from "./pane.js";

/** A small picture is enlarged towards this height. */
const [GOOD_HEIGHT, MOST_ENLARGED] = [140, 1.8];

/** The question's picture. It has the room of its largest frame, so that nothing else moves. */
export function picturePane({ pictures, shapes }: Recording): Pane | undefined {
  if (pictures.length === 0) return undefined;
  const [width, height] = (["width", "height"] as const).map((side) =>
    Math.max(...pictures.map((picture) => picture[side])),
  );
  const scale = Math.min(Math.max(GOOD_HEIGHT / height, 1), MOST_ENLARGED);
  const image = element("img", { class: "wb-picture", decoding: "sync", alt: "" });
  const room = element("div", {}, image);
  Object.assign(room.style, { width: `${width * scale}px`, aspectRatio: `${width} / ${height}` });
  const caption = element("figcaption");
  caption.hidden = !pictures.some((picture) => picture.caption);
  return {
    root: element("figure", { class: "nb-trace-picture" }, room, caption),
    show({ picture }) {
      image.hidden = !picture;
      caption.textContent = picture?.caption ?? "";
      if (!picture) return;
      const svg = toSvg({
        ...picture,
        kind: "picture",
        shapes: picture.shapes.map((i) => shapes[i]),
      });
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      image.alt = picture.description;
      image.style.width = `${(100 * picture.width) / width}%`;
    },
  };
}
