// My sheet: its name line and labels to edit, and the page as it will be handed in.
import { mySheet, type SheetItem } from "../../course/my-sheet.js";
import { topics } from "../../course/topics.js";
import { inBrief } from "../../document/brief.js";
import { toHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { div, element, quietButton } from "../../page/dom.js";
import { keepButtons, type BriefSwitch } from "../keep/buttons.js";
import { addressOf } from "./address.js";
import { allSaved, save, whenAnotherTabSaves } from "./saved.js";

/** Each item is saved alone, so that two tabs never undo each other's additions. */
interface Placed extends SheetItem {
  id: string;
  place: number;
}

const [ITEM, SETTINGS] = ["sheet item ", "sheet"];

export class Sheet {
  readonly root = element("section", { class: "nb-my-sheet", "aria-label": "My sheet" });
  private readonly name = element("input", { id: "nb-name", type: "text", autocomplete: "name" });
  private readonly list = element("ol");
  private readonly undo = element("p", { role: "status" });
  private readonly paper = div("nb-sheet-page nb-prose wb-answer");
  private readonly brief: BriefSwitch = {
    isOn: allSaved().get(SETTINGS)?.isBrief !== false,
    redraw: () => this.settingsChanged(),
  };
  private readonly buttons = keepButtons(() => this.whole(), "Download", this.brief);

  constructor() {
    const editor = div(
      "nb-ask nb-control",
      element("h2", {}, "My sheet"),
      element("label", { for: "nb-name", class: "nb-field" }, "Name"),
      ...[this.name, this.list, this.undo],
    );
    this.root.append(editor, this.paper);
    this.name.addEventListener("input", () => this.settingsChanged());
    whenAnotherTabSaves((id) => id.startsWith(SETTINGS) && this.draw());
    this.draw();
  }

  /** Says what it did. A question has one answer of theirs, and one of ours. */
  add(added: Omit<SheetItem, "label">): string {
    const items = itemsSaved();
    const whose = added.own === undefined ? "ours" : "own";
    const id = ITEM + JSON.stringify([added.topic, added.input, added.options, whose]);
    const old = items.find((item) => item.id === id);
    const numbers = items.map(({ label }) => Number(/^Q(\d{1,4})$/.exec(label)?.[1] ?? 0));
    const { label, place } = old ?? {
      label: `Q${Math.max(items.length, ...numbers) + 1}`,
      place: (items.at(-1)?.place ?? 0) + 1,
    };
    save(id, { ...added, label, place });
    this.draw();
    if (old) this.offerUndo(`${label} was replaced.`, old);
    const what = whose === "own" ? "your own answer" : "the workbook's answer";
    return `${label} on your sheet, below, ${old ? "now has" : "has"} ${what}.`;
  }

  private whole(): Answer {
    return mySheet(this.name.value, itemsSaved());
  }

  private settingsChanged(): void {
    save(SETTINGS, { name: this.name.value, isBrief: this.brief.isOn });
    this.drawPaper();
  }

  private draw(): void {
    const items = itemsSaved();
    this.root.hidden = items.length === 0;
    if (this.root.hidden) this.buttons.remove();
    else this.paper.before(this.buttons);
    this.name.value = String(allSaved().get(SETTINGS)?.name ?? "");
    this.undo.replaceChildren();
    this.list.replaceChildren(...items.map((item, i) => this.rowFor(item, i, items[i - 1])));
    this.drawPaper();
  }

  private drawPaper(): void {
    const answer = this.brief.isOn ? inBrief(this.whole()) : this.whole();
    this.paper.innerHTML = toHtml(answer, 3);
  }

  private rowFor(item: Placed, index: number, above?: Placed): HTMLElement {
    const label = element("input", {
      type: "text",
      value: item.label,
      "aria-label": `Label ${index + 1}`,
    });
    label.addEventListener("input", () => {
      save(item.id, Object.assign(item, { label: label.value }));
      this.drawPaper();
    });
    const title = topics.find(({ name }) => name === item.topic)?.title ?? item.topic;
    const whose = item.own === undefined ? "the workbook's answer" : "your own answer";
    const moveUp = (): void => {
      save(item.id, { ...item, place: above!.place });
      save(above!.id, { ...above, place: item.place });
      this.draw();
      this.list.querySelectorAll("input")[index - 1].focus();
    };
    const remove = (): void => {
      save(item.id);
      this.draw();
      this.offerUndo(`${item.label} was removed.`, item);
      this.undo.querySelector("button")!.focus();
    };
    return element(
      "li",
      {},
      label,
      element("span", {}, element("a", { href: addressOf(item) }, title), `, with ${whose}`),
      above && quietButton("Move up", moveUp),
      quietButton("Remove", remove),
    );
  }

  private offerUndo(news: string, old: Placed): void {
    this.root.hidden = false;
    this.undo.append(
      `${news} `,
      quietButton("Undo", () => (save(old.id, old), this.draw())),
    );
  }
}

function itemsSaved(): Placed[] {
  return [...allSaved()]
    .filter(
      ([id, { statement, label }]) =>
        id.startsWith(ITEM) && Array.isArray(statement) && typeof label === "string",
    )
    .map(([id, value]) => ({ ...value, id }) as Placed)
    .sort((a, b) => a.place - b.place);
}
