import manifest from '../../package.json' with { type: 'json' };
import { textOf } from '../diagnostics/source.ts';
import { type LoweredText, lowerText, type Workshop } from '../lower/sections.ts';
import type { BookSources } from '../read/sources.ts';
import type { ResolvedBook } from '../resolve/book.ts';
import type { SectionSymbol } from '../resolve/symbols.ts';
import { type Entry, entryOf, restore } from './entry.ts';
import { digestOf, type Shelf } from './shelf.ts';

/** Everything but its own text that a section's code and prose can depend on. */
function surroundingsOf({ book, map, numbers, tables }: BookSources, { outline }: ResolvedBook): string {
  // The bundler names this module's file by its content, so the address tells one build of a version from another.
  const compiler = [manifest.version, import.meta.url];
  const files = [book, map, numbers, ...tables, ...outline.declaring].map(
    (source) => source && [source.file, source.text],
  );
  const names = outline.sections.map(({ id, number, title, parsed }) => [id, number, title, !!parsed]);
  return digestOf(JSON.stringify([compiler, files, names]));
}

/** What a link to a file means depends on more than the section's text. */
const NAMES_A_FILE = /\]\((?!#)|\[\[/;

/** Plain ASCII is read and parsed far faster than text that may hold any character. */
const asAscii = (entry: Entry): string =>
  JSON.stringify(entry).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A line that was cut short by an interrupted write is a miss. */
function parsed(json: string): Entry | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * Spares a large book from lowering the sections that have not changed. On the shelf, the first line is the digest of
 * the surroundings, and each other is the digest of a section's text, a space and its entry.
 */
export class SectionCache {
  private readonly surroundings: string;
  private readonly stored = new Map<string, string | Entry>();
  private readonly used = new Map<string, Entry>();
  /** How many entries the shelf has, counting those that are out of date. */
  private readonly lines: number;

  constructor(
    private readonly shelf: Shelf,
    sources: BookSources,
    book: ResolvedBook,
  ) {
    this.surroundings = surroundingsOf(sources, book);
    if (shelf.held?.surroundings === this.surroundings) {
      this.stored = shelf.held.entries;
      this.lines = shelf.held.lines;
      return;
    }
    const [first, ...lines] = shelf.read().split('\n');
    for (const line of first === this.surroundings ? lines : []) {
      const gap = line.indexOf(' ');
      this.stored.set(line.slice(0, gap), line.slice(gap + 1));
    }
    this.lines = this.stored.size;
  }

  readonly lower = (section: SectionSymbol, book: Workshop): LoweredText => {
    if (section.parsed || section.definitions?.size || NAMES_A_FILE.test(section.text.text))
      return lowerText(section, book);
    const key = digestOf(`${textOf(section.span)}\n${section.text.text}`);
    const stored = this.stored.get(key);
    const known = typeof stored === 'string' ? parsed(stored) : stored;
    if (known) {
      this.used.set(key, known);
      return restore(known, section, book);
    }
    this.stored.delete(key);
    const { mentions, diagnostics } = book.symbols;
    const findings = (): number => diagnostics.errorCount + diagnostics.warningCount;
    const before = { findings: findings(), mentions: mentions.length };
    const text = lowerText(section, book);
    const met = mentions.slice(before.mentions);
    const entry = !text.faulty && findings() === before.findings && entryOf(section, text, met, book);
    if (entry) this.used.set(key, entry);
    return text;
  };

  /** Adds what is new, or starts afresh once most of the shelf is out of date. */
  save(): void {
    const { shelf, surroundings, used } = this;
    const linesOf = (entries: [string, Entry][]): string =>
      entries.map(([key, entry]) => `\n${key} ${asAscii(entry)}`).join('');
    const added = [...used].filter(([key]) => !this.stored.has(key));
    const afresh = this.lines === 0 || this.lines > 1.5 * used.size;
    if (afresh) shelf.replace(surroundings + linesOf([...used]));
    else if (added.length > 0) shelf.append(linesOf(added));
    shelf.held = { surroundings, lines: afresh ? used.size : this.lines + added.length, entries: used };
  }
}
