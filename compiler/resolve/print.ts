import type { BookFile } from '../../schema/generated/book.ts';
import type { PrintSettings } from '../../schema/print.ts';
import type { Yaml } from '../parse/yaml.ts';
import type { Symbols } from './symbols.ts';

export function resolvePrint(yaml: Yaml<NonNullable<BookFile['print']>>, symbols: Symbols): PrintSettings {
  const { 'font-size': fontSize, reference: _, ...plain } = yaml.value;
  const reference = yaml
    .get('reference')
    ?.items()
    .flatMap(({ text, span }) => symbols.table(text, span)?.id ?? []);
  return { ...plain, ...(fontSize ? { fontSize } : {}), ...(reference ? { reference } : {}) };
}
