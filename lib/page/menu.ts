import { button, element } from "./dom.js";

export interface MenuChoice {
  label: string;
  detail: string;
  action(): void;
}

/** A button that opens a list of things to do. Its styles are those of `.nb-menu`. */
export function menu(name: string, choices: MenuChoice[]): HTMLElement {
  const summary = element("summary", { class: "nb-button" }, name);
  const root = element("details", { class: "nb-menu" }, summary);
  const close = (): void => {
    root.open = false;
    summary.focus();
  };
  const buttons = choices.map(({ label, detail, action }) => {
    const made = button(label, () => (close(), action()));
    made.append(" ", element("small", {}, detail));
    return made;
  });
  root.append(element("div", {}, ...buttons));
  root.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("pointerdown", ({ target }) => {
    if (!root.contains(target as Node)) root.open = false;
  });
  return root;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
