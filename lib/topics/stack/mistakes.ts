import type { Mistake } from "../../marking/marking.js";

export const onlyFullReversal: Mistake = {
  name: "only-full-reversal",
  advice:
    "It looks as if you expect every push to come before the first pop, which would allow only " +
    "the full reversal. Pops may come between the pushes.",
};

export const pushesReordered: Mistake = {
  name: "pushes-reordered",
  advice: "The order of the pushes is fixed. You choose only when to pop.",
};

export const buriedValue: Mistake = {
  name: "popped-buried-value",
  advice: "A pop can take only the top value, never one that is buried.",
};
