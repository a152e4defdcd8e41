// A question as a form, made from any topic's manifest.
import type { Filled } from "../../course/pasted.js";
import { topics } from "../../course/topics.js";
import { capitalised } from "../../document/wording.js";
import { asTyped, div, element } from "../../page/dom.js";
import { ON, type Topic, type TopicOption } from "../../topics/topic.js";

const DEFAULT = / ?\(default: (.*)\)$/;

export function textBox(id: string, label: string): [HTMLLabelElement, HTMLTextAreaElement] {
  return [
    element("label", { for: id, class: "nb-field" }, label),
    element("textarea", { id, rows: "4", ...asTyped }),
  ];
}

export function titleOf({ name, title }: Topic): string {
  return title ?? name;
}

export class QuestionForm {
  readonly root: HTMLElement;
  private readonly topic = element(
    "select",
    { id: "nb-topic" },
    element("option", { value: "" }, "Choose a topic"),
    ...topics.map((topic) => element("option", { value: topic.name }, titleOf(topic))),
  );
  private readonly values: HTMLTextAreaElement;
  private readonly about = element("small", { id: "nb-values-about" });
  private readonly fields = div("nb-options");

  constructor(on: { topic(chosen?: Topic): void; edit(): void }) {
    const [label, values] = textBox("nb-values", "Values");
    this.values = values;
    values.rows = 2;
    values.setAttribute("aria-describedby", this.about.id);
    this.root = element(
      "fieldset",
      { class: "nb-form" },
      element("legend", {}, "What will be answered"),
      element("label", { for: "nb-topic", class: "nb-field" }, "Topic"),
      ...[this.topic, label, values, this.about, this.fields],
    );
    this.root.addEventListener("input", ({ target }) =>
      target === this.topic ? on.topic(this.filled.topic) : on.edit(),
    );
  }

  /** An option that is left at its default is not given. */
  get filled(): Filled {
    const given = [...this.fields.querySelectorAll<HTMLInputElement>("[name]")]
      .map(({ name, type, checked, value }) => [
        name,
        type === "checkbox" ? (checked ? ON : "") : value.trim(),
      ])
      .filter(([, value]) => value !== "");
    const topic = topics.find(({ name }) => name === this.topic.value);
    return { topic, input: this.values.value.trim(), options: Object.fromEntries(given) };
  }

  fill({ topic, input, options }: Filled): void {
    this.topic.value = topic?.name ?? "";
    this.values.value = input;
    const example = topic?.input.example.replace(/^"([^"]*)".*|^(\S+) --.*/, "$1$2");
    this.about.textContent = topic ? `${hintFrom(topic.input.description)}, as in ${example}` : "";
    this.fields.replaceChildren(
      ...(topic?.options ?? []).map((one) => fieldFor(one, options[one.name])),
    );
  }

  focus(): void {
    (this.topic.value ? this.values : this.topic).focus();
  }
}

function hintFrom(description: string): string {
  return capitalised(description.replace(DEFAULT, "").replace(/--(?=[a-z])/g, ""));
}

function fieldFor(option: TopicOption, given = ""): HTMLElement {
  const { name, value, description } = option;
  const id = `nb-option-${name}`;
  const control = controlFor(option, given);
  Object.assign(control, { id, name });
  control.setAttribute("aria-describedby", `${id}-about`);
  const label = element(
    "label",
    { for: id, class: "nb-field" },
    capitalised(name.replaceAll("-", " ")),
  );
  const about = element(
    "small",
    { id: `${id}-about` },
    option.choices ? "" : hintFrom(description),
  );
  if (!value) label.prepend(control);
  return element("div", {}, label, value && control, about);
}

function controlFor({ value, description, choices }: TopicOption, given: string): HTMLElement {
  if (!value) return element("input", { type: "checkbox", ...(given === ON && { checked: "" }) });
  const usual = DEFAULT.exec(description)?.[1];
  const words = value.includes("|") ? value.split("|").map((word) => [word, word]) : undefined;
  const known: Record<string, string> | undefined = choices ?? (words && Object.fromEntries(words));
  if (!known) {
    const placeholder = usual ? `Default: ${usual}` : "Not set";
    return element("input", { type: "text", value: given, placeholder, ...asTyped });
  }
  // A value from an address may be in no list. The topic then says what is wrong with it.
  const all = { ...(given && { [given]: given }), ...known };
  const item = (value: string, text: string): HTMLElement =>
    element("option", { value, ...(value === given && { selected: "" }) }, hintFrom(text));
  return element(
    "select",
    {},
    item("", usual ? `${known[usual] ?? usual} (default)` : "not set"),
    ...Object.entries(all).flatMap(([value, text]) => (value === usual ? [] : item(value, text))),
  );
}
