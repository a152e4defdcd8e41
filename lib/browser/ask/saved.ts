// What the ask page keeps in the browser: the sheet, and answers that are being typed.
import { element } from "../../page/dom.js";
import { Entries, isNewer } from "../live/storage.js";

type Value = Record<string, unknown>;

const entries = new Entries("ask", []);
/** What the browser would not take. It lasts as long as the page does. */
const unsaved = new Map<string, Value | undefined>();

export const storageWarning = element("p", { role: "alert" });

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some(Boolean)) event.preventDefault();
});

export function allSaved(): Map<string, Value> {
  const all = new Map<string, Value | undefined>();
  try {
    for (const entry of entries.all()) if (!isNewer(entry)) all.set(entry.id, entry.value);
  } catch {
    // With no storage there is nothing to load, and `save` gives the warning.
  }
  return new Map(
    [...new Map([...all, ...unsaved])].flatMap(([id, value]) => (value ? [[id, value]] : [])),
  );
}

/** With no value, it forgets the entry. */
export function save(id: string, value?: object): void {
  unsaved.set(id, value as Value);
  try {
    if (entries.write(id, value)) unsaved.delete(id);
  } catch {
    // It stays among the unsaved.
  }
  storageWarning.textContent =
    unsaved.size > 0
      ? "This browser is not saving your work. Download your sheet before you leave."
      : "";
}

export function whenAnotherTabSaves(onChange: (id: string) => void): void {
  entries.watch(onChange);
}
