import { element, placeNearTop } from "../../page/dom.js";

/** One switch that unfolds every solution, for a reader who is revising. */
export function addSolutionsSwitch(): void {
  const solutions = [...document.querySelectorAll<HTMLDetailsElement>("details.nb-solution")];
  if (solutions.length === 0) return;
  const box = element("input", { type: "checkbox", autocomplete: "off" });
  box.addEventListener("change", () => {
    for (const solution of solutions) solution.open = box.checked;
  });
  for (const solution of solutions) {
    solution.addEventListener("toggle", () => (box.checked = solutions.every(({ open }) => open)));
  }
  placeNearTop(element("label", { class: "nb-switch nb-control" }, box, "Show all solutions"));
}
