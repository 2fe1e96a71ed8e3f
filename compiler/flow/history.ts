import { isTableUnit } from '../../engine/rulebook.ts';
import type { SetOp } from '../../schema/code.ts';
import type { Expr } from '../../schema/expression.ts';
import type { StateValue } from '../../schema/graph.ts';
import { difference, intersection, type Runs } from '../check/totals.ts';
import type { Control, Edge, Node } from './control.ts';
import { type Facts, highest, lowest, NO_FACTS, type Reasoner } from './facts.ts';
import type { Usage } from './usage.ts';

export type Verdict = 'yes' | 'maybe' | 'no';

// Past these, the answer is "maybe". They keep the cost of a very long book linear.
const STEPS_FOR_ONE = 5000;
const STEPS_FOR_ALL = 500_000;

/** Looks back from an op along every way there, to see whether one of the book's values can be as a test needs it. */
export class History {
  private stepsLeft = STEPS_FOR_ALL;
  private readonly changes = new Map<string, { anywhere: boolean; outOfSight: boolean; unplayed: boolean }>();

  constructor(
    private readonly control: Control,
    private readonly usage: Usage,
    private readonly reasoner: Reasoner,
  ) {}

  /** Each value is followed alone, so two that are possible are only perhaps possible together. */
  allows(facts: Facts, at: Node): Verdict {
    const verdicts = [...facts.known.values()].flatMap(({ atom: { expr }, runs }) =>
      expr.op === 'state' ? [this.canHold(expr.name, runs, at)] : [],
    );
    if (verdicts.includes('no')) return 'no';
    return facts.doubtful || verdicts.length > 1 || verdicts[0] === 'maybe' ? 'maybe' : 'yes';
  }

  /** Quicker than `allows`, since it stops at the first "maybe". */
  rulesOut({ known }: Facts, at: Node): boolean {
    return [...known.values()].some(
      ({ atom: { expr }, runs }) => expr.op === 'state' && this.canHold(expr.name, runs, at, 'maybe') === 'no',
    );
  }

  changesOf(name: string): { anywhere: boolean; outOfSight: boolean; unplayed: boolean } {
    let changes = this.changes.get(name);
    if (!changes) {
      const writers = this.usage.writers.get(`state ${name}`) ?? [];
      changes = {
        anywhere: writers.length > 0,
        outOfSight: writers.some(({ inCall, unit }) => inCall || isTableUnit(unit)),
        unplayed: writers.some(({ played, obscure }) => !played || obscure),
      };
      this.changes.set(name, changes);
    }
    return changes;
  }

  private canHold(name: string, runs: Runs, at: Node, enough: Verdict = 'yes'): Verdict {
    const { reasoner, control } = this;
    const declared = reasoner.state.get(name) as StateValue;
    const { anywhere, outOfSight, unplayed } = this.changesOf(name);
    if (reasoner.isElastic(name) || unplayed) return 'maybe';
    const startsSo = intersection(reasoner.stored(name, declared.start), runs).length > 0;
    if (!anywhere && (!startsSo || declared.start.op === 'value')) return startsSo ? 'yes' : 'no';

    const value: Expr = { op: 'state', name };
    const wanted = reasoner.knowing(NO_FACTS, value, runs);
    const first = control.nodesOf(control.graph.start)[0];
    const seen = new Set([at]);
    let verdict: Verdict = 'no';
    for (const node of seen) {
      if (verdict === enough) break;
      if (node === first && startsSo) return 'yes';
      for (const edge of node.into) {
        if (seen.size > STEPS_FOR_ONE || --this.stepsLeft < 0) return 'maybe';
        const { from, kind } = edge;
        const { op } = from;
        if (!edge.open || !from.played || !this.canPass(edge, wanted)) continue;
        if (op?.op === 'set' && op.place.op === 'state' && op.place.name === name) {
          const made = this.makes(op, declared, runs);
          if (made === 'yes') return made;
          if (made === 'maybe') verdict = made;
          if (op.how === '=') continue;
        } else if (from.obscure || (declared.resets && startsSo && (op?.op === 'announce' || op?.op === 'call')))
          verdict = 'maybe';
        else if (op?.op === 'choose' && op.retry) verdict = 'maybe';
        else if (outOfSight && op?.op !== 'set' && reasoner.disturbs(from, reasoner.atomOf(value))) verdict = 'maybe';
        // A link is taken when the text is over, which is after whatever follows it.
        if (kind === 'choice' && (from.inCall || isTableUnit(from.unit)) && outOfSight) verdict = 'maybe';
        const end = kind === 'choice' ? control.nodesOf(from.unit).at(-1) : undefined;
        seen.add(end?.op?.op === 'rest' && end.played ? end : from);
        if (kind === 'choice' && isTableUnit(from.unit)) verdict = 'maybe';
      }
    }
    return verdict;
  }

  private canPass({ from: { op, at }, to, kind }: Edge, wanted: Facts): boolean {
    const test =
      op?.op === 'unless' && op.to !== at + 1 ? op.test : op?.op === 'link' && kind === 'choice' ? op.guard : undefined;
    return !test || this.reasoner.assume(test, op?.op !== 'unless' || to.at === at + 1, wanted).length > 0;
  }

  /** Whether the change can bring the value into the runs from outside them. */
  private makes({ how, value }: SetOp, { name }: StateValue, runs: Runs): Verdict {
    const { reasoner } = this;
    if (how === '=') {
      if (intersection(reasoner.stored(name, value), runs).length === 0) return 'no';
      return value.op === 'value' || value.op === 'dice' ? 'yes' : 'maybe';
    }
    const amount = reasoner.rangeOf(value);
    const outside = difference(reasoner.rangeOf({ op: 'state', name }), runs);
    if (lowest(amount) < 0 || (how !== '+=' && how !== '-=')) return 'maybe';
    return (how === '+=' ? lowest(outside) < highest(runs) : highest(outside) > lowest(runs)) ? 'maybe' : 'no';
  }
}
