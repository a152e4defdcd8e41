/** What the apparatus and the library's solvers can tell a run. */
export interface Probe {
  /** Apparatus may set this, to look at their data before each line. */
  onLine?: () => void;
  tell(type: string, details?: Record<string, unknown>): void;
  /** Makes a call of the library's export `name`, unless that is withheld. */
  callLibrary(name: string, call: () => unknown): unknown;
}

/** Set only during a run, so that `probe.now?.tell(…)` costs nothing at other times. */
export const probe: { now: Probe | undefined } = { now: undefined };

/** A function or class as the library exports it: a run is told when it is used. */
export function lent<F extends object>(name: string, original: F): F {
  const told = (call: () => unknown): unknown =>
    probe.now ? probe.now.callLibrary(name, call) : call();
  const exported: F = new Proxy(original, {
    apply: (target, self, args) => told(() => Reflect.apply(target as never, self, args)),
    construct: (target, args, made) =>
      told(() =>
        Reflect.construct(target as never, args, (made === exported ? target : made) as never),
      ) as object,
  });
  return exported;
}

/**
 * What a withheld solver gives. It can be called, read and printed, so code that only compares
 * itself with the library still passes, and code that leans on the library does not.
 */
export const nothing: unknown = new Proxy(() => {}, {
  apply: () => nothing,
  // With a `then`, awaiting it would never end.
  get: (_, key) =>
    key === Symbol.toPrimitive ? () => "(withheld)" : key === "then" ? undefined : nothing,
});
