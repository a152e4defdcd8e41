import { InputError } from "../../errors.js";

const BITS = 11;
const MASK = (1 << BITS) - 1;

/** Sorts a `Uint32Array` in place and returns it: three counting passes of 11 bits each. */
export function radixSort(values: Uint32Array): Uint32Array {
  if (Object.prototype.toString.call(values) !== "[object Uint32Array]") {
    throw new InputError("radixSort takes a Uint32Array, as in Uint32Array.from([3, 1, 2]).");
  }
  let [from, to]: Uint32Array[] = [values, new Uint32Array(values.length)];
  for (let shift = 0; shift < 32; shift += BITS) {
    const starts = new Uint32Array(MASK + 2);
    for (let i = 0; i < from.length; i++) starts[((from[i] >>> shift) & MASK) + 1]++;
    for (let digit = 0; digit <= MASK; digit++) starts[digit + 1] += starts[digit];
    for (let i = 0; i < from.length; i++) to[starts[(from[i] >>> shift) & MASK]++] = from[i];
    [from, to] = [to, from];
  }
  values.set(from);
  return values;
}
