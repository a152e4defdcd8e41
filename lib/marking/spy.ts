type Method = (...args: never[]) => unknown;

/** Runs `work` with some of an object's methods replaced, and then puts them back. */
export function withReplaced<O extends object, T>(
  target: O,
  methods: Partial<O>,
  work: () => T,
): T {
  const keys = Reflect.ownKeys(methods) as (keyof O)[];
  const originals = keys.map((key) => target[key]);
  Object.assign(target, methods);
  try {
    return work();
  } finally {
    keys.forEach((key, i) => (target[key] = originals[i]));
  }
}

/** A method that does its job and then tells `notice` about it. */
export function noticing<Self, M extends Method>(
  method: M,
  notice: (self: Self, args: Parameters<M>, result: ReturnType<M>) => void,
): M {
  return function (this: Self, ...args: Parameters<M>): unknown {
    const result = method.apply(this, args) as ReturnType<M>;
    notice(this, args, result);
    return result;
  } as unknown as M;
}
