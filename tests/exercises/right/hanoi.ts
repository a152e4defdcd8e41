// Right solutions for the Towers of Hanoi. The verdicts are model-labelled.
export const hanoiAttempts = [
  {
    id: "hanoi-1A",
    style: "an arrow that calls through an alias",
    code: `const mv = moveSingleDisc;
const seven = (a: number, b: number, c: number) => {
  mv(a, b, c);
  mv(a, c, b);
  mv(b, c, a);
  mv(a, b, c);
  mv(c, a, b);
  mv(c, b, a);
  mv(a, b, c);
};
check("hanoi-1A", seven);`,
  },
  {
    id: "hanoi-1A",
    style: "a helper that prints and works out the third tower",
    code: `function step(from: number, to: number) {
  console.log(\`\${from} -> \${to}\`.padStart(8));
  moveSingleDisc(from, to, 3 - from - to);
}
function narrated(from: number, to: number, spare: number) {
  step(from, to);
  step(from, spare);
  step(to, spare);
  step(from, to);
  step(spare, from);
  step(spare, to);
  step(from, to);
}
check("hanoi-1A", narrated);`,
  },
  {
    id: "hanoi-1A",
    style: "seven calls made from a table",
    code: `function fromTable(a: number, b: number, c: number) {
  [
    [a, b, c],
    [a, c, b],
    [b, c, a],
    [a, b, c],
    [c, a, b],
    [c, b, a],
    [a, b, c],
  ].forEach(([x, y, z]) => moveSingleDisc(x, y, z));
}
check("hanoi-1A", fromTable);`,
  },
  {
    id: "hanoi-1A",
    style: "Chinese names, through the namespace",
    code: `function 移动三个(起: number, 终: number, 备: number) {
  library.moveSingleDisc(起, 终, 备);
  library.moveSingleDisc(起, 备, 终);
  library.moveSingleDisc(终, 备, 起);
  library.moveSingleDisc(起, 终, 备);
  library.moveSingleDisc(备, 起, 终);
  library.moveSingleDisc(备, 终, 起);
  library.moveSingleDisc(起, 终, 备);
}
check("hanoi-1A", 移动三个);`,
  },
  {
    id: "hanoi-1A",
    style: "a guard, and a forbidden name in a message",
    code: `function careful(f: number, t: number, s: number) {
  if (new Set([f, t, s]).size !== 3) throw new Error("Towers must differ");
  console.log("no moveTwoDiscs(f, s, t) yet");
  moveSingleDisc(f, t, s);
  moveSingleDisc(f, s, t);
  moveSingleDisc(t, s, f);
  moveSingleDisc(f, t, s);
  moveSingleDisc(s, f, t);
  moveSingleDisc(s, t, f);
  moveSingleDisc(f, t, s);
}
check("hanoi-1A", careful);`,
  },
  {
    id: "hanoi-1A",
    style: "rest parameters and a generator",
    code: `function* plan() {
  yield* ["012", "021", "120", "012", "201", "210", "012"];
}
function generated(...towers: number[]) {
  for (const move of plan()) {
    const [a, b, c] = [...move].map((i) => towers[+i]);
    moveSingleDisc(a, b, c);
  }
}
check("hanoi-1A", generated);`,
  },
  {
    id: "hanoi-1B",
    style: "one arrow expression with commas",
    code: `check(
  "hanoi-1B",
  (a: number, b: number, c: number) => (
    moveTwoDiscs(a, c, b),
    moveSingleDisc(a, b, c),
    moveTwoDiscs(c, b, a)
  ),
);`,
  },
  {
    id: "hanoi-1B",
    style: "printing between the calls",
    code: `function chatty(from: number, to: number, spare: number) {
  console.log("clear");
  moveTwoDiscs(from, spare, to);
  console.log("-".repeat(3), String(from));
  moveSingleDisc(from, to, spare);
  console.info(JSON.stringify({ spare, to }));
  moveTwoDiscs(spare, to, from);
}
check("hanoi-1B", chatty);`,
  },
  {
    id: "hanoi-1B",
    style: "Greek names, taken out of the namespace",
    code: `const { moveTwoDiscs: δύο, moveSingleDisc: ένα } = library;
function τρεις(α: number, β: number, γ: number) {
  δύο(α, γ, β);
  ένα(α, β, γ);
  δύο(γ, β, α);
}
check("hanoi-1B", τρεις);`,
  },
  {
    id: "hanoi-1B",
    style: "a guard helper and an early return",
    code: `function assertTower(tower: number) {
  if (![0, 1, 2].includes(tower)) throw new RangeError("No such tower");
}
function checked(from: number, to: number, spare: number) {
  assertTower(from);
  assertTower(to);
  assertTower(spare);
  if (from === to) return;
  moveTwoDiscs(from, spare, to);
  moveSingleDisc(from, to, spare);
  return moveTwoDiscs(spare, to, from);
}
check("hanoi-1B", checked);`,
  },
  {
    id: "hanoi-1B",
    style: "a static method with the handout's name",
    code: `class Towers {
  public static moveThreeDiscs(from: number, to: number, spare: number): void {
    moveTwoDiscs(from, spare, to);
    moveSingleDisc(from, to, spare);
    moveTwoDiscs(spare, to, from);
  }
}
check("hanoi-1B", Towers.moveThreeDiscs);`,
  },
  {
    id: "hanoi-1B",
    style: "a list of closures",
    code: `function scripted(a: number, b: number, c: number) {
  for (const action of [
    () => moveTwoDiscs(a, c, b),
    () => moveSingleDisc(a, b, c),
    () => moveTwoDiscs(c, b, a),
  ])
    action();
}
check("hanoi-1B", scripted);`,
  },
  {
    id: "hanoi-1C",
    style: "the learner's own answer to 1B",
    code: `function moveThreeDiscs1B(a: number, b: number, c: number) {
  moveTwoDiscs(a, c, b);
  moveSingleDisc(a, b, c);
  moveTwoDiscs(c, b, a);
}
function fourFrom1B(a: number, b: number, c: number) {
  moveThreeDiscs1B(a, c, b);
  moveSingleDisc(a, b, c);
  moveThreeDiscs1B(c, b, a);
}
check("hanoi-1C", fourFrom1B);`,
  },
  {
    id: "hanoi-1C",
    style: "the learner's own answer to 1A",
    code: `function moveThreeDiscs1A(a: number, b: number, c: number) {
  moveSingleDisc(a, b, c);
  moveSingleDisc(a, c, b);
  moveSingleDisc(b, c, a);
  moveSingleDisc(a, b, c);
  moveSingleDisc(c, a, b);
  moveSingleDisc(c, b, a);
  moveSingleDisc(a, b, c);
}
function fourFrom1A(a: number, b: number, c: number) {
  moveThreeDiscs1A(a, c, b);
  moveSingleDisc(a, b, c);
  moveThreeDiscs1A(c, b, a);
}
check("hanoi-1C", fourFrom1A);`,
  },
  {
    id: "hanoi-1C",
    style: "made by a higher-order function",
    code: `const oneMore =
  (smaller: (a: number, b: number, c: number) => void) => (a: number, b: number, c: number) => {
    smaller(a, c, b);
    moveSingleDisc(a, b, c);
    smaller(c, b, a);
  };
check("hanoi-1C", oneMore(moveThreeDiscs));`,
  },
  {
    id: "hanoi-1C",
    style: "Turkish names and a printing helper",
    code: `const söyle = (söz: string) => console.log(söz.toUpperCase());
function dörtDisk(kaynak: number, hedef: number, boş: number) {
  söyle("üç");
  moveThreeDiscs(kaynak, boş, hedef);
  söyle("bir");
  moveSingleDisc(kaynak, hedef, boş);
  söyle("üç");
  moveThreeDiscs(boş, hedef, kaynak);
}
check("hanoi-1C", dörtDisk);`,
  },
  {
    id: "hanoi-1C",
    style: "works out the spare tower, and takes two parameters",
    code: `function noSpare(from: number, to: number) {
  const spare = [0, 1, 2].find((t) => t !== from && t !== to)!;
  library.moveThreeDiscs(from, spare, to);
  library.moveSingleDisc(from, to, spare);
  library.moveThreeDiscs(spare, to, from);
}
check("hanoi-1C", noSpare);`,
  },
  {
    id: "hanoi-1C",
    style: "call, apply and spread",
    code: `function indirect(...towers: [number, number, number]) {
  const [a, b, c] = towers;
  moveThreeDiscs.call(null, a, c, b);
  moveSingleDisc(...towers);
  moveThreeDiscs.apply(null, [c, b, a]);
}
check("hanoi-1C", indirect);`,
  },
  {
    id: "hanoi-3A",
    style: "an arrow expression",
    code: `const tower = (a: number, b: number, c: number, n: number): unknown =>
  n > 0 && (tower(a, c, b, n - 1), moveSingleDisc(a, b, c), tower(c, b, a, n - 1));
check("hanoi-3A", tower);`,
  },
  {
    id: "hanoi-3A",
    style: "moves the largest disc by calling itself with 1",
    code: `function threeCalls(a: number, b: number, c: number, n: number): void {
  if (n < 1) return;
  if (n === 1) moveSingleDisc(a, b, c);
  else {
    threeCalls(a, c, b, n - 1);
    threeCalls(a, b, c, 1);
    threeCalls(c, b, a, n - 1);
  }
}
check("hanoi-3A", threeCalls);`,
  },
  {
    id: "hanoi-3A",
    style: "a guard around an inner recursive helper",
    code: `function outer(from: number, to: number, spare: number, numDiscs: number) {
  if (numDiscs < 0) throw new RangeError("Negative pile");
  (function go(n: number, a: number, b: number, c: number): void {
    if (!n) return;
    go(n - 1, a, c, b);
    moveSingleDisc(a, b, c);
    go(n - 1, c, b, a);
  })(numDiscs, from, to, spare);
}
check("hanoi-3A", outer);`,
  },
  {
    id: "hanoi-3A",
    style: "the second call turned into a loop",
    code: `function halfLoop(from: number, to: number, spare: number, n: number): void {
  while (n-- > 0) {
    halfLoop(from, spare, to, n);
    moveSingleDisc(from, to, spare);
    [from, spare] = [spare, from];
  }
}
check("hanoi-3A", halfLoop);`,
  },
  {
    id: "hanoi-3A",
    style: "Japanese names, a depth for printing, and a count returned",
    code: `function ハノイ(元: number, 先: number, 予備: number, 枚数: number, 深さ = 0): number {
  if (枚数 === 0) return 0;
  if (深さ < 2) console.log("  ".repeat(深さ) + 枚数);
  const 前 = ハノイ(元, 予備, 先, 枚数 - 1, 深さ + 1);
  moveSingleDisc(元, 先, 予備);
  return 前 + 1 + ハノイ(予備, 先, 元, 枚数 - 1, 深さ + 1);
}
check("hanoi-3A", ハノイ);`,
  },
  {
    id: "hanoi-3A",
    style: "a static method with the library's name",
    code: `class Hanoi {
  static solveHanoi(from: number, to: number, spare: number, n: number): void {
    if (n > 1) Hanoi.solveHanoi(from, spare, to, n - 1);
    if (n > 0) library.moveSingleDisc(from, to, spare);
    if (n > 1) Hanoi.solveHanoi(spare, to, from, n - 1);
  }
}
check("hanoi-3A", Hanoi.solveHanoi);`,
  },
  {
    id: "hanoi-3A",
    style: "a recursive generator of moves",
    code: `function* movesOf(a: number, b: number, c: number, n: number): Generator<[number, number, number]> {
  if (n === 0) return;
  yield* movesOf(a, c, b, n - 1);
  yield [a, b, c];
  yield* movesOf(c, b, a, n - 1);
}
function playAll(a: number, b: number, c: number, n: number) {
  for (const move of movesOf(a, b, c, n)) moveSingleDisc(...move);
}
check("hanoi-3A", playAll);`,
  },
];
