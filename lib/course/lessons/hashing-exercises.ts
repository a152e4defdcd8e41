import type { Definition } from "../defined/examine.js";

type Slots = (number | null)[];

/** Fills a table, given how to find each key's slot from the one that it hashes to. */
function filling(slotFor: (slots: Slots, home: number) => number) {
  return (keys: number[], size: number): Slots => {
    const slots: Slots = Array(size).fill(null);
    for (const key of keys) slots[slotFor(slots, key % size)] = key;
    return slots;
  };
}

export const linearProbing: Definition = {
  id: "linear-probing",
  title: "Linear probing",
  inputs: [
    [[], 2],
    [[4], 3],
    [[1, 4], 3],
    [[2, 5], 3],
    [[0, 3], 3],
    [[7, 12, 9], 5],
    [[4, 9, 14, 19, 24], 5],
    [[10, 22, 31, 4, 15, 28, 17, 88, 59], 11],
  ],
  solution: filling((slots, slot) => {
    while (slots[slot] !== null) slot = (slot + 1) % slots.length;
    return slot;
  }),
  mistakes: {
    overwrote: {
      like: filling((_, slot) => slot),
      say: "A new key replaces the one in its slot. Move on until you find a slot that is null.",
    },
    "one-probe": {
      like: filling((slots, slot) => (slots[slot] === null ? slot : (slot + 1) % slots.length)),
      say: "The next slot may be taken too. Use a loop, and not an if.",
    },
    "zero-as-empty": {
      like: filling((slots, slot) => {
        while (slots[slot]) slot = (slot + 1) % slots.length;
        return slot;
      }),
      say: "The key 0 was taken for an empty slot. Compare the slot with null.",
    },
  },
};

/** Evaluates postfix, given how to take an operator's two operands off the stack. */
function evaluating(operands: (stack: number[]) => number[]) {
  return (tokens: string[]): number => {
    const stack: number[] = [];
    for (const token of tokens) {
      const [a, b] = /\d/.test(token) ? [] : operands(stack);
      stack.push({ "+": a + b, "-": a - b, "*": a * b, "/": a / b }[token] ?? Number(token));
    }
    return stack[0];
  };
}

export const postfixValue: Definition = {
  id: "postfix-value",
  title: "Evaluate postfix",
  inputs: [
    "7",
    "2 3 +",
    "8 2 -",
    "7 2 /",
    "0 5 *",
    "9 4 1 - -",
    "12 3 - 10 4 + *",
    "100 2 3 4 * + 6 - / 1 -",
  ].map((text) => [text.split(" ")]),
  solution: evaluating((stack) => stack.splice(-2)),
  mistakes: {
    "operands-backwards": {
      like: evaluating((stack) => stack.splice(-2).reverse()),
      say: "The operands are backwards. The first value that you pop is the right-hand one.",
    },
    "from-the-bottom": {
      like: evaluating((stack) => stack.splice(0, 2)),
      say: "The operands came from the bottom of the stack. Use pop(), and not shift().",
    },
  },
};
