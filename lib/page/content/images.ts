import { toBase64 } from "../../document/escape.js";
import type { MimeBundle } from "../../notebook/types.js";
import { asText } from "../record.js";

export const imageTypes = ["image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp"];

/** A `data:` address for a bundle's image. SVG shown through one can neither run nor fetch. */
export function imageUrl(bundle: MimeBundle, type: string): string | undefined {
  const data = asText(bundle[type]);
  if (!data) return undefined;
  const isMarkup = type === "image/svg+xml" && data.includes("<");
  const base64 = isMarkup ? toBase64(withNamespace(data.trim())) : data.replace(/\s/g, "");
  return /[^A-Za-z0-9+/=]/.test(base64) ? undefined : `data:${type};base64,${base64}`;
}

/** The name as typed, then with its `%20` and the like decoded. */
export function spellings(name: string): string[] {
  const decoded = name.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    const bytes = escapes.slice(1).split("%");
    return new TextDecoder().decode(Uint8Array.from(bytes, (hex) => parseInt(hex, 16)));
  });
  return [name, decoded];
}

// Inline SVG may leave out its namespace, but an image may not.
function withNamespace(svg: string): string {
  return /\sxmlns\s*=/.test(svg)
    ? svg
    : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
}
