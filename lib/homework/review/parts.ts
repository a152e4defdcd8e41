// What the views share.
import { counted } from "../../document/wording.js";
import { button, element } from "../../page/dom.js";
import type { Person } from "./data.js";
import type { Review } from "./review.js";

const PAGE = 25;

/** A large class is drawn a few at a time. */
export function paged<Item>(items: Item[], draw: (item: Item) => Node, size = PAGE): HTMLElement {
  let shown = 0;
  const showMore = (): void => {
    more.before(...items.slice(shown, (shown += size)).map(draw));
    more.textContent = `Show more (${counted(items.length - shown, "other")})`;
    if (shown >= items.length) more.remove();
  };
  const more = button("", showMore, "nb-more");
  const list = element("div", {}, more);
  showMore();
  return list;
}

export function linkTo(review: Review, person: Person): HTMLElement {
  return element("a", { href: `#student-${review.people.indexOf(person) + 1}` }, person.name);
}

export function labelOf({ name, reference }: Person): string {
  return reference && reference !== name ? `${name} (${reference})` : name;
}
