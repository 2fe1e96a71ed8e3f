import { textOf } from '../diagnostics/source.ts';
import type { ResolvedBook } from '../semantics/names/book.ts';
import type { BookSources } from '../source/sources.ts';
import { type CachedSection, entryOf, restore } from './cached-section.ts';
import { lowerText } from './sections.ts';

/** Everything but its own text that a section's code and prose can depend on. */
function dependenciesOf({ book, map, numbers, tables }: BookSources, { outline }: ResolvedBook): string {
  const files = [book, map, numbers, ...tables, ...outline.declaring].map(
    (source) => source && [source.file, source.text],
  );
  const names = outline.sections.map(({ id, number, words, parsed }) => [id, number, words, !!parsed]);
  return JSON.stringify([files, names]);
}

/** What a link to a file means depends on more than the section's text. */
const NAMES_A_FILE = /\]\((?!#)|\[\[/;

/** Spares a process that compiles one book many times from lowering the sections that have not changed. */
export class SectionCache {
  private dependencies = '';
  /** By the section's heading and text. */
  private entries = new Map<string, CachedSection>();

  /** Gives what lowers each section in one compile. Whatever that compile does not use is forgotten. */
  lowererFor(sources: BookSources, resolved: ResolvedBook): typeof lowerText {
    const dependencies = dependenciesOf(sources, resolved);
    const earlier = dependencies === this.dependencies ? this.entries : undefined;
    const entries = new Map<string, CachedSection>();
    Object.assign(this, { dependencies, entries });
    return (section, book) => {
      if (section.parsed || section.definitions?.size || NAMES_A_FILE.test(section.text.text))
        return lowerText(section, book);
      const key = `${textOf(section.span)}\n${section.text.text}`;
      const known = earlier?.get(key);
      if (known) {
        entries.set(key, known);
        return restore(known, section, book);
      }
      const { mentions, diagnostics } = book.symbols;
      const findings = (): number => diagnostics.errorCount + diagnostics.warningCount;
      const before = { findings: findings(), mentions: mentions.length };
      const text = lowerText(section, book);
      const isClean = !text.faulty && findings() === before.findings;
      const entry = isClean && entryOf(section, text, mentions.slice(before.mentions), book);
      if (entry) entries.set(key, entry);
      return text;
    };
  }
}
