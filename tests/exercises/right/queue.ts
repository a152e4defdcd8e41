// Right solutions for the queue made of stacks. The verdicts are model-labelled.
export const queueAttempts = [
  {
    id: "queue-class",
    style: "a linked stack of its own, and an array, in private fields",
    code: `class Chain {
  #top: any = null;
  put(value: number) {
    this.#top = { value, below: this.#top };
  }
  take() {
    const { value, below } = this.#top;
    this.#top = below;
    return value;
  }
  get isBare() {
    return this.#top === null;
  }
}
class Mixed {
  #in = new Chain();
  #out: number[] = [];
  push(x: number) {
    this.#in.put(x);
  }
  pop() {
    this.peek();
    return this.#out.pop();
  }
  peek() {
    if (this.#out.length === 0) while (!this.#in.isBare) this.#out.push(this.#in.take());
    return this.#out.at(-1);
  }
  empty() {
    return this.#in.isBare && this.#out.length === 0;
  }
}
check("queue-class", Mixed);`,
  },
  {
    id: "queue-class",
    style: "private fields with stacks of its own, and guards",
    code: `class Hidden {
  #in = new Stack<number>();
  #out = new Stack<number>();
  #ready() {
    if (this.empty()) throw new Error("The queue is empty");
    if (!this.#out.size()) for (let k = this.#in.size(); k > 0; k--) this.#out.push(this.#in.pop());
    return this.#out;
  }
  push(x: number) {
    this.#in.push(x);
  }
  pop() {
    return this.#ready().pop();
  }
  peek() {
    return this.#ready().peek();
  }
  empty() {
    return this.#in.size() + this.#out.size() === 0;
  }
}
check("queue-class", Hidden);`,
  },
  {
    id: "queue-class",
    style: "a cached front that never goes stale, and a count",
    code: `class Cached {
  private front = 0;
  private count = 0;
  constructor(
    private s1 = new Stack<number>(),
    private s2 = new Stack<number>(),
  ) {}
  public push(x: number): void {
    if (this.s1.isEmpty()) this.front = x;
    this.s1.push(x);
    this.count++;
  }
  public pop(): number {
    if (this.s2.isEmpty()) while (!this.s1.isEmpty()) this.s2.push(this.s1.pop());
    this.count--;
    return this.s2.pop();
  }
  public peek(): number {
    return this.s2.isEmpty() ? this.front : this.s2.peek();
  }
  public empty(): boolean {
    return this.count == 0;
  }
}
check("queue-class", Cached);`,
  },
  {
    id: "queue-class",
    style: "costly: pours there and back for every pop and peek",
    code: `function pourAll<T>(from: Stack<T>, to: Stack<T>) {
  while (!from.isEmpty()) to.push(from.pop());
}
class ThereAndBack {
  constructor(
    private a = new Stack<number>(),
    private b = new Stack<number>(),
  ) {}
  private atFront(look: () => number) {
    pourAll(this.a, this.b);
    try {
      return look();
    } finally {
      pourAll(this.b, this.a);
    }
  }
  push(x: number) {
    this.a.push(x);
  }
  pop() {
    return this.atFront(() => this.b.pop());
  }
  peek() {
    return this.atFront(() => this.b.peek());
  }
  empty() {
    return this.a.isEmpty();
  }
}
check("queue-class", ThereAndBack);`,
  },
  {
    id: "queue-class",
    style: "costly: one stack and recursion",
    code: `class OneStack {
  constructor(private s = new Stack<number>()) {}
  push(x: number): void {
    if (this.s.isEmpty()) return this.s.push(x);
    const top = this.s.pop();
    this.push(x);
    this.s.push(top);
  }
  pop() {
    return this.s.pop();
  }
  peek() {
    return this.s.peek();
  }
  empty() {
    return this.s.isEmpty();
  }
}
check("queue-class", OneStack);`,
  },
  {
    id: "queue-class",
    style: "generic, with arrow fields, and a peek that pops and pushes back",
    code: `class Fila<T> {
  constructor(
    private entrada = new Stack<T>(),
    private saída = new Stack<T>(),
  ) {}
  push = (x: T) => {
    this.entrada.push(x);
    return this;
  };
  pop = () => {
    if (this.saída.isEmpty()) {
      do this.saída.push(this.entrada.pop());
      while (this.entrada.size());
    }
    return this.saída.pop();
  };
  peek = () => {
    const x = this.pop();
    this.saída.push(x);
    return x;
  };
  empty = () => [this.entrada, this.saída].every((s) => s.isEmpty());
  isEmpty = this.empty;
}
check("queue-class", Fila);`,
  },
  {
    id: "queue-class",
    style: "holds the front in a field, outside the stacks",
    code: `class FrontApart {
  private front: number | undefined;
  constructor(
    private a = new Stack<number>(),
    private b = new Stack<number>(),
  ) {}
  push(x: number) {
    if (this.front === undefined) this.front = x;
    else this.a.push(x);
  }
  pop() {
    const x = this.peek();
    if (this.b.isEmpty()) while (!this.a.isEmpty()) this.b.push(this.a.pop());
    this.front = this.b.isEmpty() ? undefined : this.b.pop();
    return x;
  }
  peek() {
    if (this.front === undefined) throw new Error("Empty queue");
    return this.front;
  }
  empty() {
    return this.front === undefined;
  }
}
check("queue-class", FrontApart);`,
  },
  {
    id: "queue-class",
    style: "makes a new out stack for each pour, and stores text",
    code: `class Fresh {
  private stacks = [new Stack<string>(), new Stack<string>()];
  push(x: number) {
    this.stacks[0].push(String(x));
  }
  peek() {
    if (this.stacks[1].isEmpty()) {
      const turned = new Stack<string>();
      while (this.stacks[0].size()) turned.push(this.stacks[0].pop());
      this.stacks[1] = turned;
    }
    return Number(this.stacks[1].peek());
  }
  pop() {
    const x = this.peek();
    this.stacks[1].pop();
    return x;
  }
  empty() {
    return this.stacks.every((s) => s.isEmpty());
  }
}
check("queue-class", Fresh);`,
  },
];
