import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import { type BookFiles, LAYOUT, naturalOrder } from './layout.ts';
import { MarkdownFile } from './markdown-file.ts';
import { SAVE_AS_UTF8, tidied } from './text.ts';
import { mendYaml } from './typed-syntax.ts';

export interface BookSources {
  book: Source | undefined;
  map: Source | undefined;
  numbers: Source | undefined;
  sections: MarkdownFile[];
  tables: Source[];
  scenarios: Source[];
  locales: Source[];
  /** All other files, among which are those of the libraries that the book uses. */
  others: Source[];
}

interface SourceFile {
  saved: Source;
  source: Source;
  kind: string | undefined;
}

function sourceOf(saved: Source, earlier: Source | undefined): Source {
  if (/\.(md|markdown)$/i.test(saved.file))
    return new MarkdownFile(saved, earlier instanceof MarkdownFile ? earlier : undefined);
  const source = tidied(saved);
  return /\.ya?ml$/i.test(saved.file) ? { ...source, text: mendYaml(source.text) } : source;
}

/** A book's files. Each keeps its source, and so all that was parsed from that, until its text changes. */
export class SourceFiles {
  private files = new Map<string, SourceFile>();
  private isSorted = true;

  /** With no text, removes the file. Gives whether anything has changed. */
  set(file: string, text: string | undefined): boolean {
    const earlier = this.files.get(file);
    if (earlier?.saved.text === text) return false;
    if (text === undefined) return this.files.delete(file);
    const saved = { file, text };
    const kind = earlier?.kind ?? Object.entries(LAYOUT).find(([, pattern]) => pattern.test(file))?.[0];
    this.files.set(file, { saved, source: sourceOf(saved, earlier?.source), kind });
    this.isSorted &&= !!earlier;
    return true;
  }

  /** Removes every other file. */
  setAll(files: BookFiles): boolean {
    const names = new Set([...this.files.keys(), ...Object.keys(files)]);
    return [...names].filter((file) => this.set(file, files[file])).length > 0;
  }

  saved(file: string): Source | undefined {
    return this.files.get(file)?.saved;
  }

  get texts(): BookFiles {
    return Object.fromEntries([...this.files].map(([file, { saved }]) => [file, saved.text]));
  }

  /** The texts of the files that may bear on any section. */
  get settings(): string[] {
    return [...this.files.values()].flatMap(({ saved, kind = '' }) =>
      ['sections', 'tables', 'scenarios', 'numbers'].includes(kind) ? [] : [saved.file, saved.text],
    );
  }

  sort(diagnostics?: Diagnostics): BookSources {
    if (!this.isSorted)
      this.files = new Map([...this.files].sort(([a], [b]) => naturalOrder(a, b) || (a < b ? -1 : 1)));
    this.isSorted = true;
    const all = [...this.files.values()];
    for (const { saved } of all.filter(({ saved }) => /^\uFEFF*\{\\rtf/.test(saved.text)))
      diagnostics?.report(
        'bad-file',
        spanOf(tidied(saved), 0, 5),
        'This file is rich text (RTF), not plain text.',
        SAVE_AS_UTF8,
      );
    const every = (kind: keyof typeof LAYOUT | undefined): Source[] =>
      all.filter((file) => file.kind === kind).map(({ source }) => source);
    const only = (kind: keyof typeof LAYOUT): Source | undefined => {
      const [first, ...others] = every(kind);
      for (const other of others)
        diagnostics?.report(
          'bad-file',
          spanOf(other, 0, 1),
          `The book already has ${first?.file}.`,
          'Keep one of the two.',
        );
      return first;
    };
    return {
      book: only('book'),
      map: only('map'),
      numbers: only('numbers'),
      sections: every('sections').filter((source) => source instanceof MarkdownFile),
      tables: every('tables'),
      scenarios: every('scenarios'),
      locales: every('locales'),
      others: every(undefined),
    };
  }
}

export function sortSources(files: BookFiles, diagnostics?: Diagnostics): BookSources {
  const sources = new SourceFiles();
  sources.setAll(files);
  return sources.sort(diagnostics);
}
