import { tableUnit } from '../../../../engine/rulebook.ts';
import { walk } from '../../../../engine/walk.ts';
import { Printed } from '../../wording/printed.ts';
import type { Flow } from '../flow.ts';
import { secretsOf } from '../secrets.ts';

/** The sections whose visits the piece asks about, itself or through a derived value. */
function testedIn(piece: unknown, flow: Flow, followed = new Set<unknown>()): string[] {
  const tested: string[] = [];
  walk(piece, (node) => {
    if (node.op === 'visited') tested.push(node.section);
    if (node.op === 'formula' && !followed.has(node.id))
      tested.push(...testedIn(flow.symbols.formulas.get(node.id), flow, followed.add(node.id)));
  });
  return tested;
}

/** A secret link's own section is worded without its name. One that lies further on cannot be told from any other until now. */
export function checkSecretsNamed(flow: Flow): void {
  const { symbols, control, book } = flow;
  if (!flow.whole || ![...symbols.sections.values()].some(({ secret }) => secret)) return;
  const secrets = secretsOf(book.graph);
  const units = [
    ...book.graph.sections.map(({ id, body }) => [id, body] as const),
    ...book.graph.tables.map(({ id, grid }) => [tableUnit(id), grid] as const),
  ];
  for (const [unit, prose] of units) {
    for (const node of secrets.has(unit) ? [] : control.nodesOf(unit)) {
      const why = node.op && 'why' in node.op && node.op.why;
      const named = testedIn(node.op, flow).find(
        (id) =>
          secrets.has(id) &&
          !symbols.sections.get(id)?.secret &&
          new Printed([prose, why]).mentions(id, symbols.nameOf(id), symbols.language),
      );
      if (named)
        flow.report(
          'secret-named',
          node,
          `This test prints the name of ${flow.nameOf(named)}, which lies behind a secret.`,
          'Set a flag in that section, and test the flag instead.',
        );
    }
  }
}
