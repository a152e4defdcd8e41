// Gathers the files into hand-ins: one for each student, and one for each file that is nobody's.
import { dirname } from "node:path/posix";
import { InputError } from "../../errors.js";
import { copyFor, copyIn } from "../copies.js";
import { notebookIn } from "../marker/notebook-in.js";
import { perhaps, surely, type Authors, type Fit } from "./authors.js";
import { isNotebookOrPage, type HandInFile } from "./files.js";
import { PlainNames } from "./plain-names.js";
import type { Student } from "./roster.js";
import { labelsOf, type Label, type System } from "./systems.js";

export interface Upload extends HandInFile {
  label?: Label;
  /** The teacher has named it in the overrides. */
  isConfirmed: boolean;
}

/** All that one student handed in. It has no files if they are missing. */
export interface HandIn {
  student?: Student;
  name?: string;
  files: Upload[];
  /** There is a roster, and this is no one's on it. */
  isStray: boolean;
  guesses: Student[];
  /** What its questions were drawn from, where each student has their own. */
  copy?: string;
}

export interface Sorting {
  authors: Authors;
  /** What the homework is called. */
  titles: string[];
  system?: System;
  secret?: string;
  /** Whose the teacher says that a file is. It may be nobody's. */
  owners: Map<HandInFile, Student[]>;
}

interface Claim extends Fit {
  file: Upload;
  name?: string;
  /** The student for whom its copy was made. */
  holder?: Student;
  /** Its path, or the teacher, says whose it is. */
  isNamed: boolean;
}

export async function handInsOf(all: HandInFile[], sorting: Sorting): Promise<HandIn[]> {
  const { authors, secret } = sorting;
  const claims = await claimsOn(all, sorting);
  const copyOf = (student?: Student): string | undefined =>
    secret && student ? copyFor(student, secret) : undefined;
  const handIns = new Map<Student | string, HandIn>();
  for (const student of authors.students) {
    const about = { student, name: student.name, copy: copyOf(student) };
    handIns.set(student, { ...about, files: [], isStray: false, guesses: [] });
  }
  const unowned = claims.filter(({ sure }) => sure.length === 0).map(({ file }) => file);
  const keyOf = bundler(unowned);
  for (const { file, sure, guesses, name, holder } of claims) {
    for (const key of sure.length > 0 ? sure : [keyOf(file)]) {
      const isStray = authors.students.length > 0;
      const handIn = handIns.get(key) ?? { files: [], isStray, guesses };
      handIn.files.push(file);
      handIn.name ??= name;
      handIn.copy ??= copyOf(holder);
      handIns.set(key, handIn);
    }
  }
  return [...handIns.values()];
}

async function claimsOn(all: HandInFile[], sorting: Sorting): Promise<Claim[]> {
  const { authors, secret, owners } = sorting;
  const { system, labels } = labelsOf(all, sorting.system);
  const uploads = new Set([...labels.values()].filter((one) => !one.isReceipt).map(uploadOf));
  const isSystemsOwn = (file: HandInFile, label = labels.get(file)): boolean =>
    label
      ? !!label.isReceipt && uploads.has(uploadOf(label))
      : system === "brightspace" && /(^|\/)index\.html$/.test(file.file);
  const files = all.filter((file) => !isSystemsOwn(file));
  const plain = new PlainNames(authors, files, sorting.titles);
  const holders = new Map(secret ? authors.students.map((one) => [copyFor(one, secret), one]) : []);

  const claims: Claim[] = [];
  for (const file of files) {
    const label = labels.get(file);
    const { typed, copy } = label && !secret ? {} : await signatureOf(file);
    const holder = holders.get(copy!);
    const signers = typed ? authors.called(typed) : [];
    let fit = label ? authors.labelled(label, system) : plain.fitOf(file);
    const isNamed = fit.sure.length > 0 || owners.has(file);
    if (!label) fit = signed(fit, signers, holder);
    // A stranger may have borrowed a copy.
    if (!isNamed && typed && signers.length === 0) fit = perhaps([...fit.sure, ...fit.guesses]);
    if (!label && system !== "plain") fit = perhaps([...fit.sure, ...fit.guesses]);
    if (owners.has(file)) fit = surely(...owners.get(file)!);
    const upload = { ...file, label, isConfirmed: owners.has(file) };
    const name = label ? (label.name ?? label.id) : typed;
    claims.push({ ...fit, file: upload, name, holder, isNamed });
  }
  // What is only signed inside never displaces a notebook that bears the student's name.
  const notebooks = claims.filter(({ isNamed, file }) => isNamed && isNotebookOrPage(file.file));
  const named = new Set(notebooks.flatMap(({ sure }) => sure));
  const yielding = (claim: Claim): Claim =>
    !claim.isNamed && named.has(claim.sure[0]) ? { ...claim, ...perhaps(claim.sure) } : claim;
  return withoutNamesakes(claims.map(yielding), authors, system);
}

/** What is in a file speaks for it only where its name does not say otherwise. */
function signed(fit: Fit, signers: Student[], holder?: Student): Fit {
  const named = [...fit.sure, ...fit.guesses];
  if (fit.sure.length > 0) {
    const isAgreed = signers.length === 0 || signers.includes(fit.sure[0]);
    return isAgreed ? fit : perhaps([...named, ...signers]);
  }
  const inside =
    holder && !signers.includes(holder) ? [holder, ...signers] : holder ? [holder] : signers;
  const isAgreed = inside.length === 1 && (named.length === 0 || named.includes(inside[0]));
  return isAgreed ? surely(...inside) : perhaps([...named, ...inside]);
}

/** If the system has two people where the roster has one, a name cannot tell which is ours. */
function withoutNamesakes(claims: Claim[], authors: Authors, system: System): Claim[] {
  const isOpen = ({ sure, file }: Claim): boolean =>
    sure.length === 1 && !!file.label && !file.isConfirmed;
  const ids = new Map<Student, Set<string>>();
  for (const { sure, file } of claims.filter(isOpen)) {
    ids.set(sure[0], (ids.get(sure[0]) ?? new Set()).add(file.label!.id));
  }
  return claims.map((claim) => {
    const [student] = claim.sure;
    const isShared = isOpen(claim) && ids.get(student)!.size > 1;
    const isTheirs = isShared && authors.numbered(claim.file.label!.id, system).includes(student);
    return isShared && !isTheirs ? { ...claim, ...perhaps([student]) } : claim;
  });
}

/** Files with no owner stay together if they share a label, or a folder with one notebook at most. */
function bundler(files: Upload[]): (file: Upload) => string {
  const notebooks = new Map<string, number>();
  for (const { file } of files.filter((one) => isNotebookOrPage(one.file))) {
    notebooks.set(dirname(file), (notebooks.get(dirname(file)) ?? 0) + 1);
  }
  return ({ file, label }) => {
    if (label) return `${label.name} ${label.id}`;
    const folder = dirname(file);
    return folder === "." || notebooks.get(folder)! > 1 ? file : `${folder}/`;
  };
}

/** The name that was typed in the page, and the copy that the file was made from. */
async function signatureOf(file: HandInFile): Promise<{ typed?: string; copy?: string }> {
  if (!mayBeNotebook(file)) return {};
  try {
    const { notebook, name } = notebookIn(await file.read(), file.file);
    const copy = copyIn(notebook.cells.map(({ source }) => source).join("\n"));
    return { typed: name?.trim().slice(0, 100) || undefined, copy };
  } catch (error) {
    // Marking will say why.
    if (error instanceof InputError) return {};
    throw error;
  }
}

export function mayBeNotebook({ file }: HandInFile): boolean {
  return isNotebookOrPage(file) || /\.(json|txt)$/i.test(file);
}

function uploadOf({ id, order }: Label): string {
  return `${id} ${order}`;
}
