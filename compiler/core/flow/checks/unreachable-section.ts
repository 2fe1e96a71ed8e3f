import { placeOf } from '../../diagnostics/diagnostics.ts';
import { counted } from '../../diagnostics/pretty.ts';
import { nearest } from '../../diagnostics/suggest.ts';
import { closureOf, componentsOf } from '../components.ts';
import type { Flow } from '../flow.ts';
import { eachMention } from '../mentions.ts';
import { addTo } from '../origins.ts';
import { textsOf } from '../texts.ts';

/** Those that a link would have led to, if it had been written without its error. */
function lostToErrors({ book }: Flow, orphans: string[]): Set<string> {
  const lost = new Set<string>();
  const words = new Set<string>();
  for (const { unit, text } of textsOf(book)) {
    if (!book.units.get(unit)?.faulty) continue;
    for (const [written] of text.source.text
      .slice(text.start, text.end)
      .matchAll(/:\w+\s*[[{].*|\]\s*\(#.*|\b(?:go|call)\b.*|@.*/g)) {
      for (const [word] of written.toLowerCase().matchAll(/[\p{L}\p{N}_-]+/gu)) words.add(word);
    }
  }
  const left = new Set(orphans);
  const unknown = new Set<string>();
  eachMention(book, ({ name, typed }) => name ?? unknown.add(typed));
  for (const typed of unknown) {
    const meant = nearest(typed, left, true);
    if (meant === undefined) break;
    lost.add(meant);
    left.delete(meant);
  }
  return new Set([...lost, ...orphans.filter((id) => words.has(id))]);
}

/** Sections that nothing leads or refers to. Of a group that is cut off, only the way in is reported. */
export function checkUnreachable(flow: Flow): void {
  const { graph } = flow.book;
  const { sections, partial } = flow.symbols;
  if (partial || !sections.has(graph.start) || [...flow.symbols.tables.values()].some(({ whole }) => !whole)) return;
  const leads = new Map<string, string[]>();
  const roots = [graph.start, graph.opening ?? graph.start, ...graph.standing.map(({ unit }) => unit)];
  eachMention(flow.book, ({ name: to, use }, from) => {
    if (to === undefined || use === 'name') return;
    if (sections.has(from)) addTo(leads, from, to);
    else roots.push(to);
  });
  // A heading that only introduces its sub-sections is read with them.
  for (const { id, parent } of sections.values()) {
    if (parent && flow.control.nodesOf(parent).every(({ op }) => op?.op === 'say' || op?.op === 'rest'))
      addTo(leads, id, parent);
  }
  const reached = closureOf(roots, (id) => leads.get(id) ?? []);
  const next = (id: string): string[] => (leads.get(id) ?? []).filter((other) => !reached.has(other));
  const order = new Map([...sections.keys()].filter((id) => !reached.has(id)).map((id, index) => [id, index]));

  const heads = new Map<string, number>();
  const covered = new Set<string>();
  for (const component of componentsOf(order.keys(), next).reverse()) {
    const head = component.reduce((a, b) => ((order.get(a) ?? 0) < (order.get(b) ?? 0) ? a : b));
    if (covered.has(head)) continue;
    const group = closureOf([head], (id) => next(id).filter((other) => !covered.has(other)));
    for (const id of group) covered.add(id);
    heads.set(head, group.size - 1);
  }
  const lost = flow.whole ? new Set() : lostToErrors(flow, [...heads.keys()]);
  for (const [id, others] of heads) {
    const section = sections.get(id);
    if (!section || lost.has(id) || flow.faultyLines.has(placeOf(section.span))) continue;
    const beyond = others > 0 ? `, or to the ${counted(others, 'section')} beyond it` : '';
    flow.report(
      'unreachable-section',
      section.span,
      `Nothing leads from the start to "${id}"${beyond}.`,
      `Link to it with :go[${id}], refer to it with :see[${id}], or remove it.`,
    );
  }
}
