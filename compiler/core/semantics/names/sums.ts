/** A secret that the reader finds by adding to the number of the section that sets it. */
export interface Sum {
  from: string;
  to: string;
  add: number;
}

/** As in numbers.schema.json. */
export const HIGHEST_NUMBER = 99_999;

/** Sections that sums tie together, each with its distance from the first. One number among them fixes the rest. */
export type Chain = Map<string, number>;

/** A sum that cannot hold with those before it: they put `to` at another distance, or would give `twins` one number. */
export type Clash = { distance: number } | { twins: [string, string] };

export class Chains {
  private readonly bySection = new Map<string, Chain>();

  get all(): Chain[] {
    return [...new Set(this.bySection.values())];
  }

  of(id: string): Chain {
    return this.bySection.get(id) ?? new Map([[id, 0]]);
  }

  /** A sum that clashes changes nothing. */
  tie({ from, to, add }: Sum): Clash | undefined {
    const [chain, other] = [this.of(from), this.of(to)];
    const [start, end] = [chain.get(from) ?? 0, other.get(to) ?? 0];
    if (chain.has(to)) return end - start === add ? undefined : { distance: end - start };
    const moved = [...other].map(([id, offset]) => [id, offset - end + start + add] as const);
    const holders = new Map([...chain].map(([id, offset]) => [offset, id]));
    for (const [id, offset] of moved) {
      const twin = holders.get(offset);
      if (twin !== undefined) return { twins: [twin, id] };
    }
    for (const [id, offset] of moved) this.bySection.set(id, chain.set(id, offset));
    this.bySection.set(from, chain);
    return undefined;
  }
}

/** Every number in the chain, given one section's. */
export function numbersIn(chain: Chain, id: string, number: number): [id: string, number: number][] {
  const base = number - (chain.get(id) ?? 0);
  return [...chain].map(([member, offset]) => [member, base + offset]);
}

export const isInRange = (number: number): boolean => number >= 1 && number <= HIGHEST_NUMBER;
