import { code, faint, paragraph } from "../document/model.js";
import { show } from "../document/show.js";
import { passedCode, UNTIL_YOU_PASS } from "../marking/passed.js";
import { exerciseNamed } from "./check.js";

/**
 * The learner's own function or class, once it has passed the exercise, and until then
 * `fallback`. It shows which of the two the cell is using.
 */
export function yoursOr<Code extends object>(id: string, fallback: Code): Code {
  const { title } = exerciseNamed(id);
  const own = passedCode.get(id);
  if (!own) {
    show(paragraph(faint(`${UNTIL_YOU_PASS} “${title}”.`)));
    return fallback;
  }
  show(paragraph("Using your ", own.name ? code(own.name) : "code", "."));
  return new Proxy(own, { apply: quietly }) as Code;
}

/** Code that prints still passes, and an experiment may call it a million times. */
function quietly(own: (...args: unknown[]) => unknown, self: unknown, args: unknown[]): unknown {
  const { log } = console;
  console.log = () => {};
  try {
    return own.apply(self, args);
  } finally {
    console.log = log;
  }
}
