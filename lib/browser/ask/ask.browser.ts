// The page that answers or marks a question. It acts only on the form, and a guess must be confirmed.
import { draftFrom, piecesOf, restate, type Drafted, type Filled } from "../../course/pasted.js";
import { topics } from "../../course/topics.js";
import { inBrief } from "../../document/brief.js";
import { toHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { abridged } from "../../document/show.js";
import { capitalised } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { button, div, element, quietButton } from "../../page/dom.js";
import { startPlay } from "../../page/play.js";
import { wordings } from "../../prose/questions/drafts.js";
import { answerTo, type Topic } from "../../topics/topic.js";
import { keepButtons, type BriefSwitch } from "../keep/buttons.js";
import { readAddress, writeAddress } from "./address.js";
import { QuestionForm, textBox, titleOf } from "./form.js";
import { OwnAnswer } from "./own-answer.js";
import { actions, ReadingPanel } from "./reading.js";
import { storageWarning } from "./saved.js";
import { Sheet } from "./sheet.js";

type Question = Required<Filled>;
type Action = (question: Question) => void;

const millisecondsOfQuiet = 300;

/** What the pasted text gave, if there is one. */
let drafted: Drafted | undefined;
let isConfirmed = false;
/** What was asked for before the question was settled. */
let waiting: Action | undefined;
/** A topic that was chosen for a paste still to come. */
let chosenFirst: Topic | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const [pasteLabel, paste] = textBox("nb-question", "Question");
const form = new QuestionForm({ topic: topicChosen, edit: () => changed(true) });
const reading = new ReadingPanel((topic) => {
  const action = waiting;
  topicChosen(topic);
  act(action);
});
const own = new OwnAnswer(() => act(mark));
const sheet = new Sheet();
const brief: BriefSwitch = { isOn: false, redraw: () => {} };
const shown = element("section", {
  class: "nb-shown",
  tabindex: "-1",
  "aria-label": "The answer",
  hidden: "",
});
const [addOwn, ownAdded] = sheetButton(true);

const examples = topics.flatMap((topic) => {
  const text = wordings[topic.name]?.example;
  return text ? quietButton(titleOf(topic), () => ((paste.value = text), pasted())) : [];
});
own.root.append(
  actions(
    button("Mark it", () => act(mark), "nb-main"),
    addOwn,
    ownAdded,
  ),
);
document.querySelector(".nb-asking")!.after(
  div(
    "nb-ask nb-control",
    ...[pasteLabel, paste, element("p", { class: "nb-examples" }, "Try an example:", ...examples)],
    ...[form.root, reading.root],
    actions(
      button("Show the answer", () => act(show), "nb-main"),
      button("Mark mine first", () => act(openOwn)),
    ),
    ...[own.root, storageWarning],
  ),
  ...[own.marking, shown, sheet.root],
);

paste.addEventListener("input", pasted);
own.box.addEventListener("input", () => ownAdded.replaceChildren());
for (const [part, action] of [
  [paste, show],
  [form.root, show],
  [own.box, mark],
] as [HTMLElement, Action][]) {
  part.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) act(action);
  });
}
addEventListener("hashchange", followAddress);
followAddress();

function followAddress(): void {
  const shared = readAddress();
  const topic = topics.find(({ name }) => name === shared.topic);
  paste.value = shared.pasted ?? "";
  drafted = paste.value.trim() ? draftFrom(paste.value, topic) : undefined;
  const base =
    shared.input === undefined && drafted
      ? drafted
      : { topic, input: shared.input ?? "", options: {} };
  form.fill({ ...base, options: { ...base.options, ...shared.options } });
  brief.isOn = !!shared.isBrief;
  changed(false);
  if (drafted || shared.input) act(shared.isShown ? show : undefined);
}

/** A new text starts from the defaults. */
function pasted(): void {
  drafted = paste.value.trim() ? draftFrom(paste.value) : undefined;
  const isOpen = drafted && !drafted.uncovered && (drafted.isBare || !drafted.topic);
  if (isOpen && chosenFirst) drafted = draftFrom(paste.value, chosenFirst);
  form.fill(drafted ?? { topic: chosenFirst, input: "", options: {} });
  changed(false);
}

/** Values that were typed into the form are kept. One topic's options mean nothing to another. */
function topicChosen(topic?: Topic): void {
  const { input } = form.filled;
  const isTyped = input !== (drafted?.input.trim() ?? "");
  chosenFirst = drafted || input ? undefined : topic;
  if (drafted && topic) drafted = draftFrom(paste.value, topic);
  form.fill(drafted && topic && !isTyped ? drafted : { topic, input, options: {} });
  changed(false);
}

/** What is on the page must never belong to an earlier question. */
function changed(isEdit: boolean): void {
  const { topic, input, options } = form.filled;
  [isConfirmed, waiting] = [false, undefined];
  if (isEdit) chosenFirst = undefined;
  reading.clear();
  for (const part of [shown, ownAdded]) part.replaceChildren();
  shown.hidden = true;
  own.withdraw();
  own.turnTo(JSON.stringify([topic?.name, input, options]), isEdit);
  clearTimeout(timer);
  timer = setTimeout(() => attempt(), millisecondsOfQuiet);
}

/** Does it now if the question is settled. If not, the panel says what it waits for. */
function act(action?: Action): void {
  [waiting, chosenFirst] = [action, undefined];
  if (!drafted && !form.filled.topic && !form.filled.input) {
    reading.say("Paste a question first, fill in the form, or try an example.");
    return paste.focus();
  }
  if (!attempt(action)) reading.point();
}

function attempt(action?: Action): boolean {
  clearTimeout(timer);
  let question: Question | undefined;
  try {
    question = settled();
    if (question) {
      own.prepare(question);
      action?.(question);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    question = undefined;
    reading.refuse(
      `This is not yet a question on ${titleOf(form.filled.topic!)}.`,
      capitalised(error.message),
    );
  }
  if (!updateAddress()) reading.add("It is too long to go in the address.");
  return !!question;
}

/** The question, if the form holds one that needs no more from the learner. */
function settled(): Question | undefined {
  const { topic, input, options } = form.filled;
  if (!topic) return void askForTopic(input);
  const isGuess = !!drafted && !drafted.isBare;
  if (!input) {
    const found = isGuess ? "No values were taken from your text. " : "";
    return void reading.say(`${found}Fill in the values for ${titleOf(topic)}.`);
  }
  const { sentence, notes, isExact } = restate({ topic, input, options });
  reading.say(`Read as: ${titleOf(topic)}`, sentence, ...notes);
  if (isConfirmed || (isExact && !isGuess)) return { topic, input, options };
  if (drafted?.uncovered) reading.add(`That may not be covered. ${drafted.uncovered}`);
  if (isGuess) reading.quote(piecesOf(paste.value, drafted!));
  reading.askToConfirm(() => {
    isConfirmed = true;
    const action = waiting;
    act(action);
    if (!action) reading.root.nextElementSibling!.querySelector("button")!.focus();
  });
}

function askForTopic(input: string): void {
  if (drafted?.uncovered)
    return reading.notCovered("This question is not covered.", drafted.uncovered);
  if (drafted && !drafted.isBare && drafted.candidates.length === 0) {
    const advice = "It names no topic that we know. If it is on one of these, choose that.";
    return reading.notCovered("This question does not seem to be covered.", advice);
  }
  if (!drafted && !input) return;
  reading.say("Which topic is it?");
  reading.offer(drafted && drafted.candidates.length > 1 ? drafted.candidates : topics);
}

/** Wording that was confirmed has done its work, so the address then holds only the form. */
function updateAddress(): boolean {
  const { topic, input, options } = form.filled;
  const text = isConfirmed && !drafted?.isBare ? "" : paste.value;
  const [isShown, typed] = [!shown.hidden, input === text ? undefined : input];
  const isBrief = isShown && brief.isOn;
  return writeAddress({
    pasted: text,
    topic: topic?.name,
    input: typed,
    options,
    isShown,
    isBrief,
  });
}

function show({ topic, input, options }: Question): void {
  const answer = abridged(answerTo(topic, input, options)) as Answer;
  const body = div("nb-prose wb-answer");
  const draw = (): void => {
    body.innerHTML = toHtml(brief.isOn ? inBrief(answer) : answer, 2);
    startPlay(body);
  };
  brief.redraw = () => (draw(), updateAddress());
  const buttons = keepButtons(() => answer, "Download", brief);
  const [add, added] = sheetButton(false);
  buttons.prepend(added, add);
  shown.replaceChildren(buttons, body);
  shown.hidden = false;
  draw();
  shown.focus({ preventScroll: true });
  (own.root.hidden ? reading.root : shown).scrollIntoView();
}

function openOwn(): void {
  own.root.hidden = false;
  own.box.focus();
}

function mark(question: Question): void {
  own.mark(question);
  const reveal = button("See it worked out", () => act(show));
  own.marking.append(element("p", { class: "nb-control" }, reveal));
  own.marking.scrollIntoView({ block: "nearest" });
}

/** The button, and the place where it says what it did. */
function sheetButton(isOwn: boolean): HTMLElement[] {
  const status = element("span", { class: "nb-kept", role: "status" });
  const add: Action = (question) => {
    const item = { ...question, topic: question.topic.name, statement: restate(question).parts };
    if (isOwn && !own.box.value.trim()) status.textContent = "Write your answer first.";
    else status.textContent = sheet.add(isOwn ? { ...item, own: own.box.value } : item);
  };
  return [button("Add to my sheet", () => act(add)), status];
}
