import { button, div, element, enable, group } from "../../../page/dom.js";
import { replay, type Board, type Position } from "../../../topics/by-hand.js";
import { GroupView } from "./group.js";

const TYPED = "The board cannot follow what is typed below. Go on typing, or start again.";

/** The frame of every board: it draws a position, plays and undoes moves, and says what happened. */
export class BoardView {
  readonly root: HTMLElement;
  private readonly groups: GroupView[];
  private readonly message = element("p", { class: "nb-hand-says", role: "status" });
  private readonly undoButton = button("Undo", () => this.undo());
  private readonly againButton = button("Start again", () => this.startAgain());
  /** From the start until now. There are none while the answer is one that the board cannot show. */
  private positions: Position[] = [];
  private written?: string;
  /** The answer that "Start again" took away, which Undo brings back. */
  private cleared?: string;

  constructor(
    private readonly board: Board,
    private readonly write: (text: string) => void,
  ) {
    this.groups = board.start.groups.map((group) => new GroupView(group, (to) => this.play(to)));
    const isAction = ({ shape }: GroupView): boolean => shape === "actions";
    const roots = (groups: GroupView[]): HTMLElement[] => groups.map(({ root }) => root);
    this.root = group(
      board.name,
      "nb-hand nb-control",
      div("nb-hand-scene", ...roots(this.groups.filter((g) => !isAction(g)))),
      div(
        "nb-hand-controls",
        ...roots(this.groups.filter(isAction)),
        element("div", {}, this.undoButton, this.againButton),
      ),
      this.message,
      element("p", { class: "nb-hand-keys" }, `Keys: ${board.keys} U undoes.`),
    );
    this.root.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Takes up the answer as it stands, whoever wrote it. */
  show(written: string): void {
    if (written === this.written) return;
    this.written = written;
    this.positions = replay(this.board, written) ?? [];
    this.draw(this.positions.at(-1)?.says ?? TYPED);
  }

  private play(move: string): void {
    const now = this.positions.at(-1);
    const next = !now ? TYPED : now.isFinished ? "To change it, undo a move." : now.after(move);
    if (typeof next === "string") return this.draw(next, { isRefusal: !now?.isFinished });
    this.settle([...this.positions, next]);
  }

  private undo(): void {
    if (this.positions.length > 1) return this.settle(this.positions.slice(0, -1), "Undone. ");
    const { cleared } = this;
    this.cleared = undefined;
    if (cleared) this.write(cleared);
  }

  private startAgain(): void {
    this.cleared = this.written;
    this.settle([this.board.start]);
  }

  private settle(positions: Position[], lead: string = ""): void {
    const { written, says } = positions.at(-1)!;
    [this.positions, this.written] = [positions, written];
    this.write(written);
    this.draw(lead + says);
  }

  private draw(says: string, { isRefusal = false } = {}): void {
    const now = this.positions.at(-1);
    const canMove = now !== undefined && !now.isFinished;
    (now ?? this.board.start).groups.forEach((group, i) => this.groups[i].draw(group, canMove));
    this.message.textContent = says;
    this.root.dataset.mood = isRefusal ? "refused" : now ? "plain" : "typed";
    enable(this.undoButton, this.positions.length > 1 || (!!this.cleared && !this.written));
    enable(this.againButton, !!this.written);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const tiles = this.board.start.groups.flatMap((group) => group.tiles);
    const move = tiles.find((tile) => tile.key === key)?.move;
    if (key === "u") this.undoButton.click();
    else if (move) this.play(move);
    else return;
    event.preventDefault();
  }
}
