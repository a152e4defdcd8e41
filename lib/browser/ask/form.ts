import type { Asked } from "../../course/pasted.js";
import { topics } from "../../course/topics.js";
import { asTyped, button, element } from "../../page/dom.js";
import { wordings } from "../../prose/questions/drafts.js";
import { ON, type Topic, type TopicOption } from "../../topics/topic.js";

export function textBox(id: string, label: string): [HTMLLabelElement, HTMLTextAreaElement] {
  return [
    element("label", { for: id, class: "nb-field" }, label),
    element("textarea", { id, rows: "4", ...asTyped }),
  ];
}

/** The question, its topic and that topic's options. */
export class QuestionForm {
  readonly root: HTMLElement;
  readonly text: HTMLTextAreaElement;
  private readonly topic = element(
    "select",
    { id: "nb-topic" },
    element("option", { value: "" }, "Pick for me"),
    ...topics.map(({ name, title }) => element("option", { value: name }, title ?? name)),
  );
  private readonly fields = element("div", { class: "nb-options" });
  private readonly more = element(
    "details",
    { hidden: "" },
    element("summary", {}, "Options"),
    this.fields,
  );
  private optionsOf?: Topic;

  constructor(onChange: () => void) {
    const [label, text] = textBox("nb-question", "Question");
    this.text = text;
    const examples = topics.flatMap(({ name, title = name }) => {
      const text = wordings[name]?.example;
      const tryIt = (): void => (this.fill({ text: text!, options: {} }), onChange());
      return text ? [button(title, tryIt, "nb-quiet")] : [];
    });
    this.root = element(
      "div",
      {},
      label,
      text,
      element("p", { class: "nb-examples" }, "Try an example:", ...examples),
      element(
        "p",
        { class: "nb-topic" },
        element("label", { for: "nb-topic" }, "Topic"),
        this.topic,
      ),
      this.more,
    );
    this.root.addEventListener("input", onChange);
  }

  get asked(): Asked {
    const given = [...this.fields.querySelectorAll("input")]
      .map(({ name, type, checked, value }) => [
        name,
        type === "checkbox" ? (checked ? ON : "") : value.trim(),
      ])
      .filter(([, value]) => value !== "");
    return {
      text: this.text.value,
      topic: this.topic.value || undefined,
      options: Object.fromEntries(given),
    };
  }

  fill({ text, topic = "", options }: Asked, readAs?: Topic): void {
    this.text.value = text;
    this.topic.value = topics.some(({ name }) => name === topic) ? topic : "";
    this.optionsOf = undefined;
    this.offer(readAs, options);
    this.more.open = Object.keys(this.asked.options).length > 0;
  }

  /** One topic's options mean nothing to another, so they go when it does. */
  offer(topic: Topic | undefined, values: Asked["options"] = {}): void {
    if (topic && topic === this.optionsOf) return;
    this.optionsOf = topic;
    const options = topic?.options ?? [];
    this.fields.replaceChildren(...options.map((option) => fieldFor(option, values[option.name])));
    this.more.hidden = options.length === 0;
  }
}

function fieldFor({ name, value, description }: TopicOption, given = ""): HTMLElement {
  const input = element("input", { name, type: value ? "text" : "checkbox", ...asTyped });
  if (value) input.value = given;
  else input.checked = given === ON;
  return element(
    "label",
    {},
    element("b", {}, name.replaceAll("-", " ")),
    input,
    element("small", {}, description),
  );
}
