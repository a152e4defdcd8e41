// The tuned sort. For the one that the notebook teaches, see solve.ts.
import { InputError } from "../../errors.js";

/** A list up to this long stays in the processor's cache while it is sorted. */
const FITS_IN_CACHE = 1 << 17;
const SPLIT_BITS = 8;
const MOST_BITS_A_PASS = 12;

/**
 * Sorts a `Uint32Array` in place and returns it. A long list is first split by its top bits, so
 * that the LSD passes run on pieces that fit in the cache.
 */
export function radixSort(values: Uint32Array): Uint32Array {
  if (Object.prototype.toString.call(values) !== "[object Uint32Array]") {
    throw new InputError("radixSort takes a Uint32Array, as in Uint32Array.from([3, 1, 2]).");
  }
  // Signed views hold the same bits, and the engine never turns their values into doubles.
  const list = new Int32Array(values.buffer, values.byteOffset, values.length);
  const bits = varyingBits(list);
  if (bits === 0) return values;
  const spare = new Int32Array(list.length);
  const starts = new Int32Array(1 << MOST_BITS_A_PASS);
  if (list.length <= FITS_IN_CACHE || bits <= MOST_BITS_A_PASS) {
    const sorted = sortLowBits(list, spare, bits, starts);
    if (sorted !== list) list.set(sorted);
    return values;
  }

  const ends = new Int32Array(1 << SPLIT_BITS);
  deal(list, spare, bits - SPLIT_BITS, ends);
  let start = 0;
  for (const end of ends) {
    const [piece, home] = [spare.subarray(start, end), list.subarray(start, end)];
    if (end > start && sortLowBits(piece, home, bits - SPLIT_BITS, starts) !== home)
      home.set(piece);
    start = end;
  }
  return values;
}

/** Above this many bits, all the values are the same. */
function varyingBits(list: Int32Array): number {
  let differences = 0;
  // Random values differ in the top bit almost at once.
  for (let i = 1; i < list.length && differences >= 0; i++) differences |= list[i] ^ list[0];
  return 32 - Math.clz32(differences);
}

/** LSD passes to and fro between two arrays. Returns the one that ends up sorted. */
function sortLowBits(
  from: Int32Array,
  to: Int32Array,
  bits: number,
  starts: Int32Array,
): Int32Array {
  // A short list is not worth many buckets.
  const passes = Math.ceil(bits / (from.length < 2_048 ? 8 : MOST_BITS_A_PASS));
  const width = Math.ceil(bits / passes);
  const buckets = starts.subarray(0, 1 << width);
  for (let shift = 0; shift < bits; shift += width) {
    deal(from, to, shift, buckets);
    [from, to] = [to, from];
  }
  return from;
}

/** One stable counting pass. It leaves `buckets` holding where each bucket ends. */
function deal(from: Int32Array, to: Int32Array, shift: number, buckets: Int32Array): void {
  countDigits(from, shift, buckets);
  const mask = buckets.length - 1;
  for (let digit = 0, start = 0; digit <= mask; digit++) {
    const size = buckets[digit];
    buckets[digit] = start;
    start += size;
  }
  // Four at a time, with the reads before the writes, lets the processor overlap them.
  let i = 0;
  for (; i + 3 < from.length; i += 4) {
    const a = from[i];
    const b = from[i + 1];
    const c = from[i + 2];
    const d = from[i + 3];
    const placeOfA = buckets[(a >>> shift) & mask]++;
    const placeOfB = buckets[(b >>> shift) & mask]++;
    const placeOfC = buckets[(c >>> shift) & mask]++;
    const placeOfD = buckets[(d >>> shift) & mask]++;
    to[placeOfA] = a;
    to[placeOfB] = b;
    to[placeOfC] = c;
    to[placeOfD] = d;
  }
  for (; i < from.length; i++) to[buckets[(from[i] >>> shift) & mask]++] = from[i];
}

function countDigits(list: Int32Array, shift: number, counts: Int32Array): void {
  const mask = counts.length - 1;
  counts.fill(0);
  let i = 0;
  for (; i + 3 < list.length; i += 4) {
    const a = list[i];
    const b = list[i + 1];
    const c = list[i + 2];
    const d = list[i + 3];
    counts[(a >>> shift) & mask]++;
    counts[(b >>> shift) & mask]++;
    counts[(c >>> shift) & mask]++;
    counts[(d >>> shift) & mask]++;
  }
  for (; i < list.length; i++) counts[(list[i] >>> shift) & mask]++;
}
