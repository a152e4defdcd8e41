import { kindNamed } from "../../../course/kinds.js";
import type { Paper } from "../../../course/paper.js";
import { topics } from "../../../course/topics.js";
import { button, div, element, folded, group, quietButton } from "../../../page/dom.js";

/** A tick for each topic, so that a paper can follow the exam that its reader will sit. */
export class TopicChooser {
  readonly root: HTMLElement;
  private readonly ticks = topics.map(({ name }) =>
    element("input", { type: "checkbox", value: name }),
  );
  private readonly problem = element("span", { role: "status" });
  private shown?: string;

  constructor(choose: (topics: string[]) => void) {
    const labels = topics.map(({ name, title }, i) =>
      element("label", {}, this.ticks[i], ` ${title ?? name}`),
    );
    const tickAll = (checked: boolean) => (): void =>
      this.ticks.forEach((tick) => (tick.checked = checked));
    const set = button("Set a paper on these", () => {
      const chosen = this.ticks.filter(({ checked }) => checked).map(({ value }) => value);
      this.problem.textContent = chosen.length > 0 ? "" : "Tick at least one topic.";
      if (chosen.length > 0) choose(chosen);
    });
    const quiet = [quietButton("All", tickAll(true)), quietButton("None", tickAll(false))];
    const bar = div("nb-paper-bar", set, ...quiet, this.problem);
    const inside = element("div", {}, group("Topics", "nb-topic-ticks", ...labels), bar);
    this.root = folded("Choose the topics", inside, "nb-control");
  }

  /** A lesson's own paper, and a homework, keep to their topics. */
  show({ rows, topics: chosen, homework }: Paper): void {
    const asked = rows.map(({ kind }) => kindNamed(kind).topic);
    const lessons = new Set(asked.map(({ revision }) => revision?.notebook));
    this.root.hidden = !!homework || (!chosen && lessons.size < 2);
    const names = chosen ?? asked.map(({ name }) => name);
    if (this.shown === String(names)) return;
    this.shown = String(names);
    for (const tick of this.ticks) tick.checked = names.includes(tick.value);
  }
}
