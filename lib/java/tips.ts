// Slips of Java. A tip is added to a verdict that has been reached, and never decides one.
import { at } from "../marking/judge.js";
import { shown } from "../marking/plain.js";
import type { Outcome, Place } from "../marking/run.js";

/** By the JDK's name for the exception, or by the value that was given. */
const tips: [RegExp, string][] = [
  [
    /^ArrayIndexOutOfBounds/,
    "An array of length n has places 0 to n − 1. To use place n, make it n + 1 long.",
  ],
  [
    /^NullPointer/,
    "A field is null until it is given a value with new. Writing its type again in a constructor makes another variable.",
  ],
  [/^(EmptyStack|NoSuchElement)/, "pop and peek need a stack that is not empty."],
  [/^-21474836\d\d$/, "An int wraps round: Integer.MAX_VALUE + 1 is negative."],
  [/^\[?(\w+,)*nothing/, "The method is void, and the handout's returns a value."],
  [/^"null/, 'A String field starts as null, not as "".'],
];

export function tipFor(outcome: Outcome, identityTest: Place | undefined): string | undefined {
  const symptom =
    "message" in outcome ? outcome.message : "value" in outcome ? shown(outcome.value) : "";
  const tip = tips.find(([pattern]) => pattern.test(symptom))?.[1];
  if (tip || !identityTest) return tip;
  return `Comparing two Integers or two Strings with == or !=,${at(identityTest)}, asks whether they are one object. That fails from 128 up. Use equals.`;
}
