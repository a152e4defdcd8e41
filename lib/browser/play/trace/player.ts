import type { Recording } from "../../../marking/steps/recording.js";
import { viewOf } from "../../../marking/steps/replay.js";
import { div, element } from "../../../page/dom.js";
import { callTreePane } from "./call-tree.js";
import { codePane } from "./code.js";
import { controlsPane } from "./controls.js";
import type { Pane } from "./pane.js";
import { picturePane } from "./picture.js";
import { printedPane, stackPane } from "./stack.js";

/** Plays one recording, from the step given. */
export function player(recording: Recording, first: number): HTMLElement {
  const { steps, fault, ending } = recording;
  let at = 0;
  const goTo = (index: number): void => {
    at = Math.min(Math.max(index, 0), steps.length - 1);
    const view = viewOf(recording, at);
    for (const pane of panes) pane?.show(view, at);
    root.classList.toggle("nb-at-fault", at === fault?.step);
  };

  const controls = controlsPane(recording, goTo);
  const [code, tree] = [codePane(recording, goTo), callTreePane(recording, goTo)];
  const [picture, stack, printed] = [picturePane(recording), stackPane(), printedPane(recording)];
  const panes = [controls, code, picture, stack, printed, tree];
  const root = div(
    "nb-trace-player",
    controls.root,
    controls.status,
    div("nb-trace-panes", column(code, printed), column(picture, stack)),
    fault ? element("p", { class: "nb-trace-fault" }, fault.message) : "",
    tree?.root,
    ending && ending !== fault?.message ? element("p", { class: "nb-trace-note" }, ending) : "",
  );
  root.addEventListener("keydown", controls.onKey);
  goTo(first);
  // Nothing can be scrolled to before it is in the page.
  queueMicrotask(() => goTo(at));
  return root;
}

function column(...panes: (Pane | undefined)[]): HTMLElement {
  return element("div", {}, ...panes.map((pane) => pane?.root));
}
