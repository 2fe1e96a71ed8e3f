import { eachNode } from '../../../../engine/each-node.ts';
import type { LinkPhrase } from '../../parse/syntax.ts';
import type { Symbols } from './symbols.ts';

const isLink = (node: object): node is LinkPhrase => 'kind' in node && node.kind === 'link' && 'clauses' in node;

/** Notes where each riddle is set, so that no sentence of ours need name its answer. */
export function findRiddles(symbols: Symbols): void {
  for (const { id, parsed } of symbols.sections.values()) {
    eachNode(parsed?.body, (node) => {
      if (!isLink(node) || !node.target.section || !node.clauses.some(({ word }) => word === 'secret')) return;
      const answer = symbols.findSection(node.target.section.id);
      if (answer) answer.askedIn ??= id;
    });
  }
}
