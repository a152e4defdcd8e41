// Work on another shelf may be this page's. It is copied here if that is sure, and otherwise
// offered. The other shelf is never changed.
import { counted } from "../../document/wording.js";
import { assignmentOf } from "../../page/identity.js";
import { asText } from "../../page/record.js";
import type { Opened } from "./carried.js";
import { Notes } from "./notes.js";
import type { PageData } from "./page-data.js";
import { Slots } from "./questions.js";
import { allShelves, Entries, isNewer, type Shelf } from "./storage.js";
import { type Edit, editsIn, type Stamp } from "./store.js";
import type { Toolbar } from "./view/toolbar.js";

interface Found {
  shelf: Shelf;
  edits: Map<string, Edit>;
  stamps: { [Field in keyof Stamp | "at"]?: unknown }[];
}

export interface EarlierWorkHost {
  data: PageData;
  shelf: Shelf;
  stamp: Stamp;
  /** What this page's own shelf holds. */
  edits: Map<string, Edit>;
  notes: Notes;
  toolbar: Toolbar;
  /** False if the reader would rather keep the work that is here. */
  take(work: Opened, label: string): boolean;
}

export function findEarlierWork(host: EarlierWorkHost): void {
  const all = candidates(host);
  const sure = host.edits.size === 0 && unsettled(all, host).find((one) => isSure(one, all, host));
  if (sure) take(sure, host);
  offer(all, host);
}

/** The latest first. Another student's copy is never one. */
function candidates({ shelf: [source, title, copy], stamp }: EarlierWorkHost): Found[] {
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

function isSure({ shelf, edits, stamps }: Found, all: Found[], host: EarlierWorkHost): boolean {
  const { data, stamp } = host;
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

function offer(all: Found[], host: EarlierWorkHost): void {
  const [found] = unsettled(all, host);
  if (!found) return;
  const [name, at] = [nameOn(found), savedAt(found)];
  const about = [
    counted(found.edits.size, "cell"),
    name && `by ${name}`,
    at && `saved ${new Date(at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`,
  ];
  const decline = (): void => {
    settle(host.notes, "declined", [JSON.stringify(found.shelf)]);
    offer(all, host);
  };
  host.toolbar.tell(
    `This browser has other work on a page called “${found.shelf[1]}”: ${about.filter(Boolean).join(", ")}. Is it yours, for this page?`,
    ["Yes, open it here", () => take(found, host)],
    ["No", decline],
  );
}

function take(found: Found, { data, notes, take }: EarlierWorkHost): void {
  const slots = new Slots(data.notebook);
  const idFor = (id: string, { place, original, source }: Edit): string =>
    place ? id : slots.idFor(id, original || source);
  const edits = new Map([...found.edits].map(([id, edit]) => [idFor(id, edit), edit]));
  if (!take({ edits, name: nameOn(found), passedOver: 0 }, "that work")) return;
  // What that work was itself copied from is older still.
  const sources = new Notes(found.shelf).list("taken");
  settle(notes, "taken", [JSON.stringify(found.shelf), ...sources]);
}

function unsettled(all: Found[], { notes, edits: here }: EarlierWorkHost): Found[] {
  const settled = [...notes.list("taken"), ...notes.list("declined")];
  return all.filter(
    ({ shelf, edits }) =>
      !settled.includes(JSON.stringify(shelf)) &&
      [...edits].some(([id, { source }]) => here.get(id)?.source !== source),
  );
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
