// How work goes into a file, and comes back out of one.
import { InputError, naming } from "../../errors.js";
import { notebookFromText } from "../../notebook/from-text.js";
import { originsOf } from "../../notebook/origins.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { readHandIn } from "../../page/hand-in.js";
import { assignmentOf, learnerOf } from "../../page/identity.js";
import { asRecord } from "../../page/record.js";
import { isExercise, isSolution } from "../../page/visibility.js";
import type { LiveCell } from "./cell.js";
import { type Outcome, sealOf } from "./outcome.js";
import { Slots } from "./questions.js";
import type { Edit } from "./store.js";
import { isEditable } from "./work.js";

export const MOST_BYTES = 50 * 2 ** 20;
const MOST_ADDED_CELLS = 200;

export interface Opened {
  edits: Map<string, Edit>;
  /** The learner's. */
  name?: string;
  /** How many of the lesson's cells differ in the file, and stay as the page has them. */
  passedOver: number;
}

/** The cell for a file. The reader's own says so, and what its mark rests on. */
export function carried(live: LiveCell): Cell {
  const cell = live.toCell();
  if (!live.toEdit()) return cell;
  const mark = live.standingMark;
  const workbook = { version: 1, edited: true, basis: mark?.basis, seal: mark && sealOf(mark) };
  return { ...cell, metadata: { ...cell.metadata, workbook } };
}

/** The work in a notebook or a hand-in, as edits to `ours`. It runs nothing. */
export function workIn(bytes: Uint8Array, fileName: string, ours: Notebook): Opened {
  const text = naming(`cannot read ${fileName}`, () => decoded(bytes));
  const { notebook, name } = /^\s*</.test(text)
    ? readHandIn(text, fileName)
    : { notebook: naming(`cannot read ${fileName}`, () => notebookFromText(text)), name: "" };
  const theirs = notebook.cells.map((cell) => ({ ...cell, source: lines(cell.source) }));
  const origins = originsOf(theirs, ours.cells);
  const isChanged = (cell: Cell): boolean => cell.source !== lines(origins.get(cell)!.source);
  const lessons = [...origins].filter(([, one]) => !isExercise(one) && !isSolution(one));
  const changed = lessons.filter(([cell]) => isChanged(cell));
  const isSame =
    headingOf(theirs) === headingOf(ours.cells)
      ? origins.size > 0
      : lessons.length >= 2 * changed.length && 2 * origins.size > ours.cells.length;
  if (!isSame) {
    const about = headingOf(theirs) ? `, “${headingOf(theirs)!.slice(0, 80)}”` : "";
    throw new InputError(`${fileName} is for another notebook${about}. Open it in that one's page`);
  }

  const [theirCopy, ourCopy] = [notebook, ours].map((one) => assignmentOf(one)?.copy);
  if (theirCopy && ourCopy && theirCopy !== ourCopy) {
    throw new InputError(`${fileName} is from another student's copy. Open it in that one's page`);
  }

  // Where the prose differs too, changed code is more likely an older lesson than the reader's.
  const isProse = ([, origin]: Cell[]): boolean => origin.cell_type !== "code";
  const isEdition = changed.filter(isProse).length <= 1 + lessons.filter(isProse).length / 10;
  const opened: Opened = { edits: new Map(), name: name || learnerOf(notebook), passedOver: 0 };
  const taken = new Set(ours.cells.map(({ id }) => id));
  const slots = new Slots(ours);
  let after = ours.cells[0].id;
  for (const [rank, cell] of theirs.entries()) {
    const [origin, { source }, mark] = [origins.get(cell), cell, markOf(cell)];
    const isOwn = asRecord(cell.metadata.workbook).edited === true;
    if (origin) {
      after = origin.id;
      if (!isChanged(cell) && !mark) continue;
      const isWork = isOwn || (!isSolution(origin) && (isEdition || isExercise(origin)));
      if (isWork && isEditable(origin) && origin.cell_type === cell.cell_type) {
        const id = slots.idFor(origin.id, source);
        opened.edits.set(id, {
          source,
          original: id === origin.id ? lines(origin.source) : "",
          mark,
        });
      } else if (!isSolution(origin)) opened.passedOver++;
    } else if (!isSolution(cell) && source.trim()) {
      let { id } = cell;
      while (taken.has(id)) id += "-own";
      taken.add(id);
      const type = cell.cell_type === "code" ? "code" : "markdown";
      opened.edits.set(id, { source, original: "", mark, place: { type, after, rank } });
    }
  }
  if (taken.size - ours.cells.length > MOST_ADDED_CELLS) {
    throw new InputError(`${fileName} adds more than the limit of ${MOST_ADDED_CELLS} cells`);
  }
  return opened;
}

/** Only a mark that a page gave, to this very code, is taken. Another editor may leave stale ones. */
function markOf(cell: Cell): Outcome | undefined {
  const { version, basis, seal } = asRecord(cell.metadata.workbook);
  if (cell.cell_type !== "code" || version !== 1 || typeof basis !== "string") return undefined;
  const mark = { source: cell.source, basis, outputs: cell.outputs };
  return sealOf(mark) === seal ? mark : undefined;
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("it is not UTF-8 text, as a notebook or a hand-in is");
  }
}

function headingOf(cells: Cell[]): string | undefined {
  const prose = cells.filter(({ cell_type }) => cell_type === "markdown");
  return prose.map(({ source }) => /^# +(.*\S)/m.exec(source)?.[1]).find(Boolean);
}

function lines(source: string): string {
  return source.replace(/\r\n?/g, "\n");
}
