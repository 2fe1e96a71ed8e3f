import type { Op } from '../../schema/code.ts';
import type { Unit } from '../../schema/graph.ts';
import type { UnitOutline } from '../../schema/save.ts';
import { digest, unitOutline } from '../outline.ts';
import { alignOps, kindIn, type Pairing, shapeIn } from './align.ts';

export const nearest = (offsets: number[], to: number): number | undefined =>
  offsets.toSorted((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];

/** How one section or table differs from the one that a save knew. */
export class Revision {
  readonly code: Op[];
  /** Every offset means what it did. */
  readonly intact: boolean;
  /** At most its words, and the names in it, have changed. */
  readonly alike: boolean;
  /** The old ops' fingerprints. A save of version 1 has none. */
  readonly old: string[] | undefined;
  private readonly pairing: Pairing | undefined;

  constructor(
    /** Today's. */
    readonly id: string,
    readonly unit: Unit,
    /** Missing for a section that the save has no hash of. */
    hash: string | undefined,
    readonly outline: UnitOutline | undefined,
    renamed: boolean,
  ) {
    this.code = unit.code;
    this.old = outline?.ops.split(' ');
    const fresh = unitOutline(unit).ops.split(' ');
    const exact = outline ? String(this.old) === String(fresh) : hash === unit.hash;
    this.alike = exact || hash === unit.hash || String(this.old?.map(shapeIn)) === String(fresh.map(shapeIn));
    // After renumbering, an op may look just as its neighbour did.
    this.intact = exact || (this.alike && renamed);
    this.pairing = this.old && !this.intact ? alignOps(this.old, fresh) : undefined;
    if (this.alike) for (const at of fresh.keys()) this.pairing?.pair(at, at);
  }

  /** Nothing is known of the old code, except that it was different. */
  get blind(): boolean {
    return !this.intact && !this.old;
  }

  /** Where the old op is now. */
  counterpart(at: number): number | undefined {
    return this.intact ? at : this.pairing?.forward.get(at);
  }

  isNew(at: number): boolean {
    return !!this.pairing && !this.pairing.backward.has(at);
  }

  was(at: number, kind: Op['op']): boolean {
    return this.old ? kindIn(this.old[at] ?? '') === digest(kind, 2) : this.intact && this.code[at]?.op === kind;
  }

  offsets(test: (op: Op) => boolean): number[] {
    return this.code.flatMap((op, at) => (test(op) ? [at] : []));
  }

  /**
   * Where an op is that is known to pass the test. Failing its counterpart, that is the only such op that is not known
   * to be another's; or with `loosely`, the nearest.
   */
  find(at: number, test: (op: Op) => boolean, loosely = false): number | undefined {
    const fitting = this.offsets(test);
    const counterpart = this.counterpart(at);
    if (counterpart !== undefined && fitting.includes(counterpart)) return counterpart;
    const free = fitting.filter((offset) => this.blind || this.isNew(offset));
    return free.length === 1 || loosely ? nearest(free, at) : undefined;
  }
}
