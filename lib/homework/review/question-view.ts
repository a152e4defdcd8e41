// A question at a time, as one would mark a pile of papers.
import { counted } from "../../document/wording.js";
import { element } from "../../page/dom.js";
import { answerCard } from "./card.js";
import type { Answer, Person, Question } from "./data.js";
import { linkTo, paged } from "./parts.js";
import type { Review } from "./review.js";

const MOST_NAMED = 4;

export function questionView(review: Review, question: Question): Node[] {
  const groups = new Map<Answer, Person[]>(question.answers.map((answer) => [answer, []]));
  for (const person of review.people) groups.get(review.answerOf(person, question)!)?.push(person);
  const piles = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const filters: Record<string, (answer: Answer, person: Person) => unknown> = {
    Waiting: (_, person) => review.waits(person, question),
    "Marked by you": (_, person) => review.verdictOn(person, question),
    "Correct, as read": ({ isRightAsRead }) => isRightAsRead,
    All: () => true,
  };
  const pilesOf = (filter: string): Person[][] =>
    piles
      .map(([answer, people]) => people.filter((person) => filters[filter](answer, person)))
      .filter(({ length }) => length > 0);

  const choice = element("select", {}, ...Object.keys(filters).map((name) => new Option(name)));
  const list = element("div");
  const draw = (): void => {
    const chosen = pilesOf(choice.value);
    const card = (people: Person[]): Node =>
      answerCard(review, question, people, names(review, people));
    list.replaceChildren(chosen.length > 0 ? paged(chosen, card) : element("p", {}, "None."));
  };
  choice.value = pilesOf("Waiting").length > 0 ? "Waiting" : "All";
  choice.addEventListener("change", draw);
  draw();
  const help = "Type a score. Tab goes to the comment, and Enter to the next answer.";
  return [
    element("h2", {}, question.title),
    element("p", { class: "nb-control" }, element("label", {}, "Show ", choice), ` ${help}`),
    list,
  ];
}

function names(review: Review, people: Person[]): HTMLElement {
  const links = (): (Node | string)[] =>
    people.flatMap((one) => [", ", linkTo(review, one)]).slice(1);
  if (people.length <= MOST_NAMED) return element("h3", {}, ...links());
  const folded = element("details", {}, element("summary", {}, counted(people.length, "student")));
  folded.addEventListener("toggle", () => folded.append(...links()), { once: true });
  return folded;
}
