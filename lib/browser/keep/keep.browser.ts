// Gives each written answer in a notebook's page its buttons.
import { hasBrief, inBrief } from "../../document/brief.js";
import { unpackAnswer } from "../../document/carried.js";
import { NO_HEADINGS, toHtml } from "../../document/html.js";
import type { Answer } from "../../document/model.js";
import { bringToLife } from "../../page/play.js";
import { keepButtons, type BriefSwitch } from "./buttons.js";

bringToLife(".wb-answer[data-answer]", (shown) => {
  const answer = (): Answer => unpackAnswer(shown.dataset.answer!);
  // The whole answer's own nodes are kept, since its steppers are alive.
  let whole: Node[] = [];
  const brief: BriefSwitch = {
    isOn: false,
    redraw() {
      const onShow = [...shown.childNodes].filter((node) => node !== buttons);
      for (const node of onShow) node.remove();
      if (!brief.isOn) return buttons.after(...whole);
      whole = onShow;
      buttons.insertAdjacentHTML("afterend", toHtml(inBrief(answer()), NO_HEADINGS));
    },
  };
  // The page's own menu is the one called Download.
  const buttons = keepButtons(answer, "Save as", canBeBrief(answer) ? brief : undefined);
  shown.prepend(buttons);
});

/** One that cannot be unpacked says why when a button is pressed. */
function canBeBrief(answer: () => Answer): boolean {
  try {
    return hasBrief(answer());
  } catch {
    return false;
  }
}
