import type { Control, Edge, Node } from './control.ts';

/** A set of one book's nodes. A `Set` of them all would cost more than the checks that use it. */
export class NodeSet {
  /** In the order found. */
  readonly nodes: Node[] = [];
  private readonly marks: Uint8Array;

  constructor({ nodes }: Control) {
    this.marks = new Uint8Array(nodes.length);
  }

  has({ index }: Node): boolean {
    return this.marks[index] === 1;
  }

  add(node: Node): void {
    if (this.marks[node.index]) return;
    this.marks[node.index] = 1;
    this.nodes.push(node);
  }
}

/** The `starts`, and all that they lead to (`out`) or come from (`into`) along edges that pass `follows`. */
export function reach(
  control: Control,
  starts: Node[],
  way: 'out' | 'into',
  follows: (edge: Edge) => unknown,
): NodeSet {
  const found = new NodeSet(control);
  for (const node of starts) found.add(node);
  for (const node of found.nodes) {
    for (const edge of node[way]) if (follows(edge)) found.add(way === 'out' ? edge.to : edge.from);
  }
  return found;
}
