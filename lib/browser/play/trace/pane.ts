import type { StepView } from "../../../marking/steps/replay.js";
import { element, group } from "../../../page/dom.js";

/** One part of the player. */
export interface Pane {
  root: HTMLElement;
  show(view: StepView, index: number): void;
}

export type GoTo = (index: number) => void;

/** A box that scrolls, by keyboard too. */
export function scroller(label: string, className: string): HTMLElement {
  return Object.assign(group(label, `nb-trace-box ${className}`), { tabIndex: 0 });
}

export function titled(title: string, ...content: (Node | string)[]): HTMLElement {
  return element("div", {}, element("p", { class: "nb-trace-title" }, title), ...content);
}

/** Scrolls the box, and never the page, if the part is out of its sight. */
export function keepInSight(box: HTMLElement, part: HTMLElement): void {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  }
}
