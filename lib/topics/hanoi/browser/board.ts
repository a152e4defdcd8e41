import { element } from "../../../page/dom.js";
import { goal, type HanoiPlayer } from "./player.js";

const DRAG_PIXELS = 10;

/** The three towers, each a button, with the discs drawn over them. */
export class HanoiBoard {
  readonly towers = [0, 1, 2].map((tower) => {
    const name = element("span", {}, tower === goal ? `${tower} (goal)` : `${tower}`);
    return element("button", { type: "button", class: "nb-tower" }, name);
  });
  readonly root = element("div", { class: "nb-board" }, ...this.towers);
  private discs: HTMLElement[] = [];

  constructor(private readonly choose: (tower: number) => void) {
    // A pointer is followed below. A click with no count comes from a key or a screen reader.
    this.towers.forEach((button, tower) => {
      button.addEventListener("click", ({ detail }) => detail === 0 && choose(tower));
    });
    this.root.addEventListener("pointerdown", (event) => event.button === 0 && this.follow(event));
  }

  draw({ discs, game, lifted, hinted }: HanoiPlayer): void {
    if (this.discs.length !== discs) this.makeDiscs(discs);
    game.towers.forEach((pile, tower) => {
      const button = this.towers[tower];
      const held = pile.length > 0 ? `discs ${pile.join(", ")}` : "empty";
      button.setAttribute("aria-label", `Tower ${button.textContent}: ${held}`);
      button.setAttribute("aria-pressed", String(lifted === tower));
      button.classList.toggle("nb-hinted", hinted?.to === tower);
      pile.forEach((disc, height) => {
        const { style, classList } = this.discs[disc - 1];
        const isLifted = lifted === tower && height === pile.length - 1;
        style.setProperty("--nb-tower", `${tower}`);
        style.setProperty("--nb-height", `${isLifted ? discs + 0.8 : height}`);
        classList.toggle("nb-lifted", isLifted);
        classList.toggle("nb-hinted", hinted?.disc === disc);
      });
    });
  }

  private makeDiscs(count: number): void {
    for (const disc of this.discs) disc.remove();
    this.discs = Array.from({ length: count }, (_, i) => {
      const style = `--nb-size:${(i + 1) / count}`;
      return element("span", { class: "nb-disc", "aria-hidden": "true", style }, `${i + 1}`);
    });
    this.root.style.setProperty("--nb-discs", `${count}`);
    this.root.append(...this.discs);
  }

  /**
   * A press may be the start of a scroll, so it does nothing yet. Letting go chooses the tower.
   * Moving sideways lifts its disc, and letting go over another tower puts it there.
   */
  private follow(press: PointerEvent): void {
    const { left, width } = this.root.getBoundingClientRect();
    const placeOf = ({ clientX }: PointerEvent): number =>
      Math.min(Math.max((3 * (clientX - left)) / width - 0.5, 0), 2);
    const from = Math.round(placeOf(press));
    const lifted = (): HTMLElement | null => this.root.querySelector(".nb-lifted");
    const drag = new AbortController();
    const { signal } = drag;
    let isDragging = false;
    const release = (to: number): void => {
      drag.abort();
      if (!isDragging || lifted()) this.choose(to);
    };
    const onMove = (event: PointerEvent): void => {
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!isDragging && Math.abs(across) > Math.max(DRAG_PIXELS, Math.abs(down))) {
        isDragging = true;
        if (!lifted()) this.choose(from);
      }
      if (isDragging) lifted()?.style.setProperty("--nb-tower", `${placeOf(event)}`);
    };
    const onCancel = (): void => {
      const home = this.towers.findIndex((tower) => tower.matches('[aria-pressed="true"]'));
      if (isDragging) release(home);
      else drag.abort();
    };
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", (event) => release(Math.round(placeOf(event))), { signal });
    addEventListener("pointercancel", onCancel, { signal });
  }
}
