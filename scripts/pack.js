import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";

/**
 * A script in the form that a page carries until it is needed, with the hash by which the page's
 * content security policy will know it.
 */
export function packed(script) {
  return JSON.stringify({
    hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
    gzip: gzipSync(script).toString("base64"),
  });
}
