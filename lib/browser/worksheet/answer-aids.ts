import type { Result } from "../../marking/result.js";
import { asTyped, button, element, folded } from "../../page/dom.js";
import { withNotes } from "../../trace/asides.js";
import type { Form } from "../../trace/trace.js";
import { editors } from "./editors.js";
import { WorksheetView } from "./worksheet.js";

export interface AnswerActions {
  write(text: string): void;
  check(): void;
}

/** What a page puts beside a written answer's text box: a worksheet, and a draft to confirm. */
export class AnswerAids {
  /** It goes above the text box. */
  readonly worksheet: HTMLDetailsElement;
  /** It goes above the mark. */
  readonly draft = element("div", { class: "nb-draft nb-control", tabindex: "-1" });
  private readonly form?: Form;
  private readonly sheet?: WorksheetView;
  /** The answer that the draft on show stands for, and whether the learner has changed that draft. */
  private drafted?: { written: string; isCorrected: boolean };

  constructor(
    form: Form | undefined,
    private readonly actions: AnswerActions,
  ) {
    this.form = form?.columns.every(({ shape }) => Object.hasOwn(editors, shape))
      ? form
      : undefined;
    this.sheet = this.form && new WorksheetView(this.form, actions.write);
    this.worksheet = folded("Fill in a worksheet", this.sheet?.root, "nb-sheet-fold nb-control");
  }

  /** `result` is the mark of this very text, if it has one. */
  show(written: string, result?: Result): void {
    const { drafted } = this;
    const isKept = drafted?.written === written && !(drafted.isCorrected && result);
    if (!isKept) {
      this.drafted = result?.draft ? { written, isCorrected: false } : undefined;
      this.draft.replaceChildren(...(result?.draft ? this.offer(result.draft, written) : []));
    }
    this.worksheet.hidden = !this.sheet || !!this.drafted;
    this.sheet?.show(written);
  }

  /** The answer is left alone until the learner corrects the draft or confirms it. */
  private offer(draft: string, ownWords: string): HTMLElement[] {
    let text = draft;
    const adopt = (corrected: string): void => {
      text = corrected;
      this.drafted = { written: withNotes(text, ownWords), isCorrected: true };
      this.actions.write(this.drafted.written);
    };
    const confirm = (): void => {
      this.draft.focus({ preventScroll: true });
      adopt(text);
      this.actions.check();
    };
    const sheet = this.form && new WorksheetView(this.form, adopt);
    return [
      element(
        "p",
        {},
        "Your answer was read as this. Correct it here if it is not what you meant.",
      ),
      sheet?.show(draft) ? sheet.root : draftBox(draft, adopt),
      element(
        "p",
        {},
        button("Yes, that is my answer", confirm, "nb-check"),
        element("small", {}, "Your own words are kept under it, as notes."),
      ),
    ];
  }
}

function draftBox(draft: string, change: (text: string) => void): HTMLElement {
  const rows = `${Math.min(20, draft.split("\n").length + 1)}`;
  const box = element("textarea", { "aria-label": "The draft", rows, ...asTyped });
  box.value = draft;
  box.addEventListener("input", () => change(box.value));
  return box;
}
