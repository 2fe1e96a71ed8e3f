import type { ChooseOp } from '../../../../schema/code.ts';
import { closureOf, componentsOf } from '../components.ts';
import type { Node } from '../control.ts';
import type { Facts } from '../facts.ts';
import type { Flow } from '../flow.ts';
import { followWays } from '../ways.ts';

const MOST_CASES = 200;

const catchesRetry = ({ op }: Node): boolean => op?.op === 'choose' && !!op.retry;

/** The ops from which play can be sent back to a question that is already waiting. */
function retrying({ control }: Flow): Set<Node> {
  return closureOf<Node>(control.withOp('retry'), ({ into }) =>
    into.flatMap(({ kind, from, open }) =>
      open && kind !== 'leave' && from.op && !catchesRetry(from) && from.op.op !== 'settle' ? [from] : [],
    ),
  );
}

/** The ops that play can come to more than once. */
function repeating({ control }: Flow): Set<Node> {
  const next = ({ out }: Node): Node[] => out.map(({ to }) => to);
  const loops = componentsOf(control.played(), next).filter((component) => component.length > 1);
  return new Set([...loops.flat(), ...control.nodes.filter(({ inCall }) => inCall)]);
}

/** A question whose every option can be closed or spent at the same time. */
export function checkClosedQuestions(flow: Flow): void {
  const { reasoner, history } = flow;
  const retries = retrying(flow);
  let repeats: Set<Node> | undefined;
  for (const nodes of flow.intricateUnits) {
    const canBeSpent = (node: Node, { once, body }: ChooseOp['options'][number]): boolean => {
      if (catchesRetry(node) && retries.has(nodes[body] as Node)) return true;
      if (once) repeats ??= repeating(flow);
      return !!once && !!repeats?.has(node);
    };
    const suspects = new Set(
      nodes.filter(
        (node) =>
          node.played &&
          node.op?.op === 'choose' &&
          !node.op.menu &&
          node.op.options.every((option) => option.guard || canBeSpent(node, option)),
      ),
    );
    if (suspects.size === 0) continue;
    followWays(nodes, reasoner, (way) => {
      const { node } = way;
      if (!suspects.has(node)) return way;
      const guards = (node.op as ChooseOp).options.flatMap((option) =>
        option.guard && !canBeSpent(node, option) ? [option.guard] : [],
      );
      let closed: Facts[] = [flow.actions.afterAny(way.facts)];
      for (const guard of guards)
        closed = closed.flatMap((facts) => reasoner.assume(guard, false, facts)).slice(0, MOST_CASES);
      closed = flow.actions.withoutRemedy(closed, guards, node, reasoner);
      if (closed.every((facts) => history.allows(facts, node) === 'no')) return way;
      suspects.delete(node);
      const hint = 'Add an option that has no "if", is not "once", and cannot send the player back to choose again.';
      flow.report('may-be-stuck', node, 'Every option of this question can be closed at once.', hint);
      return way;
    });
  }
}
