export const playRequest = "nb-start-play";

/** Asks the page's play script to bring the steppers and games in a new output to life. */
export function startPlay(element: Element): void {
  element.dispatchEvent(new Event(playRequest, { bubbles: true }));
}
