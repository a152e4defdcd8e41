import { slipsOf, type Slip } from "../../../course/next-paper.js";
import type { Paper } from "../../../course/paper.js";
import { counted } from "../../../document/wording.js";
import { element } from "../../../page/dom.js";

/** What has gone wrong so far, each with a link to the passage that explains it. */
export function summaryOf(paper: Paper): HTMLElement[] {
  const slips = slipsOf(paper);
  const [recurring, single] = [slips.filter(recurs), slips.filter((slip) => !recurs(slip))];
  return [...listOf("Mistakes that recur", recurring), ...listOf("Missed once", single)];
}

function recurs({ count }: Slip): boolean {
  return count > 1;
}

function listOf(title: string, slips: Slip[]): HTMLElement[] {
  if (slips.length === 0) return [];
  const items = slips.map((slip) => {
    const { label, count, notebook, heading } = slip;
    const href = `${notebook}.html#${encodeURIComponent(heading.replaceAll(" ", "-"))}`;
    const times = recurs(slip) ? `, in ${counted(count, "question")}` : "";
    return element("li", {}, `${label}${times}. Read `, element("a", { href }, heading));
  });
  return [element("strong", {}, title), element("ul", { "aria-label": title }, ...items)];
}
