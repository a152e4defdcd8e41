const playRequest = "nb-start-play";

/** Asks the page's scripts to bring the steppers and games in a new output to life. */
export function startPlay(element: Element): void {
  element.dispatchEvent(new Event(playRequest, { bubbles: true }));
}

/** Calls `start` once for each still form that matches, now and in later outputs. */
export function bringToLife(selector: string, start: (still: HTMLElement) => void): void {
  const started = new WeakSet<Element>();
  const startAll = (root: Element): void => {
    for (const still of root.querySelectorAll<HTMLElement>(selector)) {
      if (!started.has(still)) start(still);
      started.add(still);
    }
  };
  document.addEventListener(playRequest, (event) => startAll(event.target as Element));
  startAll(document.body);
}
