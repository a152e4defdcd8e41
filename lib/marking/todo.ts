export class NotAttempted extends Error {
  override name = "NotAttempted";
}

/** Stands in for code that the learner has yet to write. A check reports it as not attempted. */
export function todo(): never {
  throw new NotAttempted("This code is not written yet. Replace todo() with your own.");
}
