import { counted } from "../../../document/wording.js";
import { cut } from "../../../marking/steps/describe.js";
import type { Recording } from "../../../marking/steps/recording.js";
import { titleOf } from "../../../marking/steps/replay.js";
import { element } from "../../../page/dom.js";
import { keepInSight, scroller, titled, type GoTo, type Pane } from "./pane.js";
import { callTree, LONGEST_RESULT, type TreeNode } from "./tree-layout.js";

/** In em. */
const [LEVEL, NODE_HEIGHT] = [2.7, 1.7];

/** A recursion's calls, with the present one, those that wait for it and the repeats marked. */
export function callTreePane(recording: Recording, goTo: GoTo): Pane | undefined {
  const nodes = callTree(recording);
  if (nodes.length === 0) return undefined;
  const boxes = nodes.map((node) => {
    const box = element("span", { class: "nb-call", title: titleOf(recording, node.call) });
    box.classList.toggle("nb-repeat", node.isRepeat);
    box.addEventListener("click", () => goTo(node.first));
    return placed(box, node.x - node.width / 2, node.depth * LEVEL, node.width, NODE_HEIGHT);
  });
  const width = Math.max(...nodes.map(({ x, width }) => x + width / 2));
  const height = Math.max(...nodes.map(({ depth }) => depth)) * LEVEL + NODE_HEIGHT;
  const sheet = element("div", {}, ...nodes.flatMap(branch), ...boxes);
  const scrolled = scroller("Call tree", "nb-trace-tree");
  scrolled.append(placed(sheet, 0, 0, width, height));

  const repeats = nodes.filter(({ isRepeat }) => isRepeat).length;
  const key = repeats > 0 ? `, ${repeats} repeated (*)` : "";
  return {
    root: titled(`Call tree: ${counted(nodes.length, "call")}${key}`, scrolled),
    show(_, at) {
      const present = nodes.findLastIndex(({ first, last }) => first <= at && at <= last);
      nodes.forEach(({ label, result, isRepeat, first, last }, i) => {
        const gave = result && at >= last ? ` → ${cut(result, LONGEST_RESULT)}` : "";
        const state =
          i === present ? "present" : at < first ? "later" : at > last ? "done" : "waiting";
        const text = `${label}${isRepeat ? "*" : ""}${gave}`;
        if (boxes[i].textContent !== text) boxes[i].textContent = text;
        boxes[i].dataset.call = state;
      });
      if (present >= 0) keepInSight(scrolled, boxes[present]);
    },
  };
}

/** Down from the parent, across, and down to the node. */
function branch({ parent, x, depth }: TreeNode): HTMLElement[] {
  if (!parent) return [];
  const half = (LEVEL - NODE_HEIGHT) / 2;
  const top = depth * LEVEL - 2 * half;
  return [
    placed(element("i"), parent.x, top, 0, half),
    placed(element("i"), Math.min(x, parent.x), top + half, Math.abs(x - parent.x), 0),
    placed(element("i"), x, top + half, 0, half),
  ];
}

function placed(
  part: HTMLElement,
  x: number,
  y: number,
  across: number,
  down: number,
): HTMLElement {
  const place = { left: `${x}ch`, top: `${y}em`, width: `${across}ch`, height: `${down}em` };
  Object.assign(part.style, place);
  return part;
}
