import { multipleChoice } from "../../marking/options.js";

export const recursiveStep =
  "To move n discs, first move the top n − 1 to the spare tower. Then move the largest disc to " +
  "the target. Then move the n − 1 discs from the spare tower onto it. The first and last steps " +
  "are the same puzzle with one disc fewer, and with the towers in different roles.";

export const baseCase =
  "The base case is one disc. Nothing lies on it, so a single moveSingleDisc does the job. Each " +
  "recursive step takes one disc off the count, so every chain of calls gets there. Stopping at " +
  "zero discs, and doing nothing, works just as well.";

export const recursiveStepQuestion = multipleChoice(
  "Hanoi 2A: the recursive step",
  [
    {
      text: "Move the top disc to the spare tower, the other n − 1 to the target, then the top disc to the target.",
      feedback:
        "With the smallest disc sitting on the spare tower, the other n − 1 cannot use that tower, " +
        "so they no longer face the same puzzle. Which disc never gets in another's way?",
    },
    {
      text: "Move the top n − 1 discs to the target, then move the largest disc to the target.",
      feedback: "The largest disc would land on the smaller ones. They need to be out of its way.",
    },
    {
      text: "Move the top n − 1 discs to the spare tower, the largest to the target, then the n − 1 to the target.",
      feedback: "Those are the three calls of 1B and 1C.",
      isRight: true,
    },
    {
      text: "Move the top n − 1 discs to the target, the largest to the spare tower, then the n − 1 to the spare tower.",
      feedback:
        "Every move is legal, but the pile ends on the spare tower. Where must the largest disc go?",
    },
  ],
  recursiveStep,
);

export const baseCaseQuestion = multipleChoice(
  "Hanoi 2B: the base case",
  [
    {
      text: "Two discs: move them with moveTwoDiscs.",
      feedback:
        "That stops the recursion for two discs or more. But asked to move one disc, it would " +
        "count down past zero and never stop.",
    },
    {
      text: "One disc: move it straight to the target.",
      feedback: "One disc needs no spare tower, and so no recursion.",
      isRight: true,
    },
    {
      text: "The target tower holds all the discs: stop.",
      feedback:
        "That is when the whole puzzle is over. A base case is the smallest problem that a call " +
        "can be given, and it is first reached before any disc has moved.",
    },
    {
      text: "None is needed, because each call has fewer discs to move.",
      feedback: "The count would go on falling: 1, 0, −1, −2. Something has to stop it.",
    },
  ],
  baseCase,
);
