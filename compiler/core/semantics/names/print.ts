import type { BookFile } from '../../../../schema/generated/book.ts';
import type { Graph } from '../../../../schema/graph.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { checkNamedFile } from './attachments.ts';
import { resolveTable } from './resolve.ts';
import type { Symbols } from './symbols.ts';
import { resolveViews } from './views.ts';

export function resolvePrint(
  yaml: Yaml<NonNullable<BookFile['print']>>,
  symbols: Symbols,
): Pick<Graph, 'print' | 'sheet'> {
  const { 'font-size': fontSize, reference: _tables, sheet: _views, ...plain } = yaml.value;
  const reference = yaml
    .get('reference')
    ?.items()
    .flatMap(({ text, span }) => resolveTable(symbols, text, span)?.id ?? []);
  for (const font of yaml.get('fonts')?.items() ?? []) checkNamedFile(font, symbols);
  const sheet = yaml.get('sheet');
  return {
    print: { ...plain, ...(fontSize ? { fontSize } : {}), ...(reference ? { reference } : {}) },
    ...(sheet ? { sheet: resolveViews(sheet, symbols) } : {}),
  };
}
