import { fieldsOf, holding, type Scene, type View } from "../../marking/steps/scene.js";
import { isPile, isStack, stackPainter, type Pile } from "../stack-scene.js";

/** Both stacks of a queue, under the names that they gave them. */
export const scene: Scene = {
  start(task?: object) {
    const paint = stackPainter();
    return (view) => {
      const isHeld = (value: unknown): value is Pile => (task ? isPile(value) : isStack(value));
      // The fields come first, so that a stack keeps its place and name when it is passed on.
      const fields = view.variables.filter(([name]) => name.startsWith("this."));
      const variables = [...fields, ...fieldsWithin(view), ...(task ? view.variables : [])];
      const piles = holding({ variables }, isHeld);
      return piles.length >= (task ? 1 : 2) ? paint(piles.slice(0, 4)) : undefined;
    };
  },
};

/** Those of a queue that is held in a variable, and of a stack of their own making. */
function fieldsWithin({ variables }: View): View["variables"] {
  return variables.flatMap(([name, value]) => {
    if (typeof value !== "object" || !value || isStack(value) || Symbol.iterator in value)
      return [];
    return fieldsOf(value).map(([field, held]): [string, unknown] => [
      name.startsWith("this.") ? name : field,
      held,
    ]);
  });
}
