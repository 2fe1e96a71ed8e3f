import type { Flow } from './flow.ts';

/** Among the changed keys whenever any unit's logic is. No id has a space. */
export const ANY_LOGIC = 'any logic';

/** A check has run, and found nothing. */
interface Pass {
  /** The units that it looked back into, and the values whose changes it asked about. */
  consulted: Set<string>;
  /** How much of the book's allowance it used. Missing if there was none left. */
  steps: number | undefined;
}

/**
 * Spares a check from running again until an edit can reach what it looked at.
 * Only a pass is remembered, since a fault's message gives lines, which move.
 */
export class Passes {
  /** By check, and then by unit, or `ANY_LOGIC` for the whole book. */
  private readonly known = new Map<object, Map<string, Pass>>();

  forgetAll(): void {
    this.known.clear();
  }

  /** The `reworded` units must be checked again, but are the same to any other. */
  forget(changed: string[], reworded: string[]): void {
    for (const passes of this.known.values()) {
      for (const id of [...changed, ...reworded]) passes.delete(id);
      if (changed.length === 0) continue;
      for (const [id, { consulted }] of passes) if (changed.some((key) => consulted.has(key))) passes.delete(id);
    }
  }

  run(check: object, unit: string, { history, book }: Flow, work: () => void): void {
    const passes = this.known.get(check) ?? new Map<string, Pass>();
    this.known.set(check, passes);
    const before = history.stepsLeft;
    const pass = passes.get(unit);
    // The allowance is shared, so a pass uses the same share of it as when it ran.
    if (pass && (pass.steps === undefined ? before <= 0 : pass.steps <= Math.max(0, before))) {
      history.stepsLeft -= pass.steps ?? 0;
      return;
    }
    const { result, clean } = book.diagnostics.attempt(() => history.lookups.during(work));
    const steps = before - history.stepsLeft;
    const wasCutShort = steps > 0 && history.stepsLeft < 0;
    if (!clean || (wasCutShort && before > 0)) passes.delete(unit);
    else passes.set(unit, { consulted: result.asked, steps: wasCutShort ? undefined : steps });
  }
}
