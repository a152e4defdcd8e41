import { label, tile, type Picture } from "../../document/picture.js";
import { holding, type Scene } from "../../marking/steps/scene.js";
import { isPile, isStack, itemsOf, stackPainter, type Pile } from "../stack-scene.js";

const MOST_STACKS = 4;
const MOST_WANTED = 12;

/** Their stack, and in a check the printout that it should make. */
export const scene: Scene = {
  brief: (value, describe) => (isStack(value) ? `Stack ${describe(itemsOf(value))}` : undefined),
  start(printout?: number[]) {
    const paint = stackPainter();
    let given: Pile | undefined;
    return (view) => {
      const stacks = holding(view, isStack);
      if (!printout) return stacks.length > 0 ? paint(stacks.slice(0, MOST_STACKS)) : undefined;
      // An array may serve as the stack, but the first one in sight is the printout itself.
      const piles = holding(view, isPile);
      given ??= piles[0]?.[1];
      const theirs = stacks.length > 0 ? stacks : piles.filter(([, pile]) => pile !== given);
      return withPrintout(paint(theirs.slice(0, MOST_STACKS)), printout);
    };
  },
};

function withPrintout(picture: Picture, printout: number[]): Picture {
  if (printout.length > MOST_WANTED) return picture;
  const top = picture.height + 6;
  const row = printout.flatMap((value, i) =>
    tile([62 + 28 * i, top], [26, 22], `${value}`, "quiet"),
  );
  return {
    ...picture,
    width: Math.max(picture.width, 64 + 28 * printout.length),
    height: top + 26,
    shapes: [...picture.shapes, label([30, top + 11], "printout", { colour: "grey" }), ...row],
    description: `${picture.description} The printout is ${printout.join(", ")}.`,
  };
}
