import { escapeHtml } from "./escape.js";
import { palette, type Picture, type Point, type Shape } from "./picture.js";

export function toSvg({ width, height, shapes, description }: Picture): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" aria-label="${escapeHtml(description)}" ` +
    `font-family="system-ui,sans-serif" text-anchor="middle" stroke-linejoin="round">` +
    `<rect width="100%" height="100%" fill="${palette.paper}"/>${shapes.map(element).join("")}</svg>`
  );
}

function element(shape: Shape): string {
  if (shape.shape === "line") {
    const [start, ...rest] = shape.points.map(pair);
    const path = shape.via ? `Q${pair(shape.via)} ${rest[0]}` : `L${rest.join(" ")}`;
    const dashes = shape.dashed ? ' stroke-dasharray="5 4"' : "";
    const stroke = `stroke="${palette[shape.colour]}" stroke-width="${round(shape.thickness)}"`;
    return `<path d="M${start}${path}" fill="none" ${stroke}${dashes}/>`;
  }
  const [x, y] = shape.at.map(round);
  if (shape.shape === "box") {
    const [width, height] = shape.size.map(round);
    const corner = shape.radius ? ` rx="${shape.radius}"` : "";
    const stroke = shape.outline ? ` stroke="${palette[shape.outline]}"` : "";
    const paint = `fill="${palette[shape.fill]}"${stroke}`;
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}"${corner} ${paint}/>`;
  }
  const font = `font-size="${shape.size}"${shape.bold ? ' font-weight="700"' : ""}`;
  const baseline = round(y + shape.size * 0.35);
  const paint = `fill="${palette[shape.colour]}"`;
  return `<text x="${x}" y="${baseline}" ${font} ${paint}>${escapeHtml(shape.text)}</text>`;
}

function pair(point: Point): string {
  return point.map(round).join(",");
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
