import { Rulebook } from '../../engine/rulebook.ts';
import type { SectionCode } from '../../schema/graph.ts';
import { fetchData, fileOnShelf, type PageName, type PlayData, type SectionText } from '../book-data.ts';

/** The book in the browser. Its sections are fetched as play and the reader ask for them. */
export class Library {
  readonly book: Rulebook;
  /** What its games are stored under. */
  key = '';

  /** `edition` is the path that the data came from, which changes whenever the book does. */
  constructor(
    readonly data: PlayData,
    readonly edition: string,
  ) {
    this.book = new Rulebook(data.core);
  }

  /** Adds to the rulebook those of the sections that the book has. */
  async load(ids: string[]): Promise<void> {
    const paths = ids.flatMap((id) => (this.book.find(id) ? [] : (fileOnShelf(this.data.code, id) ?? [])));
    for (const sections of await Promise.all(paths.map(fetchData<SectionCode[]>))) this.book.add(sections);
  }

  /** A section as it is read, then its sub-sections. Empty if the book no longer has it. */
  async read(id: string): Promise<SectionText[]> {
    const path = fileOnShelf(this.data.text, id);
    const section =
      path && (await fetchData<(SectionText | PageName)[]>(path)).find((candidate) => candidate.id === id);
    if (!section) return [];
    if ('section' in section) return this.read(section.section);
    return [section, ...(await Promise.all(section.children.map((child) => this.read(child)))).flat()];
  }
}
