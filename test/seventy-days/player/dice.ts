const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The mean of some function of two dice. */
export const meanOf = (worth: (total: number) => number): number =>
  TOTALS.reduce((sum, total) => sum + (worth(total) * (6 - Math.abs(total - 7))) / 36, 0);

export const chanceToReach = (target: number): number => meanOf((total) => Number(total >= target));

export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Number.POSITIVE_INFINITY];
  for (const item of items) {
    const own = cost(item);
    if (best === undefined || own < lowest) [best, lowest] = [item, own];
  }
  return best;
}
