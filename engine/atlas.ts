import type { HexMap } from '../schema/hex-map.ts';
import type { Value } from '../schema/value.ts';
import { cornersOf, DIRECTIONS, hexside, stepFrom } from './hexes.ts';

/** A stretch of river one hexside long, and the corners that the water runs between. */
export interface Reach {
  side: string;
  from: string;
  to: string;
}

export function reachesOf(course: string[]): Reach[] {
  return course.map((side, index) => {
    const [one, other] = cornersOf(side);
    const next = course[index + 1];
    const previous = course[index - 1];
    const endsAtOne = next ? cornersOf(next).includes(one) : !!previous && cornersOf(previous).includes(other);
    return endsAtOne ? { side, from: other, to: one } : { side, from: one, to: other };
  });
}

/** Answers questions about the parts of a map that play cannot change. */
export class Atlas {
  readonly hexes: string[];
  private readonly roads = new Set<string>();
  private readonly reaches = new Map<string, Reach>();
  private readonly around = new Map<string, (string | null)[]>();

  constructor(private readonly map: HexMap | undefined) {
    this.hexes = Object.keys(map?.hexes ?? {}).sort();
    for (const road of map?.roads ?? []) {
      for (let i = 1; i < road.length; i++) this.roads.add(hexside(road[i - 1] as string, road[i] as string));
    }
    for (const reach of (map?.rivers ?? []).flatMap((river) => reachesOf(river.course))) {
      this.reaches.set(reach.side, reach);
    }
  }

  start(hex: string, field: string): Value | undefined {
    return this.map?.hexes[hex]?.[field];
  }

  /** By direction, with null where the map ends. */
  private ring(hex: string): (string | null)[] {
    let ring = this.around.get(hex);
    if (!ring) {
      ring = DIRECTIONS.map((direction) => stepFrom(hex, direction)).map((id) => (this.map?.hexes[id] ? id : null));
      this.around.set(hex, ring);
    }
    return ring;
  }

  neighbour(hex: string, direction: number): string | null {
    return this.ring(hex)[(((direction - 1) % 6) + 6) % 6] ?? null;
  }

  neighbours(hex: string): string[] {
    return this.ring(hex).filter((id) => id !== null);
  }

  road(a: string, b: string): boolean {
    return this.roads.has(hexside(a, b));
  }

  river(a: string, b: string): boolean {
    return this.reaches.has(hexside(a, b));
  }

  reachesBeside(hex: string): string[] {
    return this.neighbours(hex)
      .map((other) => hexside(hex, other))
      .filter((side) => this.reaches.has(side));
  }

  downstream(side: string): string[] {
    const end = this.reaches.get(side)?.to;
    return [...this.reaches.values()].filter((reach) => reach.from === end).map((reach) => reach.side);
  }

  upstream(side: string): string[] {
    const start = this.reaches.get(side)?.from;
    return [...this.reaches.values()].filter((reach) => reach.to === start).map((reach) => reach.side);
  }
}
