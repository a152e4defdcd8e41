// MathJax, in the version that JupyterLab uses, so that what it typesets is typeset here too.
import type { LiteElement } from "mathjax-full/js/adaptors/lite/Element.js";
import type { AbstractTags } from "mathjax-full/js/input/tex/Tags.js";
import { requireCached } from "../../kernel/code-cache.js";
import { packagePath } from "../../package-root.js";
import type * as MathJax from "./mathjax.cached.js";
import { sanitise } from "./sanitise.js";

export type Labels = AbstractTags["allLabels"];

const { AllPackages, HTMLDocument, HTMLMathItem, liteAdaptor, SerializedMmlVisitor, SVG, TeX } =
  requireCached<typeof MathJax>(packagePath("dist/mathjax.cjs"));

const adaptor = liteAdaptor();
/** One prefix for all formulas, as they share their glyphs and refer to each other. */
const idPrefix = "nb-math-";
/** The page's text, in pixels. Only numbered equations depend on it. */
const metrics = { em: 18, ex: 8.4, width: 720 };
/** A formula too wide for a phone shrinks this far, and then scrolls. */
const leastScale = 0.7;

/** Typesets one page's formulas. A macro defined in one is known to the later ones. */
export class Typesetter {
  private readonly tex: MathJax.TeX<LiteElement, unknown, unknown>;
  private readonly svg = new SVG<LiteElement, unknown, unknown>({ fontCache: "global" });
  private readonly document: MathJax.HTMLDocument<LiteElement, unknown, unknown>;
  /** Formulas with no command in them, which no macro or label can change. */
  private readonly plain = new Map<string, string | undefined>();

  /** Equations are numbered if `labels` is given. It may hold those that an earlier pass found. */
  constructor(labels?: Labels) {
    this.tex = new TeX({
      packages: AllPackages.filter((name) => name !== "noerrors"),
      // Every package is loaded already.
      macros: { require: ["", 1] },
      tags: labels ? "ams" : "none",
      ignoreDuplicateLabels: true,
      tagformat: { url: (id: string) => `#${idPrefix}${encodeURIComponent(id)}` },
      formatError: (_: unknown, error: Error) => {
        throw error;
      },
    });
    if (labels) this.tex.parseOptions.tags.allLabels = labels;
    this.document = new HTMLDocument(adaptor.parse(""), adaptor as never, {
      InputJax: this.tex,
      OutputJax: this.svg,
    });
  }

  /** A drawing, with MathML for a screen reader. Nothing if the formula cannot be typeset. */
  typeset(tex: string, display: boolean): string | undefined {
    if (display || tex.includes("\\")) return this.draw(tex, display);
    if (!this.plain.has(tex)) this.plain.set(tex, this.draw(tex, false));
    return this.plain.get(tex);
  }

  private draw(tex: string, display: boolean): string | undefined {
    try {
      const item = new HTMLMathItem(tex, this.tex, display);
      item.setMetrics(metrics.em, metrics.ex, metrics.width, 1e6, 1);
      item.convert(this.document);
      const drawing = adaptor.tags(item.typesetRoot!, "svg")[0];
      const isWide = display || adaptor.getAttribute(drawing, "width") === "100%";
      prepare(drawing, isWide);
      // TeX can set links, classes and styles, so what comes of it is no safer than HTML.
      const [seen, spoken] = [
        adaptor.outerHTML(drawing),
        new SerializedMmlVisitor().visitTree(item.root).replace(/>\s+</g, "><"),
      ].map(inert);
      const attributes = isWide ? 'class="nb-math nb-formula" tabindex="0"' : 'class="nb-math"';
      return `<span ${attributes}>${seen}<span class="nb-mathml">${spoken}</span></span>`;
    } catch {
      return undefined;
    }
  }

  /** The shapes that the formulas so far are drawn with. A page needs them once. */
  glyphs(): string {
    const shapes = this.svg.fontCache.getCache();
    if (adaptor.childNodes(shapes).length === 0) return "";
    return `<svg class="nb-glyphs" aria-hidden="true">${inert(adaptor.outerHTML(shapes))}</svg>`;
  }
}

/** MathJax's stylesheet goes by attributes that the sanitiser drops, so they become classes. */
function prepare(drawing: LiteElement, isWide: boolean): void {
  const width = /^[\d.]+(?=ex$)/.exec(adaptor.getAttribute(drawing, "width"));
  if (isWide && width) {
    adaptor.setStyle(drawing, "min-width", `${(leastScale * Number(width[0])).toFixed(1)}ex`);
  }
  const links = adaptor.tags(drawing, "a");
  for (const link of links) adaptor.setAttribute(link, "aria-label", "Link in a formula");
  if (links.length === 0) adaptor.setAttribute(drawing, "aria-hidden", "true");
  adaptor.removeAttribute(drawing, "role");
  for (const part of ["svg", "line", "rect"].flatMap((tag) => adaptor.tags(drawing, tag))) {
    const has = (name: string): boolean => adaptor.hasAttribute(part, `data-${name}`);
    if (has("table") || has("labels")) adaptor.addClass(part, "wb-unclipped");
    if (has("line") || has("frame")) adaptor.addClass(part, "wb-rule");
    if (adaptor.hasClass(part, "mjx-dashed")) adaptor.addClass(part, "wb-dashed");
  }
}

function inert(markup: string): string {
  return sanitise(markup, { newIdPrefix: () => idPrefix });
}
