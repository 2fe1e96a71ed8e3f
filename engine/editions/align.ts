/** Pairs the items of two lists, each with at most one of the other. */
export class Pairing {
  /** From an index in the old list to one in the new. */
  readonly forward = new Map<number, number>();
  readonly backward = new Map<number, number>();

  /** Gives false if either is paired already. */
  pair(from: number, to: number): boolean {
    if (this.forward.has(from) || this.backward.has(to)) return false;
    this.forward.set(from, to);
    this.backward.set(to, from);
    return true;
  }

  /** Pairs the unpaired items that have the same key, in order, where `allows` their numbers. An empty key pairs nothing. */
  byKey(old: string[], fresh: string[], allows: (old: number, fresh: number) => boolean): void {
    const groups = new Map<string, [number[], number[]]>();
    const add = (side: 0 | 1, taken: Map<number, number>) => (key: string, index: number) => {
      if (!key || taken.has(index)) return;
      const group = groups.get(key) ?? [[], []];
      group[side].push(index);
      groups.set(key, group);
    };
    old.forEach(add(0, this.forward));
    fresh.forEach(add(1, this.backward));
    for (const [from, to] of groups.values()) {
      if (!allows(from.length, to.length)) continue;
      from.forEach((index, nth) => {
        if (to[nth] !== undefined) this.pair(index, to[nth]);
      });
    }
  }

  /** Spreads each pair, and each end of the lists, to its neighbours for as long as their keys agree. */
  spread(old: string[], fresh: string[]): void {
    const ends: [number, number][] = [
      [-1, -1],
      [old.length, fresh.length],
    ];
    for (const step of [1, -1]) {
      for (let [from, to] of [...this.forward, ...ends]) {
        do [from, to] = [from + step, to + step];
        while (old[from] !== undefined && old[from] === fresh[to] && this.pair(from, to));
      }
    }
  }
}

export const onlyOne = (old: number, fresh: number): boolean => old === 1 && fresh === 1;
export const asMany = (old: number, fresh: number): boolean => old === fresh;

export const kindIn = (fingerprint: string): string => fingerprint.slice(0, 2);
export const shapeIn = (fingerprint: string): string => fingerprint.slice(0, 4);

/**
 * Finds each old op among the new, by their fingerprints. This is Heckel's diff, which follows a block that has moved:
 * it pairs what is unique on both sides and spreads out from there, first on exact ops and then on looser likenesses.
 */
export function alignOps(old: string[], fresh: string[]): Pairing {
  const pairing = new Pairing();
  const [oldShapes, freshShapes] = [old.map(shapeIn), fresh.map(shapeIn)];
  for (const allows of [onlyOne, asMany]) {
    pairing.byKey(old, fresh, allows);
    pairing.spread(old, fresh);
  }
  pairing.spread(oldShapes, freshShapes);
  pairing.spread(old.map(kindIn), fresh.map(kindIn));
  return pairing;
}
