// The class page: a view at a time, chosen by the address, so that a reload keeps one's place.
import { counted } from "../../document/wording.js";
import { button, element } from "../../page/dom.js";
import { download } from "../../page/menu.js";
import { DATA_ID, type ClassData } from "./data.js";
import { Edits } from "./edits.js";
import { filesView, studentList } from "./files-view.js";
import { questionView } from "./question-view.js";
import { Review } from "./review.js";
import { studentsView, studentView } from "./students-view.js";

interface View {
  address: string;
  title: string;
  draw(): Node[];
  waiting?(): number;
}

const data: ClassData = JSON.parse(document.getElementById(DATA_ID)!.textContent!);
const review = new Review(data, new Edits(data.title, show), showCounts);
const overview = document.getElementById("nb-overview")!;

const files: View = {
  address: "#files",
  title: "Files",
  draw: () => filesView(review),
  waiting: () => new Set(data.people.flatMap((person) => review.waitingFiles(person))).size,
};
const questions = data.questions.map((question, i): View => ({
  address: `#question-${i + 1}`,
  title: question.title,
  draw: () => questionView(review, question),
  waiting: () => data.people.filter((person) => review.waits(person, question)).length,
}));
const views: View[] = [
  { address: "#overview", title: "Overview", draw: () => [overview] },
  { address: "#students", title: "Students", draw: () => studentsView(review) },
  files,
  ...questions,
];
const links = views.map(({ address }) => element("a", { href: address }));
const status = element("span", { role: "status" });
const stage = element("div", { class: "nb-stage" });
const advice = element("p", { class: "nb-control" });
let isSaved = true;
let isCounting = false;

overview.before(
  element(
    "div",
    { class: "nb-control nb-progress" },
    status,
    button("Next waiting", goOn),
    button("Save overrides.csv", save),
  ),
  advice,
  element("nav", { class: "nb-control nb-views", "aria-label": "Views" }, ...links),
  stage,
  studentList(review),
);
overview.remove();
show();
addEventListener("hashchange", show);
addEventListener(
  "beforeunload",
  (event) => review.edits.isKept || isSaved || event.preventDefault(),
);
stage.addEventListener("input", () => (isSaved = false));
stage.addEventListener("keydown", (event) => {
  const box = event.target as HTMLElement;
  const isDone = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (!isDone || !box.matches(".nb-score, textarea")) return;
  event.preventDefault();
  const card = box.closest(".nb-card")!;
  if (card.querySelector('[aria-invalid="true"]')) return;
  if (card.nextElementSibling?.matches(".nb-more"))
    (card.nextElementSibling as HTMLElement).click();
  if (card.nextElementSibling) enter(card.nextElementSibling);
  else goOn();
});

function show(): void {
  const person = data.people[Number(/^#student-(\d+)$/.exec(location.hash)?.[1]) - 1];
  const view = views.find(({ address }) => address === location.hash) ?? views[0];
  stage.replaceChildren(...(person ? studentView(review, person) : view.draw()));
  links.forEach((link, i) => (link.ariaCurrent = !person && views[i] === view ? "page" : null));
  count();
}

/** One change may touch a whole class, so the counting waits until it is over. */
function showCounts(): void {
  if (isCounting) return;
  isCounting = true;
  queueMicrotask(count);
}

function count(): void {
  isCounting = false;
  const counts = views.map((view) => view.waiting?.() ?? 0);
  views.forEach(({ title }, i) =>
    links[i].replaceChildren(
      title,
      ...(counts[i] > 0 ? [" ", element("b", {}, String(counts[i]))] : []),
    ),
  );
  const fileCount = counts[views.indexOf(files)];
  const answers = counts.reduce((sum, one) => sum + one) - fileCount;
  status.textContent = `${counted(answers, "answer")} and ${counted(fileCount, "file")} wait.`;
  advice.textContent = review.edits.isKept
    ? "Your work stays in this browser. To put it into the gradebook and the feedback, save it and mark again with --overrides overrides.csv."
    : "This browser is not keeping your work. Save it before you close the page, and mark again with --overrides overrides.csv.";
  advice.classList.toggle("nb-alert", !review.edits.isKept);
}

/** To the next view with anything waiting, or else to saving. */
function goOn(): void {
  const here = views.findIndex(({ address }) => address === location.hash) + 1;
  const next = [...views.slice(here), ...views.slice(0, here)].find((view) => view.waiting?.());
  if (!next) return (status.parentElement!.lastElementChild as HTMLElement).focus();
  history.pushState(null, "", next.address);
  show();
  enter(stage.querySelector(".nb-waits")!);
}

function enter(card: Element | null): void {
  const box = card?.querySelector<HTMLElement>("input, button");
  card?.scrollIntoView({ block: "start" });
  box?.focus();
  if (box instanceof HTMLInputElement) box.select();
}

function save(): void {
  download("overrides.csv", "text/csv", review.csv());
  review.edits.noteSaved();
  isSaved = true;
}
