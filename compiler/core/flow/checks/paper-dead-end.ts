import { tableUnit } from '../../../../engine/rulebook.ts';
import { unprintedIn } from '../../../../engine/unprinted.ts';
import type { Section, Table } from '../../../../schema/graph.ts';
import { Printed } from '../../wording/printed.ts';
import { closureOf } from '../components.ts';
import type { Flow } from '../flow.ts';
import { destinationOf, Page } from '../page.ts';
import { checkUnprintedWays } from './unprinted-way.ts';

function isWordless({ body }: Section, { book }: Flow): boolean {
  const [first] = body;
  const [opening] = first?.type === 'paragraph' ? first.children : [];
  if (typeof opening === 'string' && /\p{L}/u.test(opening)) return false;
  const printed = new Printed(body);
  return printed.isBlank && !book.graph.tables.some(({ id, hidden }) => !hidden && printed.tables.has(id));
}

function checkSection(section: Section, flow: Flow): void {
  const { faulty = true, offPaper = [] } = flow.book.units.get(section.id) ?? {};
  const nodes = flow.control.nodesOf(section.id);
  const end = nodes.at(-1);
  if (faulty || !end || flow.deadEnds.has(end) || !flow.control.isPlayed(section.id)) return;
  flow.checkUnit(checkSection, nodes, () => {
    if (isWordless(section, flow)) {
      const hint =
        'Nothing is printed for :::screen or say="". Add a line that tells a reader what happens here, and where to go. To leave it out, add ::unprinted.';
      flow.report('paper-dead-end', end, `On paper, ${flow.nameOf(section.id)} is a heading with no words.`, hint);
    } else if (offPaper.length > 0 || nodes.some(({ op }) => op?.op === 'roll-table')) {
      for (const [node, fault] of new Page(flow, section, offPaper).faults())
        flow.report('paper-dead-end', node, ...fault);
    }
  });
}

/** A row's `say` is printed in place of its `do` and `go`. */
function checkRows({ id, rows, grid, caption, hidden }: Table, flow: Flow): void {
  const unit = tableUnit(id);
  if (hidden || flow.book.units.get(unit)?.faulty || !flow.control.isRolled(id)) return;
  const nodes = flow.control.nodesOf(unit);
  for (const [index, { body, roll, key }] of rows.entries()) {
    if (body === undefined) continue;
    const ahead = closureOf(nodes.slice(body, body + 1), ({ out }) =>
      out.flatMap(({ kind, to }) => (kind === 'step' ? [to] : [])),
    );
    const printed = new Printed([grid.rows[index], caption]);
    // The cell of results is the last, and is missing if no row has any.
    const hasWords = grid.head.length > 1 && !new Printed(grid.rows[index]?.at(-1)).isBlank;
    for (const node of ahead) {
      const to = destinationOf(node);
      const subject = `On paper, the row "${roll ?? key}" does not tell the reader`;
      if (to && !printed.turns.has(to) && !printed.mentions(to, flow.symbols.nameOf(to), flow.symbols.language))
        flow.report(
          'paper-dead-end',
          node,
          `${subject} to turn to ${flow.nameOf(to)}.`,
          `Name it in the row's "say", as in "Turn to :see[${to}]."`,
        );
      else if (node.op?.op === 'end' && !hasWords)
        flow.report(
          'paper-dead-end',
          node,
          `${subject} that the game ends.`,
          'Give the row some words, or remove its empty "say".',
        );
    }
  }
}

/** The booklet leaves out rule blocks, `:::screen` and whatever is reworded, so a reader may be stranded where a player is not. */
export function checkPaper(flow: Flow): void {
  const { sections, tables } = flow.book.graph;
  const unprinted = unprintedIn(flow.book.graph);
  checkUnprintedWays(flow, unprinted);
  for (const section of sections) if (!unprinted.has(section.id)) checkSection(section, flow);
  for (const table of tables) checkRows(table, flow);
}
