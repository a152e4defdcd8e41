import sanitizeHtml, { type Attributes, type Tag } from "sanitize-html";
import { escapeHtml } from "../../document/escape.js";
import { note, preformatted } from "../html.js";
import * as allowed from "./allowed.js";
import type { Context, Embedded } from "./context.js";

const allowedTags = [...allowed.htmlTags, ...allowed.svgTags];
const drawingTags = new Set(allowed.svgTags);
const drawingOnly = new Set(allowed.svgAttributes);
// The sanitiser compiles this table on every call, so it has no row for each tag.
const allowedAttributes = {
  "*": [...allowed.htmlAttributes, ...allowed.svgAttributes],
  a: ["href", "name", "rel"],
  img: ["src"],
  use: ["href"],
  textpath: ["href"],
};
const scroller = '<div class="nb-scroll" tabindex="0">';
/** The parser searches the open elements at every stray end tag, which must not take for ever. */
const mostOpenElements = 2_000;
const remote = /^(https?:)?\/\//i;

/**
 * A notebook's HTML or SVG, made inert: it runs nothing, fetches nothing, and cannot pass for the
 * page's own elements, whose classes and ids start with `nb-`.
 */
export function sanitise(
  html: string,
  context: Context,
  { restore = (attribute) => attribute, keepsClasses = false }: Partial<Options> = {},
): string {
  try {
    return cleaned(html, context, { restore, keepsClasses });
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    return preformatted(escapeHtml(restore(html)), "nb-text");
  }
}

interface Options {
  /** Gives an attribute's value as it was typed. */
  restore(attribute: string): string;
  /** For an output whose own rules go by its classes. */
  keepsClasses: boolean;
}

class TooDeep extends Error {}

function cleaned(html: string, context: Context, { restore, keepsClasses }: Options): string {
  const idPrefix = context.newIdPrefix();
  const standIns: string[] = [];
  let [openLinks, openElements] = [0, 0];

  function image({ src = "", ...attribs }: Attributes, kind: string): Tag {
    const found = findImage(src.trim(), kind, context);
    if ("url" in found) return { tagName: "img", attribs: { alt: "", ...attribs, src: found.url } };
    const label = escapeHtml(`${kind}: ${attribs.alt || attribs.title || src.slice(0, 200)}`);
    const href = escapeHtml(src.trim().replace(/^\/\//, "https://"));
    const link = `<a href="${href}" rel="noreferrer">${label}</a>`;
    if (!remote.test(src.trim())) standIns.push(note(`${label} (${escapeHtml(found.problem)})`));
    else standIns.push(note(openLinks > 0 ? label : link));
    return { tagName: "img", attribs: { "data-nb-stand-in": String(standIns.length - 1) } };
  }

  function transform(tagName: string, original: Attributes): Tag {
    const attribs = ordinaryAttributes(tagName, original, restore);
    if (tagName === "img") return image(attribs, "Image");
    if (allowed.mediaTags.includes(tagName) && (attribs.src ?? attribs.data)) {
      return image({ ...attribs, src: attribs.src ?? attribs.data }, "Embedded content");
    }
    if (drawingTags.has(tagName)) prefixIds(attribs, idPrefix);
    if (tagName === "pre") attribs.tabindex = "0";
    if (tagName === "a" && attribs.href) {
      attribs.href = context.rewriteLink?.(attribs.href) ?? attribs.href;
      attribs.rel = "noreferrer";
    }
    return { tagName, attribs };
  }

  const clean = sanitizeHtml(html, {
    allowedTags,
    allowedAttributes,
    allowedClasses: {
      "*": [keepsClasses ? /^(?!nb-)[\w-]+$/ : /^((wb|hljs)-[\w-]+|alert(-\w+)?)$/],
    },
    allowedSchemes: ["http", "https", "mailto"],
    allowedSchemesAppliedToAttributes: ["href"],
    nonTextTags: allowed.opaqueTags,
    nestingLimit: 100,
    parseStyleAttributes: false,
    transformTags: { "*": transform },
    onOpenTag(name) {
      if (name === "a") openLinks++;
      if (++openElements > mostOpenElements) throw new TooDeep();
    },
    onCloseTag(name) {
      if (name === "a") openLinks--;
      openElements--;
    },
  });
  // From here on every `<` starts a tag that the sanitiser wrote, so patterns are reliable.
  return clean
    .replace(/<img data-nb-stand-in="(\d+)" \/>/g, (_, index) => standIns[index])
    .replace(
      /(tabindex="0">)?<table\b/g,
      (_, scrolls) => (scrolls ? `${scrolls}<div>` : scroller) + "<table",
    )
    .replaceAll("</table>", "</table></div>");
}

function findImage(source: string, kind: string, context: Context): Embedded {
  if (kind !== "Image" || remote.test(source)) return { problem: "not shown in this page" };
  if (/^data:image\//i.test(source)) return { url: source };
  return context.embedImage?.(source) ?? { problem: "not found" };
}

function ordinaryAttributes(
  tagName: string,
  original: Attributes,
  restore: (text: string) => string,
): Attributes {
  const isOurs = /(^|\s)wb-/.test(original.class ?? "");
  const kept = Object.entries(original).filter(([name, value]) => {
    if (name.startsWith("data-")) return isOurs && /^data-(?!nb-|cell-id$)[\w-]+$/.test(name);
    if (drawingOnly.has(name)) return drawingTags.has(tagName);
    if (name === "id" || name === "name") return !value.startsWith("nb-");
    return name !== "tabindex" || value === "0";
  });
  const attribs = Object.fromEntries(kept.map(([name, value]) => [name, restore(value)]));
  if (attribs.style) attribs.style = allowed.allowedStyle(attribs.style);
  return attribs;
}

function prefixIds(attribs: Attributes, prefix: string): void {
  const target = attribs.href ?? attribs["xlink:href"];
  delete attribs.href;
  for (const [name, value] of Object.entries(attribs)) {
    if (name === "aria-label" || name.startsWith("data-")) continue;
    if (/url\((?!["']?#)|\\/i.test(value)) delete attribs[name];
    else attribs[name] = value.replace(/url\(["']?#/gi, (start) => start + prefix);
  }
  if (attribs.id) attribs.id = prefix + attribs.id;
  if (target?.startsWith("#")) attribs.href = `#${prefix}${target.slice(1)}`;
}
