import type { Graph, StateValue } from '../../../schema/graph.ts';
import type { Value } from '../../../schema/value.ts';
import { Numbering } from './packing.ts';

/** A section that is entered, or something that is gained: a flag that is set, or a member of a list. */
export type Milestone = { section: string } | { value: string; member?: string };

/** The set with nothing in it. */
export const NOTHING = 0;

const HOLDS_THINGS = new Set(['set', 'row', 'text']);

/** Sets of milestones. Each set has a number, and the same few are joined over and over. */
export class Milestones {
  private readonly all = new Numbering<Milestone>();
  private readonly sets = new Numbering<bigint>();
  private readonly unions: number[][] = [];
  private readonly intersections: number[][] = [];
  private readonly sections: Set<string>;
  private readonly state: Map<string, StateValue>;

  constructor({ sections, state }: Graph) {
    this.sections = new Set(sections.flatMap(({ id, library }) => (library ? [] : [id])));
    this.state = new Map(state.map((value) => [value.name, value]));
    this.numberOf(0n);
  }

  get size(): number {
    return this.sets.items.length;
  }

  private numberOf(bits: bigint): number {
    // A Map hashes only the low bits of a bigint.
    return this.sets.numberOf(bits.toString(32), () => bits);
  }

  private only(milestone: Milestone): number {
    return this.numberOf(1n << BigInt(this.all.numberOf(JSON.stringify(milestone), () => milestone)));
  }

  entering(section: string): number {
    return this.sections.has(section) ? this.only({ section }) : NOTHING;
  }

  /** What the player has, when the value has been changed to this. */
  holding(value: string, held: Value): number {
    // A library's private flags are only its bookkeeping.
    if (held === true) return value.includes('.') ? NOTHING : this.only({ value });
    const type = this.state.get(value)?.type;
    if (!Array.isArray(held) || type?.kind !== 'list' || !HOLDS_THINGS.has(type.of.kind)) return NOTHING;
    return held.reduce<number>((set, member) => this.union(set, this.only({ value, member: String(member) })), NOTHING);
  }

  union(a: number, b: number): number {
    if (a === b || a === NOTHING) return b;
    if (b === NOTHING) return a;
    return this.unions[a]?.[b] ?? this.keep(this.unions, a, b, this.sets.at(a) | this.sets.at(b));
  }

  private keep(table: number[][], a: number, b: number, bits: bigint): number {
    const number = this.numberOf(bits);
    table[a] ??= [];
    table[a][b] = number;
    return number;
  }

  intersection(a: number, b: number): number {
    if (a === b) return a;
    return this.intersections[a]?.[b] ?? this.keep(this.intersections, a, b, this.sets.at(a) & this.sets.at(b));
  }

  membersOf(set: number): Milestone[] {
    return this.all.items.filter((_, index) => (this.sets.at(set) >> BigInt(index)) & 1n);
  }
}
