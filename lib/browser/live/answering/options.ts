import { literalCall } from "../../../course/literal-call.js";
import { topicExercises } from "../../../course/topics.js";
import { element, folded, group, pressable } from "../../../page/dom.js";
import type { LivePage } from "../live-page.js";
import type { CellView } from "../view/cell.js";

/** Options to click, for a cell that checks a lettered choice. They are folded until asked for. */
export function addOptions({ cell, root }: CellView, { runner }: LivePage): void {
  const id = String(literalCall(cell.original, "check")?.values[0]);
  const exercise = topicExercises[id];
  if (exercise?.takes !== "text" || !exercise.options) return;
  const ownCall = (): ReturnType<typeof literalCall> => {
    const call = literalCall(cell.source, "check");
    return call?.values[0] === id ? call : undefined;
  };
  const letters = exercise.options.map((_, i) => String.fromCharCode(97 + i));
  const buttons = exercise.options.map((text, i) => {
    const parts = [element("b", {}, `${letters[i]})`), " ", element("span", {}, text)];
    const choose = (): void => {
      cell.edit(ownCall()!.withArguments(`"${id}", "${letters[i]}"`));
      void runner.run(cell);
    };
    return pressable({ class: "nb-option" }, choose, ...parts);
  });
  const options = group(exercise.title, "", ...buttons);
  const box = folded("Show the options", options, "nb-options nb-control");
  root.querySelector(".nb-source")!.before(box);
  cell.follow(() => {
    const call = ownCall();
    const chosen = String(call?.values[1] ?? "").trim();
    box.hidden = !call;
    box.open ||= chosen !== "";
    buttons.forEach((option, i) => {
      option.setAttribute("aria-pressed", String(chosen.toLowerCase() === letters[i]));
    });
  });
}
