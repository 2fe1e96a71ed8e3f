import type { Source } from '../diagnostics/source.ts';
import { type BookFiles, naturalOrder } from './book-files.ts';

export interface BookSources {
  book: Source | undefined;
  map: Source | undefined;
  numbers: Source | undefined;
  sections: Source[];
  tables: Source[];
  scenarios: Source[];
}

const cleaned = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');

export function sortSources(files: BookFiles): BookSources {
  const all = Object.entries(files)
    .map(([file, text]) => ({ file, text: cleaned(text) }))
    .sort((a, b) => naturalOrder(a.file, b.file) || (a.file < b.file ? -1 : 1));
  const under = (folder: string): Source[] => all.filter(({ file }) => file.startsWith(`${folder}/`));
  return {
    book: all.find(({ file }) => file === 'book.yaml'),
    map: all.find(({ file }) => file === 'map.yaml'),
    numbers: all.find(({ file }) => file === 'numbers.yaml'),
    sections: under('sections'),
    tables: under('tables'),
    scenarios: under('scenarios'),
  };
}
