// Work on another shelf may be this page's. It is copied here if that is sure, and otherwise
// offered. The other shelf is never changed.
import { counted } from "../../document/wording.js";
import { assignmentOf } from "../../page/identity.js";
import { asText } from "../../page/record.js";
import type { LivePage } from "./live-page.js";
import { Notes } from "./notes.js";
import { Slots } from "./questions.js";
import { allShelves, Entries, isNewer, type Shelf } from "./storage.js";
import { type Edit, editsIn, type Stamp } from "./store.js";

interface Found {
  shelf: Shelf;
  edits: Map<string, Edit>;
  stamps: { [Field in keyof Stamp | "at"]?: unknown }[];
}

export function findEarlierWork(page: LivePage): void {
  const here = page.store.read();
  const all = candidates(page);
  const differing = all.filter(({ edits }) =>
    [...edits].some(([id, { source }]) => here.get(id)?.source !== source),
  );
  const sure = here.size === 0 && unsettled(differing, page).find((one) => isSure(one, all, page));
  if (sure) take(sure, page);
  offer(differing, page);
}

/** The latest first. Another student's copy is never one. */
function candidates({ shelf: [source, title, copy], stamp }: LivePage): Found[] {
  const mayBeOurs = ({ shelf, stamps }: Found): boolean =>
    isReleased(shelf)
      ? shelf[0] === stamp.name &&
        (shelf[1] === title || stamps.some(({ path }) => path === stamp.path))
      : shelf[2] === copy && (shelf[0] === source) !== (shelf[1] === title);
  try {
    return allShelves()
      .map(read)
      .filter(mayBeOurs)
      .sort((a, b) => savedAt(b) - savedAt(a));
  } catch {
    // The edits' store tells the reader.
    return [];
  }
}

function read(shelf: Shelf): Found {
  const entries = new Entries("edit", shelf).all().filter((entry) => !isNewer(entry));
  return { shelf, edits: editsIn(entries), stamps: entries.map(({ value }) => value) };
}

function isSure({ shelf, edits, stamps }: Found, all: Found[], page: LivePage): boolean {
  const { data, stamp } = page;
  const assigned = assignmentOf(data.notebook);
  const isHere = stamps.every(({ path }) => path === stamp.path);
  if (!isReleased(shelf)) {
    const isRetitled = shelf[0] === data.identity.source && isHere;
    return !assigned && (isRetitled || stamps.some(({ content }) => content === stamp.content));
  }
  // A namesake has been worked in since, so it may be that one's.
  if (all.some((one) => !isReleased(one.shelf))) return false;
  const originals = new Map(data.notebook.cells.map(({ id, source }) => [id, source]));
  if (!assigned) return isHere || [...edits].every(([id, { place }]) => place || originals.has(id));
  return (
    isHere &&
    [...edits].every(([id, { place, original }]) => place || originals.get(id) === original) &&
    [...edits.values()].some(({ original }) => original.includes(assigned.copy ?? ""))
  );
}

function offer(all: Found[], page: LivePage): void {
  const [found] = unsettled(all, page);
  if (!found) return;
  const [name, at] = [nameOn(found), savedAt(found)];
  const about = [
    counted(found.edits.size, "cell"),
    name && `by ${name}`,
    at && `saved ${new Date(at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`,
  ];
  const decline = (): void => {
    settle(page.notes, "declined", [JSON.stringify(found.shelf)]);
    offer(all, page);
  };
  page.toolbar.tell(
    `This browser has other work on a page called “${found.shelf[1]}”: ${about.filter(Boolean).join(", ")}. Is it yours, for this page?`,
    ["Yes, open it here", () => take(found, page)],
    ["No", decline],
  );
}

function take(found: Found, { data, notes, files }: LivePage): void {
  const slots = new Slots(data.notebook);
  const idFor = (id: string, { place, original, source }: Edit): string =>
    place ? id : slots.idFor(id, original || source);
  const edits = new Map([...found.edits].map(([id, edit]) => [idFor(id, edit), edit]));
  if (!files.take({ edits, name: nameOn(found), passedOver: 0 }, "that work")) return;
  // What that work was itself copied from is older still.
  const sources = new Notes(found.shelf).list("taken");
  settle(notes, "taken", [JSON.stringify(found.shelf), ...sources]);
}

function unsettled(all: Found[], { notes }: LivePage): Found[] {
  const settled = [...notes.list("taken"), ...notes.list("declined")];
  return all.filter(({ shelf }) => !settled.includes(JSON.stringify(shelf)));
}

function settle(notes: Notes, kind: "taken" | "declined", shelves: string[]): void {
  notes.set(kind, { shelves: [...notes.list(kind), ...shelves] });
}

/** An earlier release saved it, with nothing to say whose it is. */
function isReleased(shelf: Shelf): boolean {
  return shelf.length === 2;
}

function nameOn({ shelf }: Found): string | undefined {
  return asText(new Notes(shelf).get("learner").name);
}

function savedAt({ stamps }: Found): number {
  return Math.max(0, ...stamps.map(({ at }) => Number(at) || 0));
}
