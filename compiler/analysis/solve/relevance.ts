import { walk } from '../../../engine/walk.ts';
import type { Op } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Position } from '../../../schema/save.ts';
import type { Value } from '../../../schema/value.ts';
import { componentsOf } from '../../core/flow/components.ts';
import { Control, type Node } from '../../core/flow/control.ts';
import { emptyValue } from '../../core/semantics/types/types.ts';
import type { Shown } from './shown.ts';

/**
 * Knows which values, and which sections' visits, can still bear on a game. Forgetting the rest makes many positions
 * one: a score that nothing tests, a password after its door, the route that was taken.
 */
export class Relevance {
  private readonly control: Control;
  private readonly formulas: Map<string, Expr>;
  /** A bit for each value that can be forgotten, and each section whose visit is tested. */
  private readonly bits = new Map<string, bigint>();
  private readonly forgettable: { name: string; bit: bigint; blank: Value }[] = [];
  private readonly ahead = new Map<Node, bigint>();
  private always = 0n;

  constructor(
    graph: Graph,
    private readonly shown: Shown,
  ) {
    this.control = new Control(graph);
    this.formulas = new Map(graph.formulas.map(({ id, body }) => [id, body]));
    for (const { name, type, atMin, atMax } of graph.state) {
      if (atMin || atMax || !['number', 'flag', 'text'].includes(type.kind)) continue;
      this.forgettable.push({ name, bit: this.bit(`state ${name}`), blank: emptyValue(type) });
    }
    const { nodes } = this.control;
    // These are read wherever play happens to be.
    const effects = nodes.flatMap(({ op }) => (op?.op === 'effect' ? [op] : []));
    const bounds = graph.state.map(({ min, max, start, resets }) => [min, max, resets && start]);
    this.always = this.readIn([effects, bounds, graph.kinds, graph.tables.map(({ roll }) => roll), shown.names]);
    const next = ({ out }: Node): Node[] => out.map(({ to }) => to);
    for (const component of componentsOf(nodes, next)) {
      let read = 0n;
      for (const node of component) {
        for (const more of [this.readBy(node.op), ...next(node).map((other) => this.ahead.get(other))]) {
          if (more && more !== read) read = read ? read | more : more;
        }
      }
      for (const node of component) this.ahead.set(node, read);
    }
    this.always |= this.ahead.get(this.control.actions) ?? 0n;
  }

  private bit(key: string): bigint {
    if (!this.bits.has(key)) this.bits.set(key, 1n << BigInt(this.bits.size));
    return this.bits.get(key) as bigint;
  }

  private readIn(piece: unknown, seen = new Set<unknown>()): bigint {
    let read = 0n;
    walk(piece, (node) => {
      if (node.op === 'state') read |= this.bits.get(`state ${node.name}`) ?? 0n;
      else if (node.op === 'visited') read |= this.bit(`visited ${node.section}`);
      else if (node.op === 'formula' && !seen.has(node.id))
        read |= this.readIn(this.formulas.get(node.id), seen.add(node.id));
    });
    return read;
  }

  private readBy(op: Op | undefined): bigint {
    if (op?.op === 'say' || op?.op === 'note') return this.readIn(this.shown.riskyIn(op));
    if (op?.op !== 'set') return this.readIn(op);
    const { place, value } = op;
    const read = this.readIn([value, place.op === 'field' && place.of]);
    // "n = n + 1" is no more a use of n than "n += 1" is.
    const counts =
      place.op === 'state' &&
      value.op === 'binary' &&
      '+-*'.includes(value.operator) &&
      [value.left, value.right].every((part) => ['state', 'value', 'dice'].includes(part.op));
    const reported = this.readIn(this.shown.riskyIn(op.report));
    return (counts ? read & ~(this.bits.get(`state ${place.name}`) ?? 0n) : read) | reported;
  }

  /** The position's frames, gathered links and waiting questions are all the places that it can run on from. */
  private bearingOn({ frames }: Position): bigint {
    let read = this.always;
    for (const frame of frames) {
      for (const { unit, at } of [frame, ...frame.links, ...(frame.retry ? [frame.retry] : [])]) {
        read |= this.ahead.get(this.control.nodesOf(unit)[Math.max(0, at)] as Node) ?? 0n;
      }
    }
    return read;
  }

  /** Changes the position in place. Gives the names of the values that it has blanked. */
  forget(position: Position): string[] {
    if (position.starting) return [];
    const read = this.bearingOn(position);
    const visits = Object.keys(position.visited).filter((id) => read & (this.bits.get(`visited ${id}`) ?? 0n));
    position.visited = Object.fromEntries(visits.sort().map((id) => [id, true]));
    const forgotten = this.forgettable.filter(({ bit }) => !(read & bit));
    for (const { name, blank } of forgotten) position.values[name] = blank;
    return forgotten.map(({ name }) => name);
  }
}
