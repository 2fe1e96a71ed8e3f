import type { Expr } from '../../../schema/expression.ts';
import type { Graph, View } from '../../../schema/graph.ts';
import { unitsIn } from '../../core/flow/origins.ts';
import { secretsOf } from '../../core/flow/secrets.ts';

/** The flags and numbers that are nothing at the start, and change only behind a riddle. */
export function secretValuesOf(graph: Graph): Set<string> {
  const secrets = secretsOf(graph);
  const [behind, open] = [new Set<string>(), new Set<string>()];
  for (const [unit, { code }] of secrets.size > 0 ? unitsIn(graph) : []) {
    for (const op of code)
      if (op.op === 'set' && op.place.op === 'state') (secrets.has(unit) ? behind : open).add(op.place.name);
  }
  const blank = graph.state.filter(({ start }) => start.op === 'value' && (start.value === false || start.value === 0));
  return new Set(blank.map(({ name }) => name).filter((name) => behind.has(name) && !open.has(name)));
}

type Entry = { value: Expr; if?: Expr };

/** Puts each figure or track that shows a secret value through `change`, and drops it if that gives nothing. */
function changed(graph: Graph, views: View[], change: <One extends Entry>(entry: One, name: string) => One[]): View[] {
  const hidden = secretValuesOf(graph);
  const each = <One extends Entry>(entry: One): One[] => {
    const shown = entry.value.op === 'words' ? entry.value.of : entry.value;
    return shown.op === 'state' && hidden.has(shown.name) ? change(entry, shown.name) : [entry];
  };
  return views.flatMap((view): View[] => {
    if (view.type === 'figures') return [{ ...view, figures: view.figures.flatMap(each) }];
    return view.type === 'track' ? each(view) : [view];
  });
}

/** For paper, where a box would be seen from the start. */
export const withoutSecretValues = (graph: Graph, views: View[]): View[] => changed(graph, views, () => []);

/** For play: the sheet shows a secret value only once the player has it. */
export function withSecretValuesUnseen(graph: Graph): Graph {
  const views = changed(graph, graph.views, (entry, name) => {
    const blank = graph.state.find((value) => value.name === name)?.start ?? entry.value;
    const found: Expr = { op: 'binary', operator: '!=', left: { op: 'state', name }, right: blank };
    return [{ ...entry, if: entry.if ? { op: 'binary', operator: 'and', left: found, right: entry.if } : found }];
  });
  return { ...graph, views };
}
