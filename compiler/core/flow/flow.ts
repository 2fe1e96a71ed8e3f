import { isTableUnit } from '../../../engine/rulebook.ts';
import type { Code } from '../diagnostics/codes.ts';
import { locate, type Span } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { Actions } from './actions.ts';
import { Control, type Node } from './control.ts';
import { Reasoner } from './facts.ts';
import { History } from './history.ts';
import { Results } from './results.ts';
import { Usage } from './usage.ts';

/** Only text and changes, and then links that are always open and simply go somewhere. */
function isPlain(nodes: Node[]): boolean {
  let links = 0;
  for (let at = 0; at < nodes.length - 1; at++) {
    const op = nodes[at]?.op;
    if (op?.op === 'say' || op?.op === 'set') continue;
    const skip = nodes[at + 1]?.op;
    const goes = skip?.op === 'jump' && skip.to === at + 3 && nodes[at + 2]?.op?.op === 'go';
    if (op?.op !== 'link' || op.guard || !goes) return false;
    links++;
    at += 2;
  }
  return links > 0 && nodes.at(-1)?.op?.op === 'rest';
}

/** What the checks share: the book, and what has been worked out about it. */
export class Flow {
  readonly symbols: Symbols;
  readonly control: Control;
  readonly actions: Actions;
  readonly usage: Usage;
  readonly results: Results;
  readonly reasoner: Reasoner;
  readonly history: History;
  /** No earlier stage has found an error. Until then, that something is missing from the code proves nothing. */
  readonly whole: boolean;
  /** Where those errors are, as `file:line`. */
  readonly faultyLines: Set<string>;
  /** The ends of sections that have been reported as having no way on. */
  readonly deadEnds = new Set<Node>();
  /** The ops of each section and table that has no error, but for sections too plain to hide a fault of their own. */
  readonly intricateUnits: Node[][];

  constructor(readonly book: LoweredBook) {
    this.symbols = book.symbols;
    this.whole = !book.diagnostics.hasErrors;
    const errors = book.diagnostics.all.filter(({ severity }) => severity === 'error');
    this.faultyLines = new Set(errors.map(({ file, line }) => `${file}:${line}`));
    this.control = new Control(
      book.graph,
      new Set([...book.units].flatMap(([id, { faulty }]) => (faulty ? [id] : []))),
    );
    this.intricateUnits = [...book.units].flatMap(([id, { faulty }]) => {
      const nodes = this.control.nodesOf(id);
      return faulty || isPlain(nodes) ? [] : [nodes];
    });
    this.usage = new Usage(book.graph, this.control);
    this.results = new Results(this.control);
    this.actions = new Actions(this.control);
    this.reasoner = new Reasoner(book, this.results, this.actions);
    this.history = new History(this.control, this.usage, this.reasoner);
  }

  spanOf({ unit, at }: Node): Span {
    return this.book.units.get(unit)?.spans[at] as Span;
  }

  lineOf(node: Node): number {
    return locate(this.spanOf(node)).line;
  }

  nameOf(unit: string): string {
    return isTableUnit(unit) ? `the table "${unit.slice(unit.indexOf(':') + 1)}"` : `"${unit}"`;
  }

  report(code: Code, at: Node | Span, message: string, hint: string): void {
    this.book.diagnostics.report(code, 'source' in at ? at : this.spanOf(at), message, hint);
  }
}
