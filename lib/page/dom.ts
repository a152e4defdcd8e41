/** An undefined child is left out. */
type Child = Node | string | undefined;

/** An element with these attributes and children. Text stays text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== undefined));
  return made;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: className }, ...children);
}

/** Parts that a screen reader announces together, by this label. */
export function group(label: string, className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { class: className, role: "group", "aria-label": label }, ...children);
}

/** A button with no look of its own. */
export function pressable(
  attributes: Record<string, string>,
  onPress: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", onPress);
  return made;
}

export function button(label: string, onPress: () => void, className = ""): HTMLButtonElement {
  const press = (): unknown => made.getAttribute("aria-disabled") !== "true" && onPress();
  const made = pressable({ class: `nb-button ${className}`.trim() }, press, label);
  return made;
}

/** A button that looks like a link. */
export function quietButton(label: string, onPress: () => void): HTMLButtonElement {
  return button(label, onPress, "nb-quiet");
}

export function folded(summary: string, inside: Child, className = ""): HTMLDetailsElement {
  return element("details", { class: className }, element("summary", {}, summary), inside);
}

/** Enter with Shift, Ctrl or Command, which runs or checks what has been typed. */
export function isRunKey({ key, shiftKey, ctrlKey, metaKey, isComposing }: KeyboardEvent): boolean {
  return key === "Enter" && (shiftKey || ctrlKey || metaKey) && !isComposing;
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
