// How each course system names what it hands over. A student cannot choose these names.
import type { HandInFile } from "./files.js";

export const systems = ["canvas", "moodle", "blackboard", "brightspace", "plain"] as const;
export type System = (typeof systems)[number];

/** What a course system put in a file's path. */
export interface Label {
  /** Blackboard, and anonymous marking, give none. */
  name?: string;
  id: string;
  isLate?: boolean;
  /** Rises with each upload, where the system says which came first. */
  order?: number;
  /** The system's own note of an upload. */
  isReceipt?: boolean;
}

export type Labels = Map<HandInFile, Label>;

const CANVAS = /^(?:([^\s\p{Lu}]*?)_)??(LATE_|late_)?(anon_[^_]+|\d+)_(\d+)_./u;
const MOODLE = /^(.*?)_(\d+)_assignsubmission_/;
const BLACKBOARD = /^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(_.|\.txt$)/;
const BRIGHTSPACE = /^(\d+)-\d+ - (.+?) - (.*\d{4}.*?)(?: - |$)/;

const readers: Record<System, (files: HandInFile[]) => Labels> = {
  moodle: (files) => labelled(files, MOODLE, ([, name, id]) => ({ name, id })),
  blackboard,
  brightspace: (files) =>
    labelled(files, BRIGHTSPACE, ([, id, name, date]) => ({ name, id, order: timeOf(date) })),
  canvas,
  plain: () => new Map(),
};

/** The system is decided once, for all the files. Then each name is read by its form alone. */
export function labelsOf(files: HandInFile[], given?: System): { system: System; labels: Labels } {
  if (given) return { system: given, labels: readers[given](files) };
  for (const [system, read] of Object.entries(readers)) {
    const labels = read(files);
    const isMost = 2 * labels.size >= files.length;
    if (isMost && (system !== "canvas" || couldBeCanvas(labels)))
      return { system: system as System, labels };
  }
  return { system: "plain", labels: new Map() };
}

/** The outermost part that fits is the system's. Anything inside it is the student's. */
function labelled(
  files: HandInFile[],
  form: RegExp,
  labelOf: (match: RegExpExecArray) => Label,
  partsOf = ({ parts }: HandInFile): string[] => parts,
): Labels {
  const labels: Labels = new Map();
  for (const file of files) {
    const match = partsOf(file)
      .map((part) => form.exec(part.normalize()))
      .find(Boolean);
    if (match) labels.set(file, labelOf(match));
  }
  return labels;
}

/** Canvas makes no folders. It names a file, which may be a zip, inside the zip of the class. */
function canvas(files: HandInFile[]): Labels {
  const uploaded = ({ file, parts }: HandInFile): string[] => {
    const names = parts.filter((part, i) => i === parts.length - 1 || /\.zip$/i.test(part));
    const isOwn = names.length === 1 || file.split("/").includes(names[0]);
    return names.slice(isOwn ? 0 : 1).map((name) => name.replace(/^(LATE_)?anon_/, "_$&"));
  };
  const labels = labelled(
    files,
    CANVAS,
    ([, name, late, id, upload]) => ({ name, id, isLate: !!late, order: Number(upload) }),
    uploaded,
  );
  // A name such as 2026_10_homework has no place for the student's.
  for (const [file, label] of labels) {
    if (label.name === undefined) labels.delete(file);
    else label.name ||= undefined;
  }
  return labels;
}

/** Canvas gives an upload's number to one student, and a student's to one name. A date does not. */
function couldBeCanvas(labels: Labels): boolean {
  const all = [...labels.values()];
  const count = (key: (label: Label) => unknown): number => new Set(all.map(key)).size;
  const isDate = ({ id, order }: Label): boolean =>
    order! <= 31 && /^(20\d\d|[012]?\d|3[01])$/.test(id);
  const isNamedByDate = ([{ file }, label]: [HandInFile, Label]): boolean =>
    isDate(label) && /\d_\d\d?_\d+[\W_]/.test(file);
  return (
    count(({ id }) => id) === count(({ id, name }) => `${id} ${name}`) &&
    count(({ order }) => order) === count(({ order, id }) => `${order} ${id}`) &&
    ![...labels].every(isNamedByDate)
  );
}

/** A title and a username may both hold "_", so the title is what all the names begin with. */
function blackboard(files: HandInFile[]): Labels {
  const labels = labelled(files, BLACKBOARD, ([, id, date, rest]) => ({
    id,
    order: Number(date.replaceAll("-", "")),
    isReceipt: rest === ".txt",
  }));
  const stems = [...new Set([...labels.values()].map(({ id }) => id))].map((id) => id.split("_"));
  const isTitle = (i: number): boolean =>
    stems.length > 1 && stems.every((stem) => i < stem.length - 1 && stem[i] === stems[0][i]);
  let length = 1;
  while (isTitle(length)) length++;
  for (const label of labels.values()) label.id = label.id.split("_").slice(length).join("_");
  return labels;
}

/** "Oct 5, 2026 1130 PM", which has lost its colon. A date in figures alone could be read two ways. */
function timeOf(text: string): number | undefined {
  const [, day, hour, minute, half = ""] =
    /^(.*[a-z]{3}.*\d{4}),? (\d\d?)[_:.-]?(\d\d) ?([AP]M)?$/i.exec(text) ?? [];
  return (day && Date.parse(`${day} ${hour}:${minute} ${half} UTC`)) || undefined;
}
