import type { EffectOp, Op } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import { closureOf } from './components.ts';
import type { Control, Node } from './control.ts';
import type { Atom, Facts, Reasoner } from './facts.ts';
import { holderOf } from './origins.ts';

interface Action {
  node: Node;
  op: EffectOp;
  /** The values, and the kinds of entity, that it may change. */
  writes: Set<string>;
}

/** Whether the player may be offered actions at this op. */
export const admitsActions = (op: Op | undefined): boolean =>
  !!op && (!!op.interruptible || ['rest', 'done', 'choose'].includes(op.op) || op.op.startsWith('ask-'));

/** All that runs before the interrupted question comes back. */
const runBy = (body: Node[]): Node[] => [
  ...closureOf(body, ({ out }) => out.flatMap(({ kind, to, open }) => (open && kind !== 'leave' ? [to] : []))),
];

function writtenBy({ op }: Node, control: Control): string[] {
  if (op?.op === 'announce')
    return control.graph.state.flatMap(({ name, resets }) => (resets === op.moment ? [`state ${name}`] : []));
  if (op?.op === 'call') return ['visited'];
  if (op?.op !== 'set' || op.place.op === 'local') return [];
  return [op.place.op === 'field' ? `kind ${op.place.kind}` : holderOf(op.place, '')];
}

const bearsOn = ({ writes }: Action, { reads }: Atom): boolean =>
  [...writes].some((holder) => reads.has(holder) || reads.has('*'));

/** The things done at any time. They may run at any question, so the checks allow for them there, and follow no edge. */
export class Actions {
  private readonly played: Action[] = [];
  /** One of them can end the game or go elsewhere, so that no question is a trap. */
  readonly leadAway: boolean = false;

  constructor(control: Control) {
    for (const { to: body, needs } of control.actions.out) {
      const node = control.nodesOf(body.unit).find(({ op }) => op?.op === 'effect' && op.body === body.at);
      if (node?.op?.op !== 'effect' || needs?.played === false) continue;
      const run = runBy([body]);
      this.played.push({ node, op: node.op, writes: new Set(run.flatMap((part) => writtenBy(part, control))) });
      this.leadAway ||= run.some(({ op }) => op?.op === 'end' || (op?.op === 'go' && op.leave));
    }
  }

  canChange(atom: Atom): boolean {
    return this.played.some((action) => bearsOn(action, atom));
  }

  /** Of the cases in which these guards are all false at a question, those in which no action can be counted on to help. */
  withoutRemedy(closed: Facts[], guards: Expr[], question: Node, reasoner: Reasoner): Facts[] {
    const isSure = ({ node, op }: Action): boolean =>
      (op.always || (node.unit === question.unit && node.at < question.at)) &&
      !(op.once && op.always) &&
      !op.until &&
      !op.expires;
    return this.played
      .filter((action) => isSure(action) && guards.some((guard) => bearsOn(action, reasoner.atomOf(guard))))
      .reduce(
        (cases, { op: { guard } }) => (guard ? cases.flatMap((facts) => reasoner.assume(guard, false, facts)) : []),
        closed,
      );
  }
}
