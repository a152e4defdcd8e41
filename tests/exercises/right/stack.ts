// Right solutions for pop sequences. The verdicts are model-labelled.
export const stackAttempts = [
  {
    id: "stack-possible",
    style: "a plain array, popping whenever it can",
    code: `function eager(printout: number[]): boolean {
  const stack: number[] = [];
  let i = 0;
  for (let v = 0; v < printout.length; v++) {
    stack.push(v);
    while (stack.length && stack[stack.length - 1] === printout[i]) {
      stack.pop();
      i++;
    }
  }
  return stack.length === 0;
}
check("stack-possible", eager);`,
  },
  {
    id: "stack-possible",
    style: "no stack: looks for high, low, middle",
    code: `const noPattern = (p: number[]) =>
  !p.some((high, i) =>
    p.some(
      (low, j) =>
        j > i && low < high && p.some((middle, k) => k > j && low < middle && middle < high),
    ),
  );
check("stack-possible", noPattern);`,
  },
  {
    id: "stack-possible",
    style: "splits recursively at the smallest value",
    code: `function splits(p: number[]): boolean {
  if (p.length < 3) return true;
  const at = p.indexOf(Math.min(...p)),
    before = p.slice(0, at),
    after = p.slice(at + 1);
  return Math.max(...before) < Math.min(...after) && splits(before) && splits(after);
}
check("stack-possible", splits);`,
  },
  {
    id: "stack-possible",
    style: "uses up its argument, with Polish names and printing",
    code: `function możliwe(ciąg: number[]): boolean {
  const stos = new Stack<number>(),
    n = ciąg.length;
  for (let i = 0; i < n; i++) {
    stos.push(i);
    while (stos.size() > 0 && stos.peek() === ciąg[0]) {
      stos.pop();
      ciąg.shift();
    }
  }
  if (n < 3) console.log("zostało", stos.size());
  return ciąg.length === 0;
}
check("stack-possible", możliwe);`,
  },
  {
    id: "stack-possible",
    style: "catches the error from an empty stack",
    code: `function catching(p: number[]): boolean {
  const stack = new Stack<number>();
  const top = () => {
    try {
      return stack.peek();
    } catch {
      return -1;
    }
  };
  let next = 0;
  return p.every((wanted) => {
    while (top() < wanted && next < p.length) stack.push(next++);
    return stack.pop() === wanted;
  });
}
check("stack-possible", catching);`,
  },
  {
    id: "stack-possible",
    style: "runs time backwards on a typed array",
    code: `function backwards(p: number[]): boolean {
  const stack = new Int32Array(p.length);
  let size = 0,
    last = p.length - 1;
  for (const value of p.reverse()) {
    stack[size++] = value;
    while (size && stack[size - 1] === last) {
      size--;
      last--;
    }
  }
  return !size;
}
check("stack-possible", backwards);`,
  },
];
