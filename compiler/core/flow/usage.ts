import type { GraphNode } from '../../../engine/walk.ts';
import { walk } from '../../../engine/walk.ts';
import type { Assignable } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Control, Node } from './control.ts';
import { addTo, holderOf } from './origins.ts';

/** Who reads and who changes each value, field and derived value, by the names that `holderOf` gives. */
export class Usage {
  /** With the ops that read it. A reader that is no op, such as a derived value or a bound, adds only the key. */
  readonly readers = new Map<string, Node[]>();
  /** With the `set` ops that change it. */
  readonly writers = new Map<string, Node[]>();
  /** The fields that some `new` gives a value, with each value given. */
  readonly given = new Map<string, Expr[]>();
  /** What the sheet shows. */
  readonly shown = new Set<string>();

  constructor(graph: Graph, control: Control) {
    const note = (piece: unknown, reader?: Node): void =>
      walk(piece, (part) => {
        if (part.op === 'new')
          for (const [name, value] of Object.entries(part.fields))
            addTo(this.given, `field ${part.kind}.${name}`, value);
        const holder = readBy(part);
        if (holder && reader) addTo(this.readers, holder, reader);
        else if (holder && !this.readers.has(holder)) this.readers.set(holder, []);
      });
    for (const node of control.nodes) {
      const { op } = node;
      if (op?.op !== 'set') note(op, node);
      else {
        if (op.place.op !== 'local') addTo(this.writers, holderOf(op.place, ''), node);
        note([op.value, op.report, op.place.op === 'field' && op.place.of], node);
      }
    }
    note([graph.state, graph.formulas, graph.kinds, graph.tables.map(({ roll }) => roll)]);
    walk(graph.views, (part) => this.shown.add(readBy(part) ?? ''));
  }
}

function readBy(part: GraphNode): string | undefined {
  if (part.op === 'state' || part.op === 'field') return holderOf(part as Assignable, '');
  if (part.op === 'modifiers') return `roll ${part.roll}`;
  return part.op === 'formula' ? `formula ${part.id}` : undefined;
}
