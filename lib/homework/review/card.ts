// One answer, with the boxes for its score and its comment.
import { counted } from "../../document/wording.js";
import { element } from "../../page/dom.js";
import type { Person, Question, Verdict } from "./data.js";
import type { Review } from "./review.js";

/** Everyone in `people` gave this answer. `top` says who, or to what. */
export function answerCard(
  review: Review,
  question: Question,
  people: Person[],
  top: Node,
): HTMLElement {
  const answer = review.answerOf(people[0], question);
  const stale = people.find((person) => review.isStale(person, question));
  const card = element(
    "article",
    { class: "nb-card" },
    top,
    ...(answer?.question ? [element("p", {}, answer.question)] : []),
    ...quotation("", answer?.text),
    ...quotation("They also wrote:", answer?.beside),
    ...quotation("It was read as:", answer?.draft),
    ...(answer
      ? [element("p", {}, element("strong", {}, `${answer.standing}. `), answer.message)]
      : []),
    ...(stale ? [staleNote(review.verdictOn(stale, question)!)] : []),
    boxes(review, question, people, () => showState()),
  );
  const showState = (): void => {
    card.classList.toggle(
      "nb-waits",
      people.some((person) => review.waits(person, question)),
    );
  };
  showState();
  return card;
}

export function quotation(lead: string, text?: string): HTMLElement[] {
  if (!text) return [];
  return [...(lead ? [element("p", {}, lead)] : []), element("pre", {}, text)];
}

function staleNote({ score, comment }: Verdict): HTMLElement {
  const said = [score, comment && `"${comment}"`].filter((one) => one !== undefined).join(" and ");
  return element(
    "p",
    { class: "nb-alert" },
    `The answer has changed since you gave ${said}. Mark it again.`,
  );
}

function boxes(
  review: Review,
  question: Question,
  people: Person[],
  onEdit: () => void,
): HTMLElement {
  const { points } = question;
  const score = element("input", { inputmode: "decimal", autocomplete: "off", class: "nb-score" });
  const comment = element("textarea", { rows: "1" });
  const fault = element("span", { class: "nb-alert", role: "alert" });
  const { waits = true, automatic = 0 } = review.answerOf(people[0], question) ?? {};
  for (const [box, field] of [
    [score, "score"],
    [comment, "comment"],
  ] as const) {
    const values = new Set(people.map((person) => review.current(person, question)[field]));
    if (values.size > 1) box.placeholder = "varies";
    else box.value = String([...values][0] ?? "");
  }
  score.placeholder ||= waits && automatic === 0 ? "?" : String(automatic);

  score.addEventListener("input", () => {
    const text = score.value.trim().replace(",", ".");
    const isScore = /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= points;
    score.setAttribute("aria-invalid", String(!!text && !isScore));
    fault.textContent = text && !isScore ? `Give a number from 0 to ${points}.` : "";
    // The 1 of a mistyped 15 must not stay as the score.
    review.decide(people, question, { score: isScore ? Number(text) : undefined });
    onEdit();
  });
  comment.addEventListener("input", () => {
    review.decide(people, question, { comment: comment.value.trim() || undefined });
    onEdit();
  });
  return element(
    "div",
    { class: "nb-boxes" },
    element("label", {}, "Score", score, `of ${counted(points, "point")}`),
    element("label", { class: "nb-wide" }, "Comment", comment),
    fault,
  );
}
