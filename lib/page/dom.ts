type Child = Node | string;

/** An element with these attributes and children. Text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label: string, onPress: () => void, className = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: `nb-button ${className}`.trim() }, label);
  made.addEventListener("click", () => made.getAttribute("aria-disabled") !== "true" && onPress());
  return made;
}

/** A button that looks like a link. */
export function quietButton(label: string, onPress: () => void): HTMLButtonElement {
  return button(label, onPress, "nb-quiet");
}

export function folded(summary: string, inside: Child): HTMLDetailsElement {
  return element("details", {}, element("summary", {}, summary), inside);
}

/** The attributes of a box that a phone must not correct. */
export const asTyped = {
  spellcheck: "false",
  autocapitalize: "off",
  autocorrect: "off",
  autocomplete: "off",
};

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(control: HTMLElement, isEnabled: boolean): void {
  control.setAttribute("aria-disabled", String(!isEnabled));
}

/** Puts page-wide controls under the title and its opening words. */
export function placeNearTop(...controls: HTMLElement[]): void {
  const first = document.querySelector("main > :is(.nb-prose, .nb-cell, details)")!;
  if (first.matches(".nb-prose:has(h1)")) first.after(...controls);
  else first.before(...controls);
}
