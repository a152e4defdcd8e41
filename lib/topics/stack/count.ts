import { requireWhole } from "../../input/whole-number.js";
import { loadMath } from "../../measure/math.js";

/** Up to here, mathjs's 64 digits hold every intermediate value exactly. */
const LARGEST_N = 90;

/** The nth Catalan number: how many orders a stack can print n values in. */
export async function catalan(n: number): Promise<bigint> {
  requireWhole("n", n, 0, LARGEST_N);
  const math = await loadMath();
  return BigInt(math.catalan(math.bignumber(n)).toFixed(0));
}
