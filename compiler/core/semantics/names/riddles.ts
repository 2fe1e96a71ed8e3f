import { eachObject } from '../../../../engine/walk.ts';
import { Diagnostics } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import { parseRowText } from '../../parse/blocks.ts';
import type { LinkPhrase } from '../../parse/syntax.ts';
import { checkSums } from './check-sums.ts';
import { pausesNeededBy } from './pauses.ts';
import type { Sum } from './sums.ts';
import type { Symbols } from './symbols.ts';
import { rowsIn } from './tables.ts';

const isSecretLink = (node: object): node is LinkPhrase =>
  'kind' in node &&
  node.kind === 'link' &&
  'clauses' in node &&
  (node as LinkPhrase).clauses.some(({ word }) => word === 'secret');

function secretLinksIn(piece: unknown): LinkPhrase[] {
  const links: LinkPhrase[] = [];
  eachObject(piece, (node) => isSecretLink(node) && links.push(node));
  return links;
}

/** Those that play never meets, or meets while the player is in some other section. */
function linksApartIn(piece: unknown): Set<LinkPhrase> {
  const apart: LinkPhrase[] = [];
  eachObject(piece, ({ kind, body }) => (kind === 'effect' || kind === 'paper') && apart.push(...secretLinksIn(body)));
  return new Set(apart);
}

/** Faults in the rows are reported when they are lowered. */
const linksInRows = ({ tables }: Symbols): LinkPhrase[] =>
  [...tables.values()].flatMap(rowsIn).flatMap((row) => {
    const text = row.get('text');
    return text?.text.includes('secret') ? secretLinksIn(parseRowText(text.source, new Diagnostics())) : [];
  });

/** A to Z, then AA to ZZ, and so on. A figure could be taken for a section's number. */
const letterFor = (index: number): string => String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26);

/** Runs once the sections have their numbers and the tables have been read. Gives whether any secret is a sum. */
export function findRiddles(symbols: Symbols): boolean {
  const found: { link: LinkPhrase; from?: string }[] = [];
  for (const { id, parsed, text } of symbols.sections.values()) {
    const links = parsed && text.text.includes('secret') ? secretLinksIn(parsed?.body) : [];
    if (!parsed || links.length === 0) continue;
    const apart = linksApartIn(parsed.body);
    found.push(...links.map((link) => (apart.has(link) ? { link } : { link, from: id })));
    for (const kind of pausesNeededBy(parsed.body, symbols)) symbols.pauses.add(kind);
  }
  found.push(...linksInRows(symbols).map((link) => ({ link })));

  let letters = 0;
  const sums: (Sum & { span: Span })[] = [];
  for (const { link, from } of found) {
    const { target, add, span } = link;
    const to = target.section && symbols.findSection(target.section.id, target.span);
    if (add !== undefined && !from)
      symbols.diagnostics.report(
        'bad-directive',
        span,
        '"add" counts from the number of the section that the player is in, so it cannot stand here.',
        "Move the link into a section's own text, outside any table, :::paper, :::when or :::offer.",
      );
    if (!to) continue;
    if (add !== undefined && from) sums.push({ from, to: to.id, add, span });
    // Where a sum is set is the secret itself. Of several riddles, one may be set behind another.
    const askedIn = add === undefined && found.length === 1 && from;
    to.secret ??= askedIn ? { askedIn } : { letter: letterFor(letters++) };
  }
  checkSums(sums, symbols);
  return sums.length > 0;
}
