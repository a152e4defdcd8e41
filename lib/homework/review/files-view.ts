// Whose a file is, which attempt counts, and the files that could not be marked.
import { button, element, folded } from "../../page/dom.js";
import { quotation } from "./card.js";
import type { Person } from "./data.js";
import { labelOf, linkTo, paged } from "./parts.js";
import { NOBODY, type Review } from "./review.js";

const STUDENT_LIST = "nb-students";

export function filesView(review: Review): Node[] {
  const waits = (person: Person): number => Math.sign(review.waitingFiles(person).length);
  const people = review.people
    .filter(
      (one) => one.isStray || one.attempts.length + one.unread.length + one.confirmed.length > 0,
    )
    .sort((a, b) => waits(b) - waits(a));
  const card = (person: Person): Node =>
    filesCard(review, person, element("h3", {}, linkTo(review, person)));
  return [
    element("h2", {}, "Files"),
    people.length > 0
      ? paged(people, card)
      : element("p", {}, "Every file has an owner, and was read."),
  ];
}

export function studentList({ people }: Review): HTMLElement {
  const options = people
    .filter(({ reference }) => reference)
    .map((one) => new Option(labelOf(one)));
  return element("datalist", { id: STUDENT_LIST }, ...options);
}

export function filesCard(review: Review, person: Person, top: Node): HTMLElement {
  const { isStray, confirmed, attempts, unread } = person;
  const showState = (): void =>
    void card.classList.toggle("nb-waits", review.waitingFiles(person).length > 0);
  const named = [...attempts, ...unread].map(({ file }) => file);
  const given = isStray ? [] : confirmed.filter((file) => !named.includes(file));
  const card = element(
    "article",
    { class: "nb-card" },
    top,
    ...unread.flatMap(({ file, problem, text }) => [
      element("p", {}, `Not marked: ${problem}`),
      ...(text ? [folded("What it holds", quotation("", text)[0])] : []),
      ...(isStray ? [] : [tick(review, file, "I have seen this file")]),
    ]),
    ...given.map((file) => tick(review, file, `${file} is theirs`)),
    ...(isStray
      ? [whose(review, person, showState)]
      : attempts.length > 0
        ? [which(review, person)]
        : []),
  );
  card.addEventListener("change", showState);
  showState();
  return card;
}

function tick(review: Review, file: string, label: string): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.checked = !!review.ownersOf(file);
  box.addEventListener("change", () => review.confirm(file, box.checked));
  return element("p", {}, element("label", { class: "nb-switch" }, box, label));
}

function which(review: Review, { attempts, query, reference }: Person): HTMLElement {
  const confirmed = attempts.filter(({ file }) => review.ownersOf(file));
  const chosen = confirmed.length === 1 ? confirmed[0] : query ? undefined : attempts[0];
  const choices = attempts.flatMap((attempt) => {
    const radio = element("input", { type: "radio", name: `which ${reference}` });
    radio.checked = attempt === chosen;
    radio.addEventListener("change", () => {
      for (const one of attempts) review.confirm(one.file, one === attempt);
    });
    const label = element(
      "label",
      { class: "nb-switch" },
      radio,
      `${attempt.file} scores ${attempt.score}`,
    );
    const [differences] = quotation("", attempt.answers);
    return [
      element("div", {}, label),
      ...(differences ? [folded("Where it differs", differences)] : []),
    ];
  });
  return element("fieldset", {}, element("legend", {}, `Which counts? ${query ?? ""}`), ...choices);
}

function whose(review: Review, stray: Person, onEdit: () => void): HTMLElement {
  const students = review.people.filter(({ reference }) => reference);
  const called = (reference: string): Person | undefined =>
    students.find((one) => one.reference === reference);
  const status = element("p", { role: "status" });
  const owners = (): string[] => review.ownersOf(stray.files[0]) ?? [];
  const show = (): void => {
    const lines = owners().map((reference) => {
      const owner = called(reference);
      if (!owner) return "It is nobody's.";
      const isRival = owner.status === "marked" && stray.status === "marked";
      const effect = `They also handed in ${owner.file}, whose answers this will replace.`;
      return `It goes to ${labelOf(owner)}. ${isRival ? effect : ""}`;
    });
    status.replaceChildren(
      `${lines.join(" ")} `,
      lines.length > 0 ? button("Undo", () => set()) : "",
    );
  };
  const set = (references?: string[]): void => {
    for (const file of stray.files) review.setOwners(file, references);
    show();
    onEdit();
  };
  const box = element("input", { list: STUDENT_LIST, autocomplete: "off" });
  box.addEventListener("change", () => {
    const typed = box.value.trim().toLowerCase();
    const found = students.filter((one) =>
      [labelOf(one), one.name, one.reference].some((text) => text.toLowerCase() === typed),
    );
    box.setAttribute("aria-invalid", String(!!typed && found.length !== 1));
    if (found.length !== 1) return;
    // A group's file has several owners.
    set([...new Set([...owners().filter(called), found[0].reference])]);
    box.value = "";
  });
  show();
  const guesses = stray.guesses.map((one) =>
    button(`It is ${labelOf(called(one)!)}`, () => set([one])),
  );
  return element(
    "div",
    {},
    element("p", {}, `Whose is ${stray.files.length > 1 ? stray.files.join(", ") : "this file"}?`),
    element(
      "div",
      { class: "nb-boxes" },
      ...guesses,
      button("It is nobody's", () => set([NOBODY])),
      element("label", { class: "nb-wide" }, "Give it to", box),
    ),
    status,
  );
}
