import type { Op, SetOp } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import { difference, intersection, merged, type Runs } from '../semantics/types/totals.ts';
import { type Atom, type Facts, forgetting, highest, lowest, type Reasoner } from './facts.ts';

type Holder = Expr & { op: 'state' | 'local' };

export const isLocal = ({ expr }: Atom): boolean => expr.op === 'local';

const doubted = (facts: Facts): Facts => ({ ...facts, doubtful: true });

/** Runs ops backwards: from what is wanted after one, each way in which things may have stood before it. */
export class Premises {
  constructor(
    private readonly reasoner: Reasoner,
    private readonly canFollow: (holder: Holder) => boolean,
  ) {}

  /** Takes what is wanted of the holder out of the facts. */
  take(facts: Facts, holder: Holder): [Runs | undefined, Facts] {
    for (const [
      key,
      {
        atom: { expr },
        runs,
      },
    ] of facts.known) {
      if (expr.op === holder.op && expr.name === holder.name)
        return [runs, { ...facts, known: new Map([...facts.known].filter(([other]) => other !== key)) }];
    }
    return [undefined, facts];
  }

  /** The expression must have yielded one of the runs. */
  ofValue(facts: Facts, written: Expr, runs: Runs): Facts[] {
    const { reasoner } = this;
    const expr = reasoner.plain(written);
    if (expr.op === 'if') return [expr.yes, expr.no].flatMap((branch) => this.ofValue(doubted(facts), branch, runs));
    const possible = intersection(reasoner.rangeOf(expr), runs);
    if (possible.length === 0) return [];
    if (expr.op === 'value' || expr.op === 'dice') return [facts];
    if ((expr.op !== 'state' && expr.op !== 'local') || !this.canFollow(expr)) return [doubted(facts)];
    const both = intersection(this.take(facts, expr)[0] ?? possible, possible);
    return both.length > 0 ? [reasoner.knowing(doubted(facts), expr, both)] : [];
  }

  /** A test narrows what is wanted, and adds nothing to it. */
  ofTest(facts: Facts, test: Expr, truth: boolean): Facts[] {
    const cases = this.reasoner.assume(test, truth, facts);
    if (cases.length === 0) return [];
    const known = new Map(facts.known);
    for (const [key, { atom, runs }] of facts.known)
      known.set(key, { atom, runs: merged(cases.flatMap((some) => some.known.get(key)?.runs ?? runs)) });
    return [{ ...facts, known }];
  }

  ofChange(facts: Facts, { place, how, value }: SetOp): Facts[] {
    const { reasoner } = this;
    if (place.op === 'field') return [facts];
    const holder: Holder = { op: place.op, name: place.name };
    const [runs, rest] = this.take(facts, holder);
    if (!runs) return [facts];
    // Whatever lies beyond a bound is stored as that bound.
    const bounds = reasoner.rangeOf(holder);
    const unbounded = intersection(runs, bounds).map(([low, high]): [number, number] => [
      low === lowest(bounds) ? -Infinity : low,
      high === highest(bounds) ? Infinity : high,
    ]);
    if (how === '=') return this.ofValue(rest, value, unbounded);
    if (how !== '+=' && how !== '-=') return [doubted(rest)];
    const amount = reasoner.rangeOf(value);
    const [least, most] = how === '+=' ? [lowest(amount), highest(amount)] : [-highest(amount), -lowest(amount)];
    const before = intersection(bounds, merged(unbounded.map(([low, high]) => [low - most, high - least])));
    // How often a change is made rests on much else, so a value that it has to bring into the runs only perhaps gets there.
    const cases: [Facts, Runs][] = [
      [rest, intersection(before, runs)],
      [doubted(rest), difference(before, runs)],
    ];
    return cases.flatMap(([some, part]) => (part.length > 0 ? [reasoner.knowing(some, holder, part)] : []));
  }

  /** For an op that puts an answer, a roll or an item into a local. */
  ofInput(facts: Facts, op: Op & { into?: string }): Facts[] {
    const [runs, rest] = this.take(facts, { op: 'local', name: op.into ?? '' });
    if (!runs) return [facts];
    if (op.op !== 'ask-list' || op.several) return [doubted(rest)];
    const none: Expr[] = op.decline ? [{ op: 'value', value: null }] : [];
    const answers: Expr[] = [{ op: 'builtin', fn: 'pick', args: [op.list] }, ...none];
    return answers.flatMap((answer) => this.ofValue(doubted(rest), answer, runs));
  }

  /** At the head of a section, its locals are what the `go` or `call` gave it. */
  ofArguments(facts: Facts, args: Record<string, Expr>): Facts[] {
    let cases = [forgetting(facts, isLocal)];
    for (const { atom, runs } of facts.known.values()) {
      const given = atom.expr.op === 'local' && Object.hasOwn(args, atom.expr.name) && args[atom.expr.name];
      if (given) cases = cases.flatMap((some) => this.ofValue(some, given, runs));
    }
    return cases;
  }
}
