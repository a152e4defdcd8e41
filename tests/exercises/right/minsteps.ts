// Right solutions for minimum steps. The verdicts are model-labelled.
export const minStepsAttempts = [
  {
    id: "minsteps-recursive",
    style: "one arrow expression with Infinity",
    code: `const fewest = (n: number): number =>
  n <= 1
    ? 0
    : 1 +
      Math.min(fewest(n - 1), n % 2 ? Infinity : fewest(n / 2), n % 3 ? Infinity : fewest(n / 3));
check("minsteps-recursive", fewest);`,
  },
  {
    id: "minsteps-recursive",
    style: "a guard around an inner recursive helper",
    code: `function guarded(n: number): number {
  if (!Number.isInteger(n) || n < 1) throw new RangeError("Bad pile");
  console.log("solving", n);
  function go(k: number): number {
    if (k === 1) return 0;
    let best = go(k - 1);
    for (let d = 2; d <= 3; d++) if (k % d === 0) best = Math.min(best, go(k / d));
    return best + 1;
  }
  return go(n);
}
check("minsteps-recursive", guarded);`,
  },
  {
    id: "minsteps-recursive",
    style: "mutual recursion, with German names",
    code: `function über(n: number, teiler: number): number {
  return n % teiler === 0 ? zähle(n / teiler) : Number.MAX_SAFE_INTEGER;
}
function abwärts(n: number): number {
  return zähle(n - 1);
}
function zähle(n: number): number {
  return n === 1 ? 0 : 1 + Math.min(über(n, 3), über(n, 2), abwärts(n));
}
check("minsteps-recursive", zähle);`,
  },
  {
    id: "minsteps-recursive",
    style: "passes itself to map, never naming itself in a call",
    code: `function viaMap(n: number): number {
  if (n === 1) return 0;
  return 1 + Math.min(...[n - 1, n / 2, n / 3].filter(Number.isInteger).map(viaMap));
}
check("minsteps-recursive", viaMap);`,
  },
  {
    id: "minsteps-recursive",
    style: "carries the count down in a second parameter",
    code: `function carried(n: number, taken = 0): number {
  if (n === 1) return taken;
  let best = carried(n - 1, taken + 1);
  if (n % 3 === 0) best = Math.min(best, carried(n / 3, taken + 1));
  if (n % 2 === 0) best = Math.min(best, carried(n / 2, taken + 1));
  return best;
}
check("minsteps-recursive", carried);`,
  },
  {
    id: "minsteps-recursive",
    style: "a static method that counts its calls in a variable named memo",
    code: `let memo = 0;
class Game {
  static solve(n: number): number {
    memo++;
    if (n === 1) return 0;
    const a = Game.solve(n - 1);
    const b = n % 2 === 0 ? Game.solve(n / 2) : a;
    const c = n % 3 === 0 ? Game.solve(n / 3) : a;
    return (a < b ? (a < c ? a : c) : b < c ? b : c) + 1;
  }
}
check("minsteps-recursive", Game.solve);`,
  },
  {
    id: "minsteps-recursive",
    style: "base cases for 1, 2 and 3, and a branch for each kind of pile",
    code: `const byCases = function self(n: number): number {
  if (n < 4) return n === 1 ? 0 : 1;
  if (n % 6 === 0) return 1 + Math.min(self(n / 3), self(n / 2), self(n - 1));
  else if (n % 3 === 0) return 1 + Math.min(self(n / 3), self(n - 1));
  else if (n % 2 === 0) return 1 + Math.min(self(n / 2), self(n - 1));
  else return 1 + self(n - 1);
};
check("minsteps-recursive", byCases);`,
  },
  {
    id: "minsteps-dp",
    style: "pushes forward into a byte array",
    code: `function forward(n: number): number {
  const steps = new Uint8Array(n + 1).fill(255);
  steps[1] = 0;
  for (let k = 1; k < n; k++)
    for (const next of [k + 1, 2 * k, 3 * k])
      if (next <= n) steps[next] = Math.min(steps[next], steps[k] + 1);
  return steps[n];
}
check("minsteps-dp", forward);`,
  },
  {
    id: "minsteps-dp",
    style: "reduce, with no loop statement",
    code: `const folded = (n: number) =>
  Array.from({ length: n - 1 }, (_, i) => i + 2).reduce(
    (s, k) => (s.push(1 + Math.min(s[k - 1], s[k / 2] ?? Infinity, s[k / 3] ?? Infinity)), s),
    [0, 0],
  )[n];
check("minsteps-dp", folded);`,
  },
  {
    id: "minsteps-dp",
    style: "one table that grows across calls",
    code: `const known = [0, 0];
function growing(n: number): number {
  for (let k = known.length; k <= n; k++)
    known.push(1 + Math.min(known[k - 1], k % 2 ? k : known[k / 2], k % 3 ? k : known[k / 3]));
  return known[n];
}
check("minsteps-dp", growing);`,
  },
  {
    id: "minsteps-dp",
    style: "Spanish names, indexed from zero, with printing",
    code: `function pasosMínimos(tamaño: number): number {
  const tabla: number[] = new Array(tamaño).fill(0);
  let i = 1;
  while (i < tamaño) {
    const k = i + 1;
    tabla[i] = tabla[i - 1] + 1;
    if (k % 3 == 0 && tabla[k / 3 - 1] < tabla[i]) tabla[i] = tabla[k / 3 - 1] + 1;
    if (k % 2 == 0 && tabla[k / 2 - 1] < tabla[i]) tabla[i] = tabla[k / 2 - 1] + 1;
    i++;
  }
  console.log(tabla.slice(0, 5).join(" "));
  return tabla[tamaño - 1];
}
check("minsteps-dp", pasosMínimos);`,
  },
  {
    id: "minsteps-dp",
    style: "a recursive minimum helper inside the loop",
    code: `function least(a: number, ...rest: number[]): number {
  return rest.length ? Math.min(a, least(rest[0], ...rest.slice(1))) : a;
}
function withHelper(n: number): number {
  const s = new Int32Array(n + 1);
  for (let k = 2; k <= n; k++)
    s[k] = 1 + least(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  return s[n];
}
check("minsteps-dp", withHelper);`,
  },
  {
    id: "minsteps-dp",
    style: "a generator that yields each entry",
    code: `function* entries(): Generator<number> {
  const s = [0, 0];
  yield 0;
  for (let k = 2; ; k++)
    yield (s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]));
}
function nthEntry(n: number): number {
  for (const steps of entries()) if (--n === 0) return steps;
  throw new Error("unreachable");
}
check("minsteps-dp", nthEntry);`,
  },
  {
    id: "minsteps-moves",
    style: "breadth-first search that prefers subtracting",
    code: `function breadthFirst(n: number): string {
  const routes = new Map([[n, \`\${n}\`]]);
  for (const [k, route] of routes) {
    if (k === 1) return route;
    for (const next of [k - 1, k / 2, k / 3])
      if (Number.isInteger(next) && !routes.has(next)) routes.set(next, \`\${route} --> \${next}\`);
  }
  return "";
}
check("minsteps-moves", breadthFirst);`,
  },
  {
    id: "minsteps-moves",
    style: "thirds first, so 7 goes through 2",
    code: `function thirdsFirst(n: number): string {
  const s = [0, 0],
    parent = [0, 0];
  for (let k = 2; k <= n; k++) {
    parent[k] = [k / 3, k / 2, k - 1].filter(Number.isInteger).sort((a, b) => s[a] - s[b])[0];
    s[k] = s[parent[k]] + 1;
  }
  let text = "" + n;
  while (n !== 1) text += " --> " + (n = parent[n]);
  return text;
}
check("minsteps-moves", thirdsFirst);`,
  },
  {
    id: "minsteps-moves",
    style: "asks the learner's own dpSolution at each step",
    code: `function dpSolution(n: number): number {
  const s = [0, 0];
  for (let k = 2; k <= n; k++)
    s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  return s[n];
}
function askAgain(n: number): string {
  if (n === 1) return "1";
  const left = dpSolution(n) - 1;
  return (
    n +
    " --> " +
    askAgain([n / 2, n / 3, n - 1].find((k) => k % 1 === 0 && dpSolution(k) === left)!)
  );
}
check("minsteps-moves", askAgain);`,
  },
  {
    id: "minsteps-moves",
    style: "iterative deepening with a generator",
    code: `function* routesWithin(n: number, left: number): Generator<number[]> {
  if (n === 1) yield [1];
  else if (n <= 3 ** left)
    for (const k of [n / 2, n / 3, n - 1])
      if (k % 1 === 0) for (const rest of routesWithin(k, left - 1)) yield [n, ...rest];
}
function deepening(n: number): string {
  for (let limit = 0; ; limit++)
    for (const route of routesWithin(n, limit)) return route.join(" --> ");
}
check("minsteps-moves", deepening);`,
  },
  {
    id: "minsteps-moves",
    style: "a table of whole routes, with French names and printing",
    code: `function itinéraire(n: number): string {
  const coût = [0, 0],
    texte = ["", "1"];
  for (let k = 2; k <= n; k++) {
    let après = k - 1;
    for (const d of [3, 2]) if (k % d === 0 && coût[k / d] <= coût[après]) après = k / d;
    coût[k] = coût[après] + 1;
    texte[k] = \`\${k} --> \${texte[après]}\`;
  }
  console.log("Trajet :", texte[n]);
  return texte[n];
}
check("minsteps-moves", itinéraire);`,
  },
  {
    id: "minsteps-moves",
    style: "climbs from 1 and unwinds the library's Stack",
    code: `function climb(n: number): string {
  const below = new Int32Array(n + 1),
    queue = [1];
  for (const k of queue)
    for (const up of [k * 3, k * 2, k + 1])
      if (up <= n && !below[up]) {
        below[up] = k;
        queue.push(up);
      }
  const stack = new Stack<number>();
  for (let k = n; k > 0; k = below[k]) stack.push(k);
  const parts: number[] = [];
  while (!stack.isEmpty()) parts.unshift(stack.pop());
  return parts.join(" --> ");
}
check("minsteps-moves", climb);`,
  },
  {
    id: "minsteps-class",
    style: "private fields and a table filled on demand",
    code: `class Lazy {
  #n: number;
  #s = [0, 0];
  constructor(n: number) {
    this.#n = n;
  }
  #next(k: number) {
    return [k / 2, k / 3, k - 1].filter(Number.isInteger);
  }
  #rec(k: number): number {
    return k === 1
      ? 0
      : 1 + Math.min(this.#rec(k - 1), k % 2 ? k : this.#rec(k / 2), k % 3 ? k : this.#rec(k / 3));
  }
  recSolution() {
    return this.#rec(this.#n);
  }
  dpSolution() {
    for (let k = this.#s.length; k <= this.#n; k++)
      this.#s[k] = 1 + Math.min(...this.#next(k).map((j) => this.#s[j]));
    return this.#s[this.#n];
  }
  getMoves() {
    let k = this.#n,
      text = \`\${k}\`;
    for (let left = this.dpSolution(); left--; text += \` --> \${k}\`)
      k = this.#next(k).find((j) => this.#s[j] === left)!;
    return text;
  }
}
check("minsteps-class", Lazy);`,
  },
  {
    id: "minsteps-class",
    style: "recursion through a new object for each pile",
    code: `class Pile {
  constructor(readonly n: number) {}
  recSolution(): number {
    const { n } = this;
    if (n === 1) return 0;
    return (
      1 +
      Math.min(
        new Pile(n - 1).recSolution(),
        n % 2 ? n : new Pile(n / 2).recSolution(),
        n % 3 ? n : new Pile(n / 3).recSolution(),
      )
    );
  }
  dpSolution(): number {
    const s = [0, 0];
    for (let k = 2; k <= this.n; k++)
      s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
    return s[this.n];
  }
  getMoves(): string {
    const { n } = this;
    if (n === 1) return "1";
    const options = [n / 2, n / 3, n - 1].filter(Number.isInteger).map((k) => new Pile(k));
    return n + " --> " + options.sort((a, b) => a.dpSolution() - b.dpSolution())[0].getMoves();
  }
}
check("minsteps-class", Pile);`,
  },
  {
    id: "minsteps-class",
    style: "Java habits: the constructor fills the arrays, and a static helper recurses",
    code: `class JavaSteps {
  private n: number;
  private steps: Int32Array;
  private next: Int32Array;
  public constructor(n: number) {
    if (n < 1) throw new Error("IllegalArgumentException");
    this.n = n;
    this.steps = new Int32Array(n + 1);
    this.next = new Int32Array(n + 1);
    for (let i = 2; i <= n; i++) {
      let j = i - 1;
      if (i % 2 == 0 && this.steps[i / 2] < this.steps[j]) j = i / 2;
      if (i % 3 == 0 && this.steps[i / 3] < this.steps[j]) j = i / 3;
      this.next[i] = j;
      this.steps[i] = this.steps[j] + 1;
    }
  }
  private static helper(i: number): number {
    if (i == 1) return 0;
    let min = JavaSteps.helper(i - 1);
    if (i % 2 == 0) min = Math.min(min, JavaSteps.helper(i / 2));
    if (i % 3 == 0) min = Math.min(min, JavaSteps.helper(i / 3));
    return min + 1;
  }
  public recSolution(): number {
    return JavaSteps.helper(this.n);
  }
  public dpSolution(): number {
    return this.steps[this.n];
  }
  public getMoves(): string {
    let sb = "";
    for (let i = this.n; i > 1; i = this.next[i]) sb = sb.concat(i.toString(), " --> ");
    return sb + "1";
  }
}
check("minsteps-class", JavaSteps);`,
  },
  {
    id: "minsteps-class",
    style: "arrow fields over the learner's own functions, named like the library's",
    code: `const recSolution = (n: number): number =>
  n < 2
    ? 0
    : 1 +
      Math.min(recSolution(n - 1), n % 2 ? n : recSolution(n / 2), n % 3 ? n : recSolution(n / 3));
function stepsTable(n: number) {
  const s = [0, 0];
  for (let k = 2; k <= n; k++)
    s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
  return s;
}
function getMoves(n: number, s = stepsTable(n)): string {
  return n === 1
    ? "1"
    : \`\${n} --> \${getMoves(
        [n / 3, n / 2, n - 1].find((k) => s[k] === s[n] - 1)!,
        s,
      )}\`;
}
class Delegating {
  constructor(private n: number) {}
  recSolution = () => recSolution(this.n);
  dpSolution = () => stepsTable(this.n)[this.n];
  getMoves = () => getMoves(this.n);
}
check("minsteps-class", Delegating);`,
  },
  {
    id: "minsteps-class",
    style: "recSolution changes the field and puts it back, in a base class",
    code: `class Base {
  constructor(protected n: number) {}
  recSolution(): number {
    const n = this.n;
    if (n === 1) return 0;
    let best = Infinity;
    for (const k of [n - 1, n / 2, n / 3])
      if (k % 1 === 0) {
        this.n = k;
        best = Math.min(best, this.recSolution());
      }
    this.n = n;
    return best + 1;
  }
}
class Derived extends Base {
  get table() {
    const s = [0, 0];
    for (let k = 2; k <= this.n; k++)
      s[k] = 1 + Math.min(s[k - 1], k % 2 ? k : s[k / 2], k % 3 ? k : s[k / 3]);
    return s;
  }
  dpSolution() {
    return this.table[this.n];
  }
  getMoves() {
    const s = this.table,
      route = [this.n];
    for (let k = this.n; k > 1; route.push(k)) k = [k - 1, k / 2, k / 3].find((j) => s[j] < s[k])!;
    return route.join(" --> ");
  }
}
check("minsteps-class", Derived);`,
  },
  {
    id: "minsteps-class",
    style: "a frozen class expression that prints, and counts the steps of its route",
    code: `const Jogo = class {
  constructor(readonly peças: number) {
    Object.freeze(this);
  }
  recSolution(k = this.peças): number {
    return k === 1
      ? 0
      : 1 +
          Math.min(
            this.recSolution(k - 1),
            k % 2 ? k : this.recSolution(k / 2),
            k % 3 ? k : this.recSolution(k / 3),
          );
  }
  dpSolution() {
    console.log("peças:", this.peças);
    return this.getMoves().split(" --> ").length - 1;
  }
  getMoves() {
    const rotas = [[], [1]];
    for (let k = 2; k <= this.peças; k++)
      rotas[k] = [
        k,
        ...[k / 2, k / 3, k - 1]
          .filter(Number.isInteger)
          .map((j) => rotas[j])
          .reduce((a, b) => (b.length < a.length ? b : a)),
      ];
    return rotas[this.peças].join(" --> ");
  }
};
check("minsteps-class", Jogo);`,
  },
];
