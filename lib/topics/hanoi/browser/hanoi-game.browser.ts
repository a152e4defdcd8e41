import { button, element, enable } from "../../../page/dom.js";
import { bringToLife } from "../../../page/play.js";
import { HanoiBoard } from "./board.js";
import { HanoiPlayer } from "./player.js";

const discCounts = [1, 2, 3, 4, 5, 6, 7, 8];

bringToLife(".wb-hanoi-game", startGame);

/** Puts a game in the place of its still picture. */
function startGame(still: HTMLElement): void {
  if (!discCounts.includes(Number(still.dataset.discs))) return;
  let player = new HanoiPlayer(Number(still.dataset.discs));
  const act = (action: () => void): void => (action(), draw());
  const restart = (): void => act(() => (player = new HanoiPlayer(Number(size.value))));

  const board = new HanoiBoard((tower) => act(() => player.choose(tower)));
  const message = element("p", { class: "nb-message", role: "status" });
  const counter = element("span", { class: "nb-counter" });
  const undo = button("Undo", () => act(() => player.undo()));
  const hint = button("Hint", () => act(() => player.hint()));
  const size = element(
    "select",
    {},
    ...discCounts.map((count) => element("option", {}, `${count}`)),
  );
  size.value = `${player.discs}`;
  size.addEventListener("change", restart);
  const controls = [
    undo,
    hint,
    button("Start again", restart),
    element("label", {}, "Discs", size),
  ];
  const keys = "Keys: 0, 1 and 2 choose a tower, as do the arrows and Enter. U undoes. H hints.";
  const game = element(
    "div",
    { class: "nb-game nb-control", role: "group", "aria-label": "Towers of Hanoi game" },
    board.root,
    message,
    element("div", { class: "nb-game-controls" }, ...controls, counter),
    element("p", { class: "nb-keys" }, keys),
  );

  function draw(): void {
    board.draw(player);
    message.textContent = player.message;
    game.dataset.mood = player.mood;
    counter.textContent = `Moves: ${player.game.moves.length}`;
    enable(undo, player.game.moves.length > 0);
    enable(hint, !player.isWon);
  }

  // These keys are taken from the menu of discs too, where 2 would start a new game.
  game.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = board.towers.indexOf(event.target as HTMLButtonElement);
    const choose = (tower: number) => () => {
      board.towers[tower].focus();
      player.choose(tower);
    };
    const action = {
      0: choose(0),
      1: choose(1),
      2: choose(2),
      arrowleft: () => board.towers[(Math.max(at, 0) + 2) % 3].focus(),
      arrowright: () => board.towers[(at + 1) % 3].focus(),
      escape: () => player.putBack(),
      u: () => player.undo(),
      h: () => player.hint(),
    }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    act(action);
  });
  draw();
  still.classList.add("nb-playing");
  still.after(game);
}
