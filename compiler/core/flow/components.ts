/**
 * The strongly connected components, by Tarjan's method. Each comes after every other that it leads to.
 * It keeps its own stack, because a chain of sections can be far deeper than JavaScript's.
 */
export function componentsOf<Item>(items: Iterable<Item>, next: (item: Item) => readonly Item[]): Item[][] {
  const components: Item[][] = [];
  // An item's place on `open`, lowered to the earliest that it leads back to. Infinite once its component is closed.
  const low = new Map<Item, number>();
  const open: Item[] = [];
  const path: { item: Item; place: number; ahead: readonly Item[]; tried: number }[] = [];
  const enter = (item: Item): void => {
    low.set(item, open.length);
    path.push({ item, place: open.length, ahead: next(item), tried: 0 });
    open.push(item);
  };
  for (const root of items) {
    if (!low.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      if (top.tried < top.ahead.length) {
        const other = top.ahead[top.tried] as Item;
        const known = low.get(other);
        if (known === undefined) enter(other);
        else {
          if (known < (low.get(top.item) as number)) low.set(top.item, known);
          top.tried++;
        }
        continue;
      }
      path.pop();
      if (low.get(top.item) !== top.place) continue;
      const component = open.splice(top.place);
      for (const item of component) low.set(item, Number.POSITIVE_INFINITY);
      components.push(component);
    }
  }
  return components;
}

/** The items, and all that they lead to. */
export function closureOf<Item>(items: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const found = new Set(items);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
