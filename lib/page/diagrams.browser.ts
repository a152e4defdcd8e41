// Draws each Mermaid block. As in JupyterLab, the drawing goes in an <img>, where it can do nothing.
import { element } from "./dom.js";
import { startPack } from "./packs.js";

declare const mermaid: {
  initialize(settings: object): void;
  render(id: string, source: string): Promise<{ svg: string }>;
};

// After the first paint, since Mermaid takes a while to load.
requestAnimationFrame(() => setTimeout(drawAll));

async function drawAll(): Promise<void> {
  startPack("mermaid");
  mermaid.initialize({ startOnLoad: false, securityLevel: "strict", suppressErrorRendering: true });
  for (const block of document.querySelectorAll("pre.wb-diagram")) {
    try {
      block.replaceWith(element("p", {}, await picture(block.textContent ?? "")));
    } catch (error) {
      const [cause] = String((error as Error).message).split(/:?\n/);
      const text = `This diagram could not be drawn. ${cause.slice(0, 200)}`;
      block.after(element("p", {}, element("span", { class: "nb-note" }, text)));
    }
  }
}

async function picture(source: string): Promise<HTMLImageElement> {
  const { svg } = await mermaid.render("nb-diagram", source);
  // Mermaid writes HTML, such as <br>, and an image must be XML.
  const drawing = new DOMParser().parseFromString(svg, "text/html").querySelector("svg")!;
  const { width, height } = drawing.viewBox.baseVal;
  drawing.setAttribute("width", String(width));
  drawing.setAttribute("height", String(height));
  const xml = new XMLSerializer().serializeToString(drawing);
  return element("img", {
    class: "nb-image",
    alt: drawing.querySelector(":scope > desc, :scope > title")?.textContent ?? source,
    src: `data:image/svg+xml,${encodeURIComponent(xml)}`,
  });
}
