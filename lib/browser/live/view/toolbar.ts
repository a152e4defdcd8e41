import { counted } from "../../../document/wording.js";
import { button, element, enable, group, placeNearTop, quietButton } from "../../../page/dom.js";
import { menu } from "../../../page/menu.js";
import type { LivePage } from "../live-page.js";
import { opener } from "./opener.js";

/** The page's own buttons, which stay in view, and what the page has to say. */
export class Toolbar {
  readonly learner = element("input", { type: "text", autocomplete: "name", maxlength: "200" });
  private readonly notice = element("div", { class: "nb-notice", role: "status" });
  private readonly stop: HTMLElement;
  private readonly status = element("span", { class: "nb-status", role: "status" });
  private readonly score = element("span", { class: "nb-score" });
  private readonly warning = element("p", { class: "nb-warning", role: "alert" });
  private readonly spoken = element("span", { class: "nb-unseen", "aria-live": "polite" });

  constructor(page: LivePage) {
    this.stop = button("Stop", () => page.runner.stop(), "nb-stop");
    const bar = group(
      "Notebook",
      "nb-toolbar nb-control",
      button("Run all", () => void page.runAll()),
      this.stop,
      button("Reset", () => page.reset()),
      element("span", { class: "nb-news" }, this.status, this.score),
      ...opener((file) => void page.files.open(file)),
      downloads(page, this.learner),
      this.warning,
      this.notice,
      this.spoken,
    );
    const help = element(
      "p",
      { class: "nb-help nb-control" },
      "Click a cell's code to edit it. Shift+Enter runs it. This page does not check types as the kernel does.",
    );
    placeNearTop(bar, help);
    this.setBusy(false);
  }

  setBusy(isBusy: boolean): void {
    enable(this.stop, isBusy);
  }

  setScore(passed: number, total: number): void {
    this.score.textContent = total > 0 ? `${passed} of ${counted(total, "exercise")} passed` : "";
  }

  /** The status takes the score's place until it is cleared. */
  say(...parts: (Node | string)[]): void {
    this.status.replaceChildren(...parts);
  }

  /** For a screen reader, which would not notice an output change. */
  speak(text: string): void {
    this.spoken.textContent = text;
  }

  /** Says something that stays until it is dismissed. */
  tell(text: string, ...choices: [label: string, action: () => void][]): void {
    const buttons = (choices.length > 0 ? choices : [["OK", () => {}] as const]).map(
      ([label, action]) => quietButton(label, () => (this.dismiss(), action())),
    );
    this.notice.replaceChildren(element("span", {}, text), ...buttons);
  }

  dismiss(): void {
    if (this.notice.contains(document.activeElement)) this.stop.focus();
    this.notice.replaceChildren();
  }

  warn(problem = ""): void {
    if (this.warning.textContent !== problem) this.warning.textContent = problem;
  }
}

function downloads(page: LivePage, learner: Element): HTMLElement {
  const made = menu("Download", [
    {
      label: "Notebook (.ipynb)",
      detail: "Your work, to open here or in JupyterLab",
      action: () => page.files.downloadNotebook(),
    },
    {
      label: "My answers",
      detail: "Only the questions and your answers, to print or hand in",
      action: () => page.files.downloadAnswers(),
    },
    {
      label: "Hand-in (.html)",
      detail: "Your work, marked afresh, without solutions",
      action: () => void page.files.downloadHandIn(),
    },
  ]);
  const label = element("label", {}, "Your name, for the download (optional)", learner);
  made.lastElementChild!.append(label);
  return made;
}
