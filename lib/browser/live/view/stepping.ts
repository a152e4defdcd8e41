import { isUnsettled, recordIn } from "../../../marking/result.js";
import type { Output } from "../../../notebook/types.js";
import { button, div, element } from "../../../page/dom.js";
import { startPlay } from "../../../page/play.js";
import type { LiveCell } from "../cell.js";
import { rendererPack } from "../packs.js";

const CHANGED =
  "You have changed the code since. Press Step through again to see the new code run.";

/**
 * Offers to step through a cell, and its failed check. Returns the button for the cell's bar.
 * `record` runs the cell apart from its outputs and marks, and gives nothing if it was stopped.
 */
export function addStepping(
  cell: LiveCell,
  root: HTMLElement,
  record: () => Promise<Output[]>,
): HTMLElement {
  const inBar = button("Step through", () => void open(false));
  const toFault = button("Go to where it went wrong", () => void open(true), "nb-to-fault");
  const fromStart = button("Step through", () => void open(false));
  const offer = div("nb-step-offer nb-control", fromStart, toFault);
  const note = element("span", { role: "status" });
  const foot = div("nb-step-offer nb-control", button("Close", close), note);
  const area = element("div");
  const panel = element("div", { class: "nb-stepping nb-control", hidden: "" }, area, foot);
  let recorded: string | undefined;
  let requests = 0;

  async function open(isAtFault: boolean): Promise<void> {
    const request = ++requests;
    [recorded, panel.hidden, note.textContent] = [undefined, false, "Recording…"];
    area.replaceChildren();
    const [{ source }, focused] = [cell, document.activeElement];
    const outputs = await record();
    if (request !== requests) return;
    if (outputs.length === 0) return close();
    recorded = source;
    area.toggleAttribute("data-at-fault", isAtFault);
    area.innerHTML = outputs.map(rendererPack().render).join("");
    startPlay(area);
    const hasMovedOn = document.activeElement !== focused;
    update();
    if (hasMovedOn) return;
    area
      .querySelector<HTMLElement>(".nb-trace-moves > :nth-child(2)")
      ?.focus({ preventScroll: true });
    area.scrollIntoView({ block: "nearest" });
  }

  function close(): void {
    if (panel.contains(document.activeElement)) inBar.focus();
    requests++;
    [recorded, panel.hidden] = [undefined, true];
    area.replaceChildren();
    update();
  }

  function update(): void {
    const failures = cell.outputs
      .map(recordIn)
      .filter((result) => result?.verdict === "wrong" && !isUnsettled(result));
    const hasCode = /=>|\b(function|class)\b/.test(cell.source);
    const isCurrent = cell.outputsOf === cell.source;
    offer.hidden = failures.length === 0 || !hasCode || !isCurrent || recorded === cell.source;
    toFault.hidden = failures.every((result) => result!.partial);
    if (recorded !== undefined) note.textContent = recorded === cell.source ? "" : CHANGED;
  }

  panel.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  cell.listen((change) => {
    // It stays open beside the code while they mend that, until they run the result.
    if (change === "finish" && recorded !== undefined && recorded !== cell.source) close();
    else if (change !== "output") update();
  });
  root.append(offer, panel);
  update();
  return inBar;
}
