import type { GraphCore } from '../../../../schema/graph.ts';
import { alsoAt, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Source, Span } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import { readNumbering } from './numbers-file.ts';
import type { SectionSymbol } from './symbol-types.ts';
import type { Symbols } from './symbols.ts';

/**
 * Gives the named sections their numbers from numbers.yaml. It runs before anything is worded, so that every link,
 * on the site and on paper, reads as the number.
 */
export function applyNumbering(source: Source, aliases: GraphCore['aliases'], symbols: Symbols): void {
  const { diagnostics } = symbols;
  const sections = new Map([...symbols.sections].filter(([, { library }]) => !library));
  const numbering = readNumbering(source, sections, aliases, diagnostics);
  if (!numbering) return;
  const runIt = `Run "turnto number" to bring ${source.file} up to date. The other sections keep their numbers.`;

  const owners = new Map<string, { section: SectionSymbol; at: Span }>();
  for (const section of sections.values())
    if (section.number) owners.set(section.number, { section, at: section.span });
  const numbers = new Map([...numbering.numbers, ...numbering.pinned]);
  for (const [id, number] of numbers) {
    const [section, at] = [sections.get(id), numbering.places.get(id) as Span];
    const owner = owners.get(String(number));
    if (!section) {
      // The number of a section that has been deleted is simply free again. A pin is the author's own typing.
      if (!numbering.pinned.has(id)) continue;
      diagnostics.report(
        'unknown-section',
        at,
        `There is no section "${id}".`,
        didYouMean(id, sections.keys(), 'Delete this line.'),
      );
    } else if (owner && owner.section !== section) {
      const hint = `The other is at ${placeOf(owner.at)}. ${runIt}`;
      diagnostics.report(
        'duplicate-section',
        at,
        `"${id}" and "${owner.section.id}" both have the number ${number}.`,
        hint,
        alsoAt(owner.at),
      );
    } else if (!section.number) {
      owners.set(String(number), { section, at });
      section.number = String(number);
      if (!numbering.titles) section.title = '';
    }
  }
  for (const { id, number, span, unprinted } of sections.values()) {
    if (number || unprinted || numbers.has(id) || numbering.named.has(id)) continue;
    diagnostics.report('unnumbered-section', span, `"${id}" has no number yet, so it shows its name.`, runIt);
  }
}
