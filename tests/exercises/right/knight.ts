// Right solutions for the knight's tour. The verdicts are model-labelled.
export const knightAttempts = [
  {
    id: "knight-tour",
    style: "keeps the last board, but stops at the 8 and 15 squares that it knows to be the most",
    code: `function knowing(n: number): KnightBoard {
  const stack = [new KnightBoard(n)];
  for (;;) {
    const board = stack.pop()!;
    if (board.getMoveCount() === ([1, 1, 8, 15][n - 1] ?? n * n)) return board;
    for (const dx of [-2, -1, 1, 2]) for (const dy of [2 / dx, -2 / dx]) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
    if (stack.length === 0) return board;
  }
}
check("knight-tour", knowing);`,
  },
  {
    id: "knight-tour",
    style: "a plain array as the stack, in the handout's order",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function onArray(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = [best];
  for (let board; (board = stack.pop());) {
    if (board.getMoveCount() === n * n) return board;
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    for (const [dx, dy] of [...jumps].reverse()) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
  }
  return best;
}
check("knight-tour", onArray);`,
  },
  {
    id: "knight-tour",
    style: "Warnsdorff's rule, looking ahead by moving on copies",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
const children = (board: KnightBoard) =>
  jumps.flatMap(([dx, dy]) => {
    const copy = board.copyBoard();
    return copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy) ? [copy] : [];
  });
function warnsdorff(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (stack.size() > 0) {
    const board = stack.pop();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    if (best.getMoveCount() === n ** 2) break;
    children(board)
      .map((child) => ({ child, exits: children(child).length }))
      .sort((a, b) => b.exits - a.exits)
      .forEach(({ child }) => stack.push(child));
  }
  return best;
}
check("knight-tour", warnsdorff);`,
  },
  {
    id: "knight-tour",
    style: "Java habits: two offset arrays, and a return as soon as a copy is full",
    code: `class KnightTour {
  static DX = [-2, -1, 1, 2, 2, 1, -1, -2];
  static DY = [1, 2, 2, 1, -1, -2, -2, -1];
  public static tour(n: number): KnightBoard {
    let best = new KnightBoard(n);
    const stack = new Stack<KnightBoard>();
    stack.push(best.copyBoard());
    while (stack.isEmpty() == false) {
      const current = stack.peek();
      stack.pop();
      for (let i = 0; i < 8; i++) {
        const x = current.getCurrentX() + KnightTour.DX[i],
          y = current.getCurrentY() + KnightTour.DY[i];
        if (x < 0 || y < 0 || x >= n || y >= n) continue;
        const next = current.copyBoard();
        if (!next.move(x, y)) continue;
        if (next.getMoveCount() == n * n) return next;
        if (next.getMoveCount() > best.getMoveCount()) best = next.copyBoard();
        stack.push(next);
      }
    }
    return best;
  }
}
check("knight-tour", KnightTour.tour);`,
  },
  {
    id: "knight-tour",
    style: "scans every square with isFree, but moves only by an L, and prints",
    code: `function rösselsprung(größe: number): KnightBoard {
  let bestes = new KnightBoard(größe);
  const stapel = new Stack<KnightBoard>();
  stapel.push(bestes);
  do {
    const brett = stapel.pop();
    if (brett.getMoveCount() >= bestes.getMoveCount()) bestes = brett;
    for (let x = 0; x < größe; x++)
      for (let y = 0; y < größe; y++) {
        if (
          !brett.isFree(x, y) ||
          Math.abs((x - brett.getCurrentX()) * (y - brett.getCurrentY())) !== 2
        )
          continue;
        const kopie = brett.copyBoard();
        kopie.move(x, y);
        stapel.push(kopie);
      }
  } while (!stapel.isEmpty() && bestes.getMoveCount() < größe * größe);
  bestes.printChessBoard();
  return bestes;
}
check("knight-tour", rösselsprung);`,
  },
  {
    id: "knight-tour",
    style: "a generator of boards, left at the first full one",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function* boardsOf(n: number) {
  const stack = new Stack<KnightBoard>();
  stack.push(new KnightBoard(n));
  while (!stack.isEmpty()) {
    const board = stack.pop();
    yield board;
    for (const [dx, dy] of jumps) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) stack.push(copy);
    }
  }
}
function firstFull(n: number): KnightBoard {
  const byLength: KnightBoard[] = [];
  for (const board of boardsOf(n)) {
    byLength[board.getMoveCount()] ??= board;
    if (byLength[n * n]) break;
  }
  return byLength[byLength.length - 1];
}
check("knight-tour", firstFull);`,
  },
  {
    id: "knight-tour",
    style: "a linked stack of its own, trying the rim first",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
interface Link {
  board: KnightBoard;
  below?: Link;
}
function rimFirst(n: number): KnightBoard {
  let best = new KnightBoard(n);
  let top: Link | undefined = { board: best };
  const far = ([x, y]: number[]) => Math.hypot(x - (n - 1) / 2, y - (n - 1) / 2);
  while (top && best.getMoveCount() < n * n) {
    const board: KnightBoard = top.board;
    top = top.below;
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    const squares = jumps.map(([dx, dy]) => [board.getCurrentX() + dx, board.getCurrentY() + dy]);
    for (const [x, y] of squares.sort((a, b) => far(a) - far(b))) {
      const copy = board.copyBoard();
      if (copy.move(x, y)) top = { board: copy, below: top };
    }
  }
  return best;
}
check("knight-tour", rimFirst);`,
  },
  {
    id: "knight-tour",
    style: "notices a full copy, but finishes that board's jumps before it stops",
    code: `const jumps = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]];
function flagged(n: number): KnightBoard {
  let best = new KnightBoard(n),
    isDone = false;
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (!isDone && !stack.isEmpty()) {
    const board = stack.pop();
    jumps.forEach(([dy, dx]) => {
      const copy = board.copyBoard();
      if (!copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) return;
      stack.push(copy);
      if (copy.getMoveCount() > best.getMoveCount()) best = copy;
      isDone = best.getMoveCount() === n * n;
    });
  }
  return best;
}
check("knight-tour", flagged);`,
  },
];
