import { join } from 'node:path';
import { Failure } from '../cli/failure.ts';
import { graphOf, requireFolder } from '../cli/load-book.ts';
import { compileFiles } from '../compile.ts';
import { Diagnostics } from '../diagnostics/diagnostics.ts';
import { counted, pretty } from '../diagnostics/pretty.ts';
import { readBookFiles } from '../read/book-files.ts';
import { sortSources } from '../read/sources.ts';
import { replaceFile } from '../write/replace-file.ts';
import { assignNumbers, type Dealing } from './assign.ts';
import { NUMBERS_FILE, noNumbering, numberingText, readNumbering } from './numbers-file.ts';

/** Writes the book's numbers.yaml, and says what changed. */
export function numberBook(folder: string, dealing: Dealing): string {
  requireFolder(folder);
  const files = readBookFiles(folder);
  const { [NUMBERS_FILE]: _, ...unnumbered } = files;
  const graph = graphOf(compileFiles(unnumbered));

  const ids = new Set(graph.sections.map(({ id }) => id));
  const diagnostics = new Diagnostics();
  const source = sortSources(files).numbers;
  const old = source ? readNumbering(source, ids, graph.aliases, diagnostics) : noNumbering();
  if (!old) throw new Failure(diagnostics.all.map(pretty).join('\n\n'));

  const numbering = assignNumbers(graph, old, dealing);
  const total = numbering.numbers.size + numbering.pinned.size;
  if (total === 0 && !source) return 'Nothing to number: this book has no named section that play goes to.';
  replaceFile(join(folder, NUMBERS_FILE), numberingText(numbering));
  const dealt = [...numbering.numbers].filter(([id, number]) => old.numbers.get(id) !== number).length;
  return `Wrote ${NUMBERS_FILE}: ${counted(total, 'numbered section')}, ${dealt} with a new number.`;
}
