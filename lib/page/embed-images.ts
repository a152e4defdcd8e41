import { readFileSync, statSync } from "node:fs";
import { pathInside } from "../files/inside.js";
import type { MimeBundle } from "../notebook/types.js";
import type { Embedded } from "./content/context.js";
import { imageTypes, imageUrl, spellings } from "./content/images.js";
import { asRecord } from "./record.js";

export type Attachments = Record<string, MimeBundle>;

const fileLimitMegabytes = 20;
const pageLimitMegabytes = 200;

// A file is judged by how it starts, so a secret that is named like an image is not embedded.
const signatures = Object.entries({
  "image/png": /^\x89PNG\r\n/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF[^]{4}WEBP/,
  "image/avif": /^[^]{4}ftypavi[fs]/,
  "image/svg+xml": /^(\xef\xbb\xbf)?\s*(<[?!](?!doctype html)[^]*)?<svg[\s>]/i,
});

/** Finds one page's images: a cell's attachments, and image files inside the notebook's folder. */
export function imageEmbedder(folder?: string): (source: string, own?: Attachments) => Embedded {
  let room = pageLimitMegabytes * 2 ** 20;
  return (source, attachments = {}) => {
    if (room < 0) return { problem: `past the limit of ${pageLimitMegabytes} MB of images a page` };
    const found = source.startsWith("attachment:")
      ? attachment(source.slice("attachment:".length), attachments)
      : localImage(source, folder);
    if ("url" in found) room -= found.url.length;
    return found;
  };
}

function attachment(name: string, attachments: Attachments): Embedded {
  const key = spellings(name).find((spelling) => Object.hasOwn(attachments, spelling));
  if (key === undefined) return { problem: "this cell has no such attachment" };
  const bundle = asRecord(attachments[key]);
  const url = imageTypes.map((type) => imageUrl(bundle, type)).find(Boolean);
  return url ? { url } : { problem: "the attachment is not an image" };
}

function localImage(source: string, folder?: string): Embedded {
  if (folder === undefined) return { problem: "not found" };
  const names = [source, source.replace(/[?#].*/s, "")].flatMap(spellings);
  for (const name of names.map((name) => name.replaceAll("\\", "/"))) {
    const path = pathInside(folder, name);
    if (!path) return { problem: "outside the notebook's folder" };
    try {
      return imageFile(path);
    } catch {
      continue;
    }
  }
  return { problem: "not found" };
}

function imageFile(path: string): Embedded {
  const stats = statSync(path);
  if (!stats.isFile()) return { problem: "not an image file" };
  if (stats.size > fileLimitMegabytes * 2 ** 20) {
    return { problem: `larger than the limit of ${fileLimitMegabytes} MB` };
  }
  const bytes = readFileSync(path);
  const start = bytes.toString("latin1", 0, 2048);
  const type = signatures.find(([, signature]) => signature.test(start))?.[0];
  if (!type) return { problem: "not an image file" };
  return { url: `data:${type};base64,${bytes.toString("base64")}` };
}
