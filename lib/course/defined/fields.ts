// What an exercise's definition and a trace's have in common.
import { listed, quoted } from "../../document/wording.js";
import { insist } from "../../errors.js";

interface Common {
  id: string;
  title?: string;
  points?: number;
  mistakes?: Record<string, { like: unknown; say: string }>;
}

export function checkFields(definition: Common, fields: string[]): void {
  const { id, title = id, points = 1, mistakes } = definition;
  const unknown = Object.keys(definition).find((field) => !fields.includes(field));
  insist(!unknown, `it has no field ${quoted(unknown)}. The fields are ${listed(fields)}.`);
  insist(isText(title), "its title must be text.");
  insist(Number.isFinite(points) && points >= 0, "its points must be a number, 0 or more.");
  for (const [name, mistake] of Object.entries(mistakes ?? {})) {
    const isWhole = typeof mistake?.like === "function" && isText(mistake.say);
    insist(isWhole, `the mistake ${quoted(name)} needs a function, like, and advice, say.`);
  }
}

export function isText(value: unknown): boolean {
  return typeof value === "string" && value.trim() !== "";
}
