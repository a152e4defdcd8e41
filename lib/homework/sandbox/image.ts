// The sandbox's memory as bytes, which are far quicker to put back than the guest is to start.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { checksum, readCache, writeCache } from "../../files/cache.js";
import { packagePath } from "../../package-root.js";
import { browserAsset } from "../../page/assets.js";

export const PAGE = 2 ** 16;
const CACHE_NAME = "sandbox.image";
/** This much of the build's stack holds nothing between calls. */
const [STACK_FROM, STACK_TO] = [8 * PAGE, 80 * PAGE];
/** More than the host allocates between a start and its own image. */
const SLACK = 16 * PAGE;

export function imageOf(memory: Buffer): Buffer {
  // The allocator marks the end of what it has handed out, and all beyond that is still zero.
  const zeros = Buffer.alloc(PAGE);
  let end = memory.length;
  while (zeros.equals(memory.subarray(end - PAGE, end))) end -= PAGE;
  return Buffer.concat([memory.subarray(0, STACK_FROM), memory.subarray(STACK_TO, end)]);
}

export function putBack(image: Buffer, memory: Buffer): void {
  image.copy(memory, 0, 0, STACK_FROM);
  image.copy(memory, STACK_TO, STACK_FROM);
}

/**
 * Runs the guest's script in a new machine, or copies in what that left in an earlier run. The
 * host already holds `addresses` in it, so the image must be from a machine with the same. Gives
 * the part of the memory that is in use.
 */
export function boot(memory: Buffer, addresses: number[], run: (script: string) => void): Buffer {
  const engine = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const builds = [engine, packagePath("dist/fingerprint.txt")];
  const key = checksum(String(addresses), ...builds.map((path) => readFileSync(path)));
  const kept = readCache(CACHE_NAME);
  let image = kept?.subarray(0, key.length).equals(key) && kept.subarray(key.length);
  if (image) putBack(image, memory);
  else {
    const { gzip } = JSON.parse(browserAsset("guest.pack.json"));
    run(gunzipSync(Buffer.from(gzip, "base64")).toString());
    writeCache(CACHE_NAME, Buffer.concat([key, (image = imageOf(memory))]));
  }
  return memory.subarray(0, image.length + STACK_TO - STACK_FROM + SLACK);
}
