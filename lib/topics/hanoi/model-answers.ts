export const recursiveStep =
  "To move n discs, first move the top n − 1 to the spare tower. Then move the largest disc to " +
  "the target. Then move the n − 1 discs from the spare tower onto it. The first and last steps " +
  "are the same puzzle with one disc fewer, and with the towers in different roles.";

export const baseCase =
  "The base case is one disc. Nothing lies on it, so a single moveSingleDisc does the job. Each " +
  "recursive step takes one disc off the count, so every chain of calls gets there. Stopping at " +
  "zero discs, and doing nothing, works just as well.";
