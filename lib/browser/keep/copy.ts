import { toHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { writeText } from "../../document/text.js";
import { element } from "../../page/dom.js";

/** A word processor takes only inline styles. */
const styles = {
  table: "border-collapse:collapse",
  "th, td": "border:1px solid #999;padding:2px 8px",
  ".wb-number": "text-align:right",
  "code, pre": "font-family:'Courier New',monospace",
};
const CAPTION_HEIGHT = 20;
const PAGE_WIDTH = 600;
const SHARPNESS = 2;

/** Puts the answer on the clipboard, formatted and as plain text. */
export function copy(answer: Answer): Promise<void> {
  if (!isSecureContext) throw new Error("this site is not on https. Download the answer instead.");
  const text = new Blob([...writeText(answer)], { type: "text/plain" });
  const html = forPasting(answer).then((markup) => new Blob([markup], { type: "text/html" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": text, "text/html": html })]);
}

async function forPasting(answer: Answer): Promise<string> {
  const root = element("div");
  root.innerHTML = toHtml(answer, 1);
  const all = (selector: string): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  for (const [selector, style] of Object.entries(styles)) {
    for (const part of all(selector)) part.style.cssText += style;
  }
  for (const table of all("table")) table.setAttribute("border", "1");
  for (const figure of all("figure")) {
    const image = await asPng(figure);
    figure.replaceWith(figure.matches(".wb-frame") ? image : element("p", {}, image));
  }
  return `<meta charset="utf-8">${root.innerHTML}`;
}

/** Word processors drop SVG. The caption is drawn in, so that frames can stand in a row. */
async function asPng(figure: HTMLElement): Promise<HTMLElement> {
  const image = figure.querySelector("img")!;
  await image.decode();
  const caption = figure.querySelector("figcaption")?.textContent ?? "";
  const canvas = element("canvas");
  const pen = canvas.getContext("2d")!;
  const font = "12px sans-serif";
  pen.font = font;
  const width = Math.max(image.naturalWidth, Math.ceil(pen.measureText(caption).width) + 8);
  const height = image.naturalHeight + (caption ? CAPTION_HEIGHT : 0);
  const fit = Math.min(1, PAGE_WIDTH / width);
  [canvas.width, canvas.height] = [width, height].map((side) => side * fit * SHARPNESS);
  pen.scale(fit * SHARPNESS, fit * SHARPNESS);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, (width - image.naturalWidth) / 2, 0);
  Object.assign(pen, { font, fillStyle: "black", textAlign: "center" });
  pen.fillText(caption, width / 2, height - 6);
  const size = { width: `${Math.round(width * fit)}`, height: `${Math.round(height * fit)}` };
  return element("img", { src: canvas.toDataURL(), alt: image.alt, ...size });
}
