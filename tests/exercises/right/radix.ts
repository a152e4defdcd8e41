// Right solutions for radix sort. The verdicts are model-labelled.
export const radixAttempts = [
  {
    id: "radix-passes",
    style: "counting sort in place, saving copies",
    code: `function counting(a: number[]): number[][] {
  const trace: number[][] = [],
    max = Math.max(...a);
  for (let exp = 1; Math.floor(max / exp) > 0; exp *= 10) {
    const count = new Uint32Array(10),
      out = new Array<number>(a.length),
      d = (v: number) => Math.floor(v / exp) % 10;
    for (const v of a) count[d(v)]++;
    for (let i = 1; i < 10; i++) count[i] += count[i - 1];
    for (let i = a.length - 1; i >= 0; i--) out[--count[d(a[i])]] = a[i];
    a.splice(0, a.length, ...out);
    trace.push(a.slice());
  }
  return trace;
}
check("radix-passes", counting);`,
  },
  {
    id: "radix-passes",
    style: "the built-in stable sort on each digit",
    code: `const bySort = (values: number[]) =>
  [...String(Math.max(...values))].map((_, i) => [
    ...values.sort((a, b) => (Math.trunc(a / 10 ** i) % 10) - (Math.trunc(b / 10 ** i) % 10)),
  ]);
check("radix-passes", bySort);`,
  },
  {
    id: "radix-passes",
    style: "padded text, with printing",
    code: `function padded(values: number[]): number[][] {
  const width = Math.max(...values.map((v) => \`\${v}\`.length)),
    orders = [];
  let words = values.map((v) => \`\${v}\`.padStart(width, "0"));
  for (let i = width - 1; i >= 0; i--) {
    words = [..."0123456789"].flatMap((c) => words.filter((w) => w[i] === c));
    console.log(words.join(" "));
    orders.push(words.map(Number));
  }
  return orders;
}
check("radix-passes", padded);`,
  },
  {
    id: "radix-passes",
    style: "recursion, with Swedish names and an object for buckets",
    code: `function sorteraNästa(värden: number[], plats = 1): number[][] {
  if (värden.every((v) => v < plats)) return [];
  const hinkar: Record<number, number[]> = {};
  for (const v of värden) (hinkar[Math.floor(v / plats) % 10] ??= []).push(v);
  const ordning = Object.values(hinkar).flat();
  return [ordning, ...sorteraNästa(ordning, plats * 10)];
}
check("radix-passes", sorteraNästa);`,
  },
  {
    id: "radix-passes",
    style: "a generator, with stacks for buckets emptied from the last",
    code: `function* passesOf(values: number[]) {
  const buckets = Array.from({ length: 10 }, () => new Stack<number>());
  let place = 1;
  do {
    for (const v of values) buckets[Math.floor(v / place) % 10].push(v);
    values = [];
    for (let d = 9; d >= 0; d--) while (!buckets[d].isEmpty()) values.unshift(buckets[d].pop());
    yield values;
    place *= 10;
  } while (values.some((v) => v >= place));
}
check("radix-passes", (values: number[]) => [...passesOf(values)]);`,
  },
  {
    id: "radix-passes",
    style: "each pass from the input, keyed on all the digits so far",
    code: `function bySuffix(values: number[]): number[][] {
  if (values.some((v) => v < 0)) throw new RangeError("Negative value");
  return Array.from(String(Math.max(...values)), (_, i) =>
    values.slice().sort((a, b) => (a % 10 ** (i + 1)) - (b % 10 ** (i + 1))),
  );
}
check("radix-passes", bySuffix);`,
  },
];
