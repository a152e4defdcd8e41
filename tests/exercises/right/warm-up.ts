// Right solutions for the warm-up. The verdicts are model-labelled.
export const warmUpAttempts = [
  {
    id: "warm-up",
    style: "Gauss's formula in an unnamed arrow",
    code: `check("warm-up", (n: number) => (n * (n + 1)) / 2);`,
  },
  {
    id: "warm-up",
    style: "a generator, spread and reduced",
    code: `function* upTo(n: number) {
  for (let k = 1; k <= n; k++) yield k;
}
const total = (n: number) => [...upTo(n)].reduce((a, b) => a + b, 0);
check("warm-up", total);`,
  },
  {
    id: "warm-up",
    style: "recursion on halves, with default parameters",
    code: `function rangeSum(high: number, low = 1): number {
  if (low >= high) return low === high ? low : 0;
  const middle = (low + high) >> 1;
  return rangeSum(middle, low) + rangeSum(high, middle + 1);
}
check("warm-up", rangeSum);`,
  },
  {
    id: "warm-up",
    style: "Russian names, a guard and printing in an open loop",
    code: `function сумма(n: number): number {
  if (n < 0) throw new RangeError("n < 0");
  let итог = 0;
  while (true) {
    if (n === 0) break;
    if (n < 3) console.log("todo()", n);
    итог += n--;
  }
  return итог;
}
check("warm-up", сумма);`,
  },
  {
    id: "warm-up",
    style: "BigInt in a bound method",
    code: `const adder = {
  two: BigInt(2),
  sum(n: number) {
    return Number((BigInt(n) * BigInt(n + 1)) / this.two);
  },
};
check("warm-up", adder.sum.bind(adder));`,
  },
  {
    id: "warm-up",
    style: "a typed array in a static method",
    code: `class Sums {
  public static sumTo(n: number): number {
    return new Float64Array(n).map((_, i) => i + 1).reduce((a, b) => a + b, 0);
  }
}
check("warm-up", Sums.sumTo);`,
  },
];
