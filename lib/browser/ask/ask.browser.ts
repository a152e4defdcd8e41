// The page that answers or marks a pasted question.
import { topicsFor, understand, type Understood } from "../../course/pasted.js";
import { formFor, howToAnswer, markWritten } from "../../course/mark-written.js";
import { writeHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { abridged } from "../../document/show.js";
import { InputError } from "../../errors.js";
import { markingAnswer } from "../../marking/report.js";
import { button, element } from "../../page/dom.js";
import { startPlay } from "../../page/play.js";
import type { Topic } from "../../topics/topic.js";
import { keepButtons } from "../keep/buttons.js";
import { AnswerAids } from "../worksheet/answer-aids.js";
import { readAddress, writeAddress } from "./address.js";
import { QuestionForm, textBox } from "./form.js";

const millisecondsOfQuiet = 300;

const form = new QuestionForm(questionChanged);
const [ownLabel, own] = textBox("nb-own", "Your answer");
const howToWrite = element("p", { class: "nb-hint" });
const ownPart = element(
  "div",
  { hidden: "" },
  ownLabel,
  own,
  howToWrite,
  element(
    "p",
    {},
    button("Mark it", () => act(mark), "nb-main"),
  ),
);
const reading = element("div", { class: "nb-reading", role: "status" });
const marking = element("div", { class: "nb-marking nb-prose wb-answer", "aria-live": "polite" });
const shown = element("section", {
  class: "nb-shown",
  tabindex: "-1",
  "aria-label": "The answer",
  hidden: "",
});
const actions = element(
  "p",
  { class: "nb-actions" },
  button("Show the answer", () => act(show), "nb-main"),
  button("Mark mine first", () => act(openOwn)),
);
document
  .querySelector(".nb-asking")!
  .after(
    element("div", { class: "nb-ask nb-control" }, form.root, actions, reading, ownPart),
    marking,
    shown,
  );
let timer: ReturnType<typeof setTimeout> | undefined;
let aids: AnswerAids | undefined;

own.addEventListener("input", ownChanged);
for (const [box, action] of [
  [form.text, show],
  [own, mark],
] as const) {
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) act(action);
  });
}
addEventListener("hashchange", followAddress);
followAddress();

function followAddress(): void {
  const shared = readAddress();
  form.fill(shared, soleTopic(topicsFor(shared)));
  clear();
  if (shared.text) act(shared.isShown ? show : () => {});
}

function questionChanged(): void {
  clear();
  clearTimeout(timer);
  timer = setTimeout(settle, millisecondsOfQuiet);
}

/** What is on the page must never belong to an earlier question. */
function clear(): void {
  for (const part of [reading, howToWrite, marking, shown]) part.replaceChildren();
  shown.hidden = true;
  aids?.worksheet.remove();
  aids?.draft.remove();
  aids = undefined;
}

function ownChanged(): void {
  marking.replaceChildren();
  aids?.show(own.value);
}

function aidsFor({ topic, input, options }: Understood): AnswerAids {
  const write = (text: string): void => {
    own.value = text;
    ownChanged();
  };
  const made = new AnswerAids(formFor(topic, input, options), { write, check: () => act(mark) });
  made.worksheet.open = true;
  made.show(own.value);
  own.before(made.worksheet);
  marking.before(made.draft);
  return made;
}

function settle(): Topic[] {
  clearTimeout(timer);
  const candidates = topicsFor(form.asked);
  const topic = soleTopic(candidates);
  if (topic) form.offer(topic);
  writeAddress({ ...form.asked, isShown: !shown.hidden });
  return candidates;
}

function soleTopic(candidates: Topic[]): Topic | undefined {
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** Reads the question, says how, and goes on. If the topic is not plain, it asks first. */
function act(action: (question: Understood) => void): void {
  const candidates = settle();
  const topic = soleTopic(candidates);
  if (form.asked.text.trim() === "") {
    form.text.focus();
    return say("Paste a question first, or try an example.");
  }
  if (!topic) return askTopic(candidates, action);
  try {
    const question = understand(topic, form.asked);
    say(`Read as: ${titleOf(topic)}`, question.answer.title, ...question.notes);
    howToWrite.textContent = howToAnswer(topic, question.input, question.options);
    aids ??= aidsFor(question);
    action(question);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(
      `This could not be read as ${titleOf(topic)}.`,
      error.message[0].toUpperCase() + error.message.slice(1),
    );
    reading.classList.add("nb-refused");
  }
  if (!writeAddress({ ...form.asked, isShown: !shown.hidden })) {
    reading.append(element("p", {}, "It is too long to go in the address."));
  }
}

function askTopic(candidates: Topic[], action: (question: Understood) => void): void {
  const choices = candidates.map((topic) =>
    button(titleOf(topic), () => {
      form.fill({ ...form.asked, topic: topic.name }, topic);
      act(action);
    }),
  );
  say("Which topic is it?");
  reading.append(element("p", { class: "nb-actions" }, ...choices));
  choices[0].focus();
}

function say(first: string, ...rest: string[]): void {
  reading.classList.remove("nb-refused");
  reading.replaceChildren(
    element("p", {}, element("b", {}, first)),
    ...rest.map((line) => element("p", {}, line)),
  );
  reading.scrollIntoView({ block: "nearest" });
}

function titleOf({ name, title }: Topic): string {
  return title ?? name;
}

function show({ answer: whole }: Understood): void {
  const answer = abridged(whole) as Answer;
  const body = element("div", { class: "nb-prose wb-answer" });
  shown.replaceChildren(
    keepButtons(() => answer, "Download"),
    body,
  );
  shown.hidden = false;
  draw(body, answer);
  shown.focus({ preventScroll: true });
  (ownPart.hidden ? reading : shown).scrollIntoView();
}

function openOwn(): void {
  ownPart.hidden = false;
  own.focus();
}

function mark({ topic, input, options }: Understood): void {
  const marked = markWritten(topic, input, options, own.value);
  draw(marking, markingAnswer(marked));
  aids?.show(own.value, marked);
  marking.append(
    element(
      "p",
      { class: "nb-control" },
      button("See it worked out", () => act(show)),
    ),
  );
  marking.scrollIntoView({ block: "nearest" });
}

function draw(place: HTMLElement, answer: Answer): void {
  place.innerHTML = [...writeHtml(answer, 2)].join("");
  startPlay(place);
}
