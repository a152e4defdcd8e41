// Gives each written answer in a notebook's page its buttons.
import { unpackAnswer } from "../../document/carried.js";
import { bringToLife } from "../../page/play.js";
import { keepButtons } from "./buttons.js";

bringToLife(".wb-answer[data-answer]", (shown) => {
  // The page's own menu is the one called Download.
  shown.prepend(keepButtons(() => unpackAnswer(shown.dataset.answer!), "Save as"));
});
