import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import { withoutFrontMatter } from './front-matter.ts';
import { type BookFiles, LAYOUT, naturalOrder } from './layout.ts';
import { normalised, SAVE_AS_UTF8 } from './text.ts';
import { mendMarkdown, mendYaml } from './typed-syntax.ts';

export interface BookSources {
  book: Source | undefined;
  map: Source | undefined;
  numbers: Source | undefined;
  sections: Source[];
  tables: Source[];
  scenarios: Source[];
  locales: Source[];
}

function cleaned(file: string, saved: string, diagnostics: Diagnostics | undefined): string {
  const text = normalised(saved);
  if (LAYOUT.locales.test(file)) return text;
  return LAYOUT.sections.test(file) ? mendMarkdown(withoutFrontMatter({ file, text }, diagnostics)) : mendYaml(text);
}

export function sortSources(files: BookFiles, diagnostics?: Diagnostics): BookSources {
  const all = Object.entries(files)
    .map(([file, text]) => ({ file, text: cleaned(file, text, diagnostics) }))
    .sort((a, b) => naturalOrder(a.file, b.file) || (a.file < b.file ? -1 : 1));
  for (const source of all.filter(({ text }) => text.startsWith('{\\rtf')))
    diagnostics?.report(
      'bad-file',
      spanOf(source, 0, 5),
      'This file is rich text (RTF), not plain text.',
      SAVE_AS_UTF8,
    );
  const every = (kind: keyof BookSources): Source[] => all.filter(({ file }) => LAYOUT[kind].test(file));
  const only = (kind: keyof BookSources): Source | undefined => {
    const [first, ...others] = every(kind);
    for (const other of others) {
      diagnostics?.report(
        'bad-file',
        spanOf(other, 0, 1),
        `The book already has ${first?.file}.`,
        'Keep one of the two.',
      );
    }
    return first;
  };
  return {
    book: only('book'),
    map: only('map'),
    numbers: only('numbers'),
    sections: every('sections'),
    tables: every('tables'),
    scenarios: every('scenarios'),
    locales: every('locales'),
  };
}
