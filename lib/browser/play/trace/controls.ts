import { grouped } from "../../../document/wording.js";
import type { Recording } from "../../../marking/steps/recording.js";
import { framesOf, type StepView } from "../../../marking/steps/replay.js";
import { button, div, element, enable } from "../../../page/dom.js";
import type { GoTo, Pane } from "./pane.js";

/** The buttons, the slider and the keys, with a sentence that says what the step does. */
export function controlsPane(
  recording: Recording,
  goTo: GoTo,
): Pane & { status: HTMLElement; onKey(event: KeyboardEvent): void } {
  const { steps, frames, fault } = recording;
  const depths = steps.map(([, frame]) => framesOf(recording, frame).length);
  const last = steps.length - 1;
  let at = 0;

  const next = (fits: (index: number) => boolean): number =>
    [...steps.keys()].find((i) => i > at && fits(i)) ?? last;
  const over = (): number => next((i) => depths[i] <= depths[at]);
  const backOver = (): number => depths.findLastIndex((depth, i) => i < at && depth <= depths[at]);
  const callAt = (index: number): number => frames[steps[index][1]][0];
  const out = (): number =>
    next((i) => depths[i] < depths[at] || (steps[i][0] === "return" && callAt(i) === callAt(at)));

  const move = (label: string, keys: string, hint: string, target: () => number): HTMLElement => {
    const made = button(label, () => goTo(target()));
    made.title = `${hint} (${keys})`;
    return made;
  };
  const back = move("Back", "←", "One step back", () => at - 1);
  const onward = [
    move("Forward", "→", "One step on, into any call", () => at + 1),
    move("Step over", "Shift+→", "Run this line's calls without going in", over),
    move("Step out", "Shift+↑", "Run until this call returns", out),
  ];
  const slider = element("input", { type: "range", max: `${last}`, "aria-label": "Step" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const position = element("span", { class: "nb-position" });
  const toFault =
    fault && button("Go to where it went wrong", () => goTo(fault.step), "nb-to-fault");
  const news = element("p", { class: "nb-trace-news", "aria-live": "polite" });
  const changes = element("span", { class: "nb-unseen" });

  return {
    root: div(
      "nb-trace-controls",
      element("span", { class: "nb-trace-moves" }, back, ...onward),
      slider,
      toFault,
    ),
    status: div("nb-trace-status", news, position),
    show(view, index) {
      at = index;
      slider.value = `${at}`;
      position.textContent = `${grouped(at + 1)} of ${grouped(steps.length)}`;
      slider.setAttribute("aria-valuetext", position.textContent);
      enable(back, at > 0);
      for (const control of onward) enable(control, at < last);
      changes.textContent = view.top.variables
        .map(({ name, text, isChanged }) => (isChanged ? ` ${name} is now ${text}.` : ""))
        .join("");
      news.replaceChildren(at === fault?.step ? faultNews(view) : view.news, changes);
    },
    onKey(event) {
      const keys: Record<string, () => number> = event.shiftKey
        ? { ArrowLeft: backOver, ArrowRight: over, ArrowUp: out }
        : { ArrowLeft: () => at - 1, ArrowRight: () => at + 1, Home: () => 0, End: () => last };
      if (!keys[event.key] || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      goTo(keys[event.key]());
    },
  };
}

/** A line may go wrong part of the way through, when it is no longer "next". */
function faultNews({ event, top, news }: StepView): string {
  return event === "line" ? `It goes wrong at line ${top.line}.` : `It goes wrong here. ${news}`;
}
