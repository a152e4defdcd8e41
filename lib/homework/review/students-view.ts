import { element } from "../../page/dom.js";
import { answerCard } from "./card.js";
import type { Person } from "./data.js";
import { filesCard } from "./files-view.js";
import { labelOf, linkTo } from "./parts.js";
import type { Review } from "./review.js";

export function studentsView(review: Review): Node[] {
  const rows = review.people.map((person) => {
    const waiting = review.questions.filter((question) => review.waits(person, question)).length;
    const notes = [...notesOn(person), ...(waiting > 0 ? [`${waiting} to look at`] : [])];
    return element(
      "tr",
      {},
      element("td", {}, linkTo(review, person)),
      element("td", {}, person.reference === person.name ? "" : person.reference),
      element("td", { class: "wb-number" }, String(review.total(person) ?? "")),
      element("td", {}, notes.join("; ")),
    );
  });
  const search = element("input", { type: "search" });
  search.addEventListener("input", () => {
    const text = search.value.trim().toLowerCase();
    for (const row of rows) row.hidden = !row.textContent!.toLowerCase().includes(text);
  });
  const head = ["Student", "ID", "Score", "Notes"].map((title) =>
    element("th", title === "Score" ? { class: "wb-number" } : {}, title),
  );
  const table = element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...rows),
  );
  return [
    element("h2", {}, "Students"),
    element("p", { class: "nb-control" }, element("label", {}, "Find ", search)),
    element("div", { class: "wb-table", tabindex: "0" }, table),
  ];
}

/** All of one student's answers. Here a score is theirs alone, and paper can be marked too. */
export function studentView(review: Review, person: Person): Node[] {
  const { page, isStray, attempts, unread } = person;
  const feedback = page
    ? [element("a", { href: encodeURI(page) }, "Feedback, as of this run")]
    : [];
  const hasFiles = isStray || attempts.length + unread.length > 0;
  return [
    element("h2", {}, labelOf(person)),
    element("p", {}, [person.file ?? [], notesOn(person)].flat().join("; "), " ", ...feedback),
    ...(hasFiles ? [filesCard(review, person, element("h3", {}, "Files"))] : []),
    ...review.questions.map((one) =>
      answerCard(review, one, [person], element("h3", {}, one.title)),
    ),
  ];
}

function notesOn({ status, notes }: Person): string[] {
  return status === "marked" ? notes : [status, ...notes];
}
