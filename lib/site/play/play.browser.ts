// Steppers, the Hanoi game and the switch for solutions. Each has a still form beneath it.
import { addSolutionsSwitch } from "./all-solutions.js";
import { startGame } from "./hanoi-view.js";
import { playRequest } from "./request.js";
import { startStepper } from "./stepper.js";

const started = new WeakSet<Element>();
const starters = { ".wb-steps": startStepper, ".wb-hanoi-game": startGame };

document.addEventListener(playRequest, (event) => startAll(event.target as Element));
startAll(document.body);
addSolutionsSwitch();

function startAll(root: Element): void {
  for (const [selector, start] of Object.entries(starters)) {
    for (const still of root.querySelectorAll<HTMLElement>(selector)) {
      if (!started.has(still)) start(still);
      started.add(still);
    }
  }
}
