import { join } from 'node:path';
import { compileFiles } from '../../core/compile.ts';
import { Diagnostics } from '../../core/diagnostics/diagnostics.ts';
import { counted, pretty } from '../../core/diagnostics/pretty.ts';
import { noNumbering, readNumbering } from '../../core/semantics/names/numbers-file.ts';
import { LAYOUT } from '../../core/source/layout.ts';
import { sortSources } from '../../core/source/sources.ts';
import { readBookFiles } from '../../host/book-files.ts';
import { Failure } from '../../host/failure.ts';
import { graphOf, requireFolder } from '../../host/load-book.ts';
import { replaceFiles } from '../../host/write/replace-files.ts';
import { savedLike } from '../rename/edits.ts';
import { assignNumbers, type Dealing } from './assign.ts';
import { numbersText } from './numbers-text.ts';

/** Writes the book's numbers.yaml, and says what changed. */
export function numberBook(folder: string, dealing: Dealing): string {
  requireFolder(folder);
  const files = readBookFiles(folder);
  const unnumbered = Object.entries(files).filter(([file]) => !LAYOUT.numbers.test(file));
  const graph = graphOf(compileFiles(Object.fromEntries(unnumbered)));

  const ids = new Set(graph.sections.map(({ id }) => id));
  const diagnostics = new Diagnostics();
  const source = sortSources(files, diagnostics).numbers;
  const read = source && readNumbering(source, ids, graph.aliases, diagnostics);
  if (diagnostics.hasErrors) throw new Failure(diagnostics.all.map(pretty).join('\n\n'));

  const old = read ?? noNumbering();
  const numbering = assignNumbers(graph, old, dealing);
  const total = numbering.numbers.size + numbering.pinned.size;
  if (total === 0 && !source) return 'Nothing to number: this book has no named section that play goes to.';
  const text = numbersText(numbering, read && { text: source.text, idOf: read.idOf });
  if (text === undefined) return `${old.file} is up to date: ${counted(total, 'numbered section')}.`;
  const [path, saved] = [join(folder, old.file), files[old.file]];
  replaceFiles([[path, saved === undefined ? text : savedLike(path, saved, text)]]);
  const dealt = [...numbering.numbers].filter(([id, number]) => old.numbers.get(id) !== number).length;
  return `Wrote ${old.file}: ${counted(total, 'numbered section')}, ${dealt} with a new number.`;
}
