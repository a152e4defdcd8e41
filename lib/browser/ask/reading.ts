// The panel that says how the form was understood, and asks whether that is the question.
import { topics } from "../../course/topics.js";
import { button, element } from "../../page/dom.js";
import type { Topic } from "../../topics/topic.js";
import { titleOf } from "./form.js";

const line = (...parts: (Node | string)[]): HTMLElement => element("p", {}, ...parts);

/** A row of buttons. */
export const actions = (...parts: Node[]): HTMLElement =>
  element("p", { class: "nb-actions" }, ...parts);

export class ReadingPanel {
  readonly root = element("div", { class: "nb-reading", role: "status" });

  constructor(private readonly choose: (topic: Topic) => void) {}

  clear(): void {
    this.root.classList.remove("nb-refused");
    this.root.replaceChildren();
  }

  say(first: string, ...rest: string[]): void {
    this.clear();
    this.root.append(line(element("b", {}, first)));
    this.add(...rest);
  }

  add(...lines: string[]): void {
    this.root.append(...lines.map((text) => line(text)));
  }

  refuse(first: string, ...rest: string[]): void {
    this.say(first, ...rest);
    this.root.classList.add("nb-refused");
  }

  offer(candidates: readonly Topic[]): void {
    const isAll = candidates === topics;
    const choices = candidates.map((topic) =>
      button(titleOf(topic), () => this.choose(topic), isAll ? "nb-quiet" : ""),
    );
    this.root.append(element("p", { class: isAll ? "nb-examples" : "nb-actions" }, ...choices));
  }

  notCovered(first: string, cause: string): void {
    this.refuse(
      first,
      cause,
      "These topics are covered, with the rules that each one's form shows:",
    );
    this.offer(topics);
  }

  /** Runs of unused words are marked as one. */
  quote(pieces: [text: string, isUsed: boolean][]): void {
    const quote = element("p", { class: "nb-pasted", tabindex: "0" });
    let open: HTMLElement | undefined;
    for (const [i, [text, isUsed]] of pieces.entries()) {
      const joins = !text.trim() && pieces[i + 1]?.[1] === false;
      if (isUsed && !joins) open = undefined;
      else if (!isUsed && !open) open = quote.appendChild(element("mark"));
      (open ?? quote).append(text);
    }
    const hasMarks = pieces.some(([, isUsed]) => !isUsed);
    const advice =
      "The marked parts of your text were not used. If one sets a rule, put that in the form.";
    if (hasMarks) this.root.append(line(advice), quote);
  }

  askToConfirm(onYes: () => void): void {
    const onNo = (): void => {
      no.remove();
      this.add(
        "Correct the form above. If no field can say what your question asks, it is not covered. " +
          "These topics are:",
      );
      this.offer(topics);
    };
    const no = button("No, mine differs", onNo);
    const yes = button("Yes, this is my question", onYes, "nb-main");
    this.root.append(actions(yes, no));
  }

  /** Goes to what the panel waits for, if it waits. */
  point(): void {
    this.root.querySelector("button")?.focus({ preventScroll: true });
    this.root.scrollIntoView({ block: "nearest" });
  }
}
