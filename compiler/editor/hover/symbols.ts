import { plainText } from '../../../engine/words.ts';
import type { Parameter } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';
import { counted } from '../../core/diagnostics/pretty.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import type { Reference } from '../../core/semantics/names/references.ts';
import type { SectionSymbol, ValueSymbol } from '../../core/semantics/names/symbol-types.ts';
import { describeType, writtenType } from '../../core/semantics/types/types.ts';
import { openingOf, shortened } from '../../output/text/opening.ts';
import { code, escaped, paragraphs, quoted, table } from './markdown.ts';
import { oddsOfTable } from './odds.ts';

const MOST_LISTED = 30;

const heading = (name: string, what: string): string => `**${escaped(name)}**: ${escaped(what)}`;

const listed = (names: Iterable<string>): string => escaped(shortened([...names].join(', '), MOST_LISTED * 10));

export const signatureOf = (takes: Parameter[]): string =>
  takes
    .filter(({ caller }) => !caller)
    .map(
      ({ name, type, default: fallback }) =>
        `${name}: ${writtenType(type)}${fallback === undefined ? '' : ` = ${Array.isArray(fallback) ? `[${fallback}]` : (fallback ?? 'none')}`}`,
    )
    .join(', ');

const describeSection = (section: SectionSymbol, { graph }: LoweredBook): string =>
  paragraphs(
    `**${escaped(section.words || section.id)}**${section.library ? `, in the library ${code(section.library)}` : ''}`,
    section.takes.length > 0 && `Takes ${code(signatureOf(section.takes))}.`,
    section.gives && `Gives ${escaped(describeType(section.gives))}.`,
    quoted(openingOf(graph.sections.find(({ id }) => id === section.id)?.body ?? [], graph)),
  );

function describeValue(value: ValueSymbol): string {
  const { name, label, formula, written } = value;
  const [start, min, max] = [written?.start, written?.min, written?.max].map((text) => text && code(text));
  const bounds =
    min && max ? `Stays from ${min} to ${max}.` : min ? `Never below ${min}.` : max && `Never above ${max}.`;
  return paragraphs(
    heading(name, describeType(value.type())),
    !!formula?.takes().length && `Takes ${code(signatureOf(formula.takes()))}.`,
    [start && `${formula ? 'Worked out as' : 'Starts at'} ${start}.`, bounds].filter(Boolean).join(' '),
    label !== name && `Printed as “${escaped(label)}”.`,
  );
}

function describeRow({ name, owner = '' }: Reference, { symbols }: LoweredBook): string {
  const symbol = symbols.findTable(owner);
  const index = symbol?.table.rows.findIndex(({ key }) => key === name) ?? -1;
  const row = symbol?.table.rows[index];
  if (!symbol || !row) return '';
  const cells = Object.entries(row.columns).filter(([, value]) => value && String(value));
  return paragraphs(
    heading(row.key, `a row of ${owner}`),
    cells.length > 0
      ? table(
          ['Column', 'Value'],
          cells.map(([column, value]) => [column, String(value)]),
        )
      : quoted(symbol.table.grid.rows[index]?.slice(1).map(plainText).join(' ') ?? ''),
  );
}

export function describeSymbol(entry: Reference, book: LoweredBook): string {
  const { kind, name = '', owner = '', type } = entry;
  const { symbols } = book;
  const typed = (what: string, known: Type | undefined): string =>
    heading(name, known ? `${describeType(known)}, ${what}` : what);
  switch (kind) {
    case 'section': {
      const section = symbols.sections.get(name);
      return section ? describeSection(section, book) : '';
    }
    case 'value':
    case 'field': {
      const value = (kind === 'value' ? symbols.values : symbols.kinds.get(owner)?.fields)?.get(name);
      return value ? paragraphs(describeValue(value), owner && `A field of ${code(owner)}.`) : '';
    }
    case 'local':
      return typed('kept only here', type);
    case 'argument':
      return typed(`an argument of ${owner}`, type);
    case 'table': {
      const rolled = symbols.findTable(name)?.table;
      if (!rolled) return '';
      const rows = oddsOfTable(rolled, book) || listed(rolled.rows.map(({ key }) => key));
      return paragraphs(heading(rolled.title, `a table of ${counted(rolled.rows.length, 'row')}`), rows);
    }
    case 'row':
      return describeRow(entry, book);
    case 'column':
      return typed(`a column of ${owner}`, symbols.findTable(owner)?.columns.get(name)?.type);
    case 'kind':
      return paragraphs(heading(name, 'a kind'), listed(symbols.kinds.get(name)?.fields.keys() ?? []));
    case 'set':
      return paragraphs(heading(name, 'a set'), listed(symbols.sets.get(name)?.members.keys() ?? []));
    case 'word':
      return paragraphs(heading(name, `one of ${owner}`), quoted(symbols.sets.get(owner)?.members.get(name) ?? ''));
    case 'library': {
      const file = symbols.scopes.libraries.find((library) => library.name === name)?.file.value;
      const parts = (['settings', 'directives', 'keys'] as const).map(
        (part) => file?.[part] && `Its ${part}: ${listed(Object.keys(file[part]))}.`,
      );
      return paragraphs(heading(name, 'a library'), ...parts);
    }
    case 'setting': {
      const spec = symbols.scopes.libraries.find((library) => library.name === owner)?.file.value.settings?.[name];
      return paragraphs(
        heading(name, `a setting of ${owner}`),
        spec?.about && escaped(spec.about),
        spec?.default !== undefined && `By default, ${code(String(spec.default))}.`,
      );
    }
    default: {
      const { label = '', takes = [] } = symbols.hooks[kind].get(name) ?? {};
      return paragraphs(
        heading(name, `a ${kind}`),
        takes.length > 0 && `Takes ${code(signatureOf(takes))}.`,
        quoted(label),
      );
    }
  }
}
