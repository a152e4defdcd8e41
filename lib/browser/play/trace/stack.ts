import { counted, shortened } from "../../../document/wording.js";
import type { Recording } from "../../../marking/steps/recording.js";
import type { FrameView, VariableView } from "../../../marking/steps/replay.js";
import { div, element } from "../../../page/dom.js";
import { scroller, titled, type Pane } from "./pane.js";

const MOST_FRAMES = 12;
const LONGEST_OLD_VALUE = 14;

/** The calls in progress with their variables. As in any stack, the newest is on top. */
export function stackPane(): Pane {
  const box = scroller("Call stack", "nb-trace-stack");
  return {
    root: titled("Call stack", box),
    show({ stack, top, event, result = "nothing" }) {
      const hidden = `… ${counted(stack.length - MOST_FRAMES, "more call")} …`;
      const returns = event === "return" || event === "recall" ? result : undefined;
      const frames = shortened(stack.toReversed(), MOST_FRAMES, undefined).map((frame) =>
        frame
          ? frameBox(frame, frame === top, frame === top ? returns : undefined)
          : element("p", { class: "nb-trace-note" }, hidden),
      );
      box.replaceChildren(...frames);
      // It never shrinks, so that what is under it does not jump at every return.
      box.style.minHeight = `${box.offsetHeight}px`;
    },
  };
}

export function printedPane({ printed }: Recording): Pane | undefined {
  if (printed.length === 0) return undefined;
  const box = scroller("Printed", "nb-trace-printed");
  return {
    root: titled("Printed", box),
    show({ printed, newlyPrinted }) {
      const lines = printed.map((line) => `${line}\n`);
      const fresh = lines.splice(lines.length - newlyPrinted);
      box.replaceChildren(lines.join(""), element("mark", {}, fresh.join("")));
      box.scrollTop = box.scrollHeight;
    },
  };
}

function frameBox({ title, line, variables }: FrameView, isTop: boolean, returns?: string): Node {
  const shown = variables.filter(({ isOutside }) => isTop || !isOutside);
  const place = element("small", {}, isTop ? `line ${line}` : `waits at line ${line}`);
  return div(
    "nb-trace-frame",
    element("p", {}, element("b", {}, title), place),
    ...shown.map(variableBox),
    returns ? element("p", { class: "nb-returns" }, "returns ", element("mark", {}, returns)) : "",
  );
}

function variableBox({ name, text, isOutside, isChanged, was = "" }: VariableView): Node {
  const isShort = was.length <= LONGEST_OLD_VALUE;
  const value = !isChanged ? [text] : isShort ? [element("mark", {}, text)] : difference(was, text);
  return element(
    "span",
    { class: "nb-variable" },
    element("span", {}, element("var", {}, name), " = ", ...value),
    was && isShort ? element("small", {}, ` was ${was}`) : "",
    isOutside ? element("small", {}, " outside") : "",
  );
}

/** A long value with only its new part marked, or all of it if it has only lost something. */
function difference(was: string, text: string): (Node | string)[] {
  const [old, now] = [was, text].map((value) => value.split(/(?<=[[{]|, )|(?=[\]}]|, )/));
  let [start, end] = [0, 0];
  const most = Math.min(old.length, now.length);
  while (start < most && old[start] === now[start]) start++;
  while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
  const fresh = now.slice(start, now.length - end).join("");
  if (!fresh) return [element("mark", {}, text)];
  const [before, after] = [now.slice(0, start), now.slice(now.length - end)];
  return [before.join(""), element("mark", {}, fresh), after.join("")];
}
