import { eachNode } from '../../engine/each-node.ts';
import { sectionName } from '../../engine/rulebook.ts';
import type { Graph } from '../../schema/graph.ts';
import type { Inline } from '../../schema/prose.ts';

/** What a reader with only paper must be told. Each line is there only if the book needs it. */
export function guideTo(graph: Graph, hasSheet: boolean): Inline[][] {
  const met = new Set<unknown>();
  eachNode([graph.sections, graph.tables, graph.state], (node) => {
    if (node.op === 'dice' || node.op === 'roll') met.add('dice');
    if (node.type === 'ref') met.add(node.kind);
    if (node.type === 'cases') met.add('outcomes');
    if (node.type === 'branches') met.add('branches');
    if (node.type === 'condition' && String(node.children).startsWith('[')) met.add('blank');
    if (node.sides === 3) met.add('d3');
    if (node.op === 'visited') met.add('visited');
  });
  const start = graph.sections.find(({ id }) => id === graph.start);
  const first: Inline = {
    type: 'ref',
    kind: 'go',
    to: graph.start,
    name: start ? sectionName(start) : '',
    children: [],
  };
  const lines: [boolean, ...Inline[]][] = [
    [true, 'Begin at ', first, ', and go where the text sends you. The small figure after a section is its page.'],
    [
      met.has('call'),
      '“Turn to” leads on for good. An instruction that only names a section is a visit: keep a finger in the page, do what that section says, and come back.',
    ],
    [
      met.has('outcomes'),
      'Read only the option that you choose, or the outcome that you roll. Unless it sends you elsewhere, read on below the list.',
    ],
    [
      met.has('branches'),
      'A passage with a line beside it applies only as its first words say. If they speak of a later time, make a note to come back then.',
    ],
    [met.has('blank'), 'Words in square brackets stand for something on your sheet, or that you were told on the way.'],
    [met.has('dice'), 'Dice are written short: 2d6 + 1 means roll two six-sided dice, add them up, and add one.'],
    [met.has('d3'), 'For a d3, halve a d6 and round up.'],
    [hasSheet, 'Keep score in pencil on the adventure sheet, which says what you start with.'],
    [met.has('visited'), 'Note the sections that you pass through: the book sometimes asks.'],
  ];
  return lines.flatMap(([needed, ...line]) => (needed ? [line] : []));
}
