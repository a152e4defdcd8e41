import { InputError, insist } from "../errors.js";
import { loadMath } from "./math.js";

export interface GrowthFit {
  /** The best curve c·nᵏ has k = `exponent`. */
  exponent: number;
  /** The best curve c·bⁿ has b = `base`. */
  base: number;
  /** Which of the two lies closer to the points. */
  closer: "power" | "exponential";
}

/** Fits a power law and an exponential to the points, by least squares on the logarithm of y. */
export async function fitGrowth(points: readonly { x: number; y: number }[]): Promise<GrowthFit> {
  insist(
    Array.isArray(points) && points.every(Boolean),
    "fitGrowth needs a list of points, each as { x: 1, y: 2 }.",
  );
  if (new Set(points.map(({ x }) => x)).size < 3 || points.some(({ x, y }) => !(x > 0 && y > 0))) {
    throw new InputError("A growth fit needs positive points at three or more different x.");
  }
  const math = await loadMath();
  const heights = points.map(({ y }) => Math.log(y));
  const fitLine = (xs: number[]): { slope: number; error: number } => {
    const design = xs.map((x) => [1, x]);
    const line = math.multiply(math.pinv(design), heights) as number[];
    const residuals = math.subtract(math.multiply(design, line) as number[], heights);
    return { slope: line[1], error: math.norm(residuals) as number };
  };
  const power = fitLine(points.map(({ x }) => Math.log(x)));
  const exponential = fitLine(points.map(({ x }) => x));
  return {
    exponent: power.slope,
    base: Math.exp(exponential.slope),
    closer: power.error <= exponential.error ? "power" : "exponential",
  };
}
