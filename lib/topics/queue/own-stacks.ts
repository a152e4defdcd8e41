// A learner may use arrays as stacks, or write a stack. These hold them to the handout's rule.
import { probe } from "../../marking/probe.js";
import { fieldsOf } from "../../marking/steps/scene.js";

const PRINTING = ["join", "toString"];

/**
 * An array is a stack once a value is pushed or unshifted onto it, and that end is its top. Sealed,
 * it shows nothing below the top, so a queue that depends on looking there fails.
 */
export function arraySealer(): (array: unknown[]) => void {
  const addedBy = new WeakMap<object, string>();
  /** The array method that is running. */
  let using = "";
  const watched = Object.create(Array.prototype);
  for (const name of Object.getOwnPropertyNames(Array.prototype)) {
    const method = watched[name];
    if (typeof method !== "function" || name === "constructor") continue;
    const value = function (this: unknown[], ...args: unknown[]): unknown {
      if (name === "push" || name === "unshift") {
        if (!addedBy.has(this)) addedBy.set(this, name);
        probe.now?.tell("array");
      }
      if (name === (addedBy.get(this) === "unshift" ? "shift" : "pop")) probe.now?.tell("pop");
      const outer = using;
      using = name;
      try {
        return method.apply(this, args);
      } finally {
        using = outer;
      }
    };
    Object.defineProperty(watched, name, { value, writable: true });
  }

  function shows(array: unknown[], index: number): boolean {
    const isFront = addedBy.get(array) === "unshift";
    const isTop = isFront ? index === 0 || using.endsWith("shift") : index === array.length - 1;
    if (isTop || !probe.now || PRINTING.includes(using)) return true;
    // With unshift at one end and pop at the other, it is unshift that no stack has.
    const name = isFront && using === "pop" ? "unshift" : using || `[${index}]`;
    probe.now.tell("inside", { name });
    return false;
  }

  return (array) => {
    Reflect.setPrototypeOf(array, watched);
    if (!addedBy.has(array)) return;
    for (const [index, held] of fieldsOf(array)) {
      let value = held;
      Reflect.defineProperty(array, index, {
        get: () => (shows(array, Number(index)) ? value : undefined),
        set: (next) => (value = next),
      });
    }
  };
}

/** To be called at each line. It tells of a pop when a field steps one down from the top. */
export function popCounter(holders: () => object[]): () => void {
  const before = new WeakMap<object, Map<string, unknown[]>>();
  return () => {
    for (const holder of holders()) {
      const fields = fieldsOf(holder);
      const below = before.get(holder);
      if (fields.some(([name, value]) => below?.get(name)?.includes(heightOrCell(value)))) {
        probe.now?.tell("pop");
      }
      before.set(holder, new Map(fields.map(([name, value]) => [name, oneDown(value)])));
    }
  };
}

function heightOrCell(top: unknown): unknown {
  return Array.isArray(top) ? top.length : top;
}

/** What a stack's top would be after a pop: one less, or a cell that this one links to. */
function oneDown(top: unknown): unknown[] {
  const at = heightOrCell(top);
  if (typeof at === "number") return [at - 1];
  if (typeof at !== "object" || at === null) return [];
  return fieldsOf(at).flatMap(([, link]) => (Object(link) === link && link !== at ? [link] : []));
}
