import { CompletionItemKind as Icon } from 'vscode-languageserver';
import type { Parameter } from '../../../schema/graph.ts';
import type { Type } from '../../../schema/value.ts';
import type { Span } from '../../core/diagnostics/source.ts';
import { SHIPPED_NAMES } from '../../core/libraries/folders.ts';
import type { SectionSymbol } from '../../core/semantics/names/symbol-types.ts';
import type { Symbols } from '../../core/semantics/names/symbols.ts';
import { FUNCTIONS } from '../../core/semantics/types/functions.ts';
import { membersOf } from '../../core/semantics/types/names.ts';
import { describeType, fits, SIMPLE } from '../../core/semantics/types/types.ts';
import { isNamedByWords, wordsOf } from '../../core/semantics/types/words-of-types.ts';
import { signatureOf } from '../hover/symbols.ts';
import type { Offer } from './offer.ts';
import type { Expectation } from './probe.ts';

interface Typed {
  name: string;
  type: Type;
  icon: Icon;
  takes?: Parameter[] | undefined;
  isDerived?: boolean;
}

const BARE = /^[\p{L}_][\p{L}\p{N}\p{M}_]*$/u;

const needed = (takes: Parameter[]): Parameter[] => takes.filter((one) => one.default === undefined);

export type SectionForm = 'id' | 'title' | 'value';

/** Each is found by its title too. Where a `title` may stand, a section with no number is written by that, as in its heading. */
export function sectionOffers(symbols: Symbols, at: Span, form: SectionForm, isCall = false): Offer[] {
  const names = new Set([...symbols.scopes.visible(symbols.sections, at), ...symbols.exportedSections.keys()]);
  const offerOf = (name: string, section: SectionSymbol): Offer => {
    const { title, number, takes, gives } = section;
    const isPlain = /^[\p{L}\p{M} ]+$/u.test(title) && symbols.findSection(title, at) === section;
    const label = form === 'title' && !number && isPlain && takes.length === 0 ? title : name;
    const args = needed(takes).map((one, index) => `${one.name}: $${index + 1}`);
    return {
      label,
      icon: Icon.Reference,
      detail: [label !== title && title, takes.length > 0 && `(${signatureOf(takes)})`].filter(Boolean).join(' '),
      filter: `${name} ${title}`,
      text: form === 'value' ? `@${label}` : label,
      snippet: form !== 'value' && args.length > 0 ? `${label}(${args.join(', ')})` : undefined,
      rank: Number(isCall !== (takes.length > 0 || !!gives)),
    };
  };
  return [...names].flatMap((name) => {
    const section = name && symbols.findSection(name, at);
    return section ? [offerOf(name, section)] : [];
  });
}

const tableOffers = (symbols: Symbols, at: Span): Offer[] =>
  symbols.scopes
    .visible(symbols.tables, at)
    .map((label) => ({ label, icon: Icon.Struct, detail: symbols.findTable(label, at)?.table.title }));

function wordOffers(type: Type, symbols: Symbols, at: Span, sections: SectionForm): Offer[] {
  if (type.kind === 'section') return sectionOffers(symbols, at, sections);
  if (type.kind === 'table') return tableOffers(symbols, at);
  const labels =
    type.kind === 'row'
      ? new Map(symbols.findTable(type.of)?.table.rows.map(({ key, label }) => [key, label]))
      : type.kind === 'set'
        ? symbols.sets.get(type.of)?.members
        : undefined;
  return (wordsOf(type, symbols) ?? []).map((word) => ({
    label: word,
    text: word.replace(/(?<=\p{L})[- ]/gu, '_'),
    icon: Icon.EnumMember,
    detail: labels?.get(word),
  }));
}

const partsOf = (type: Type, symbols: Symbols): Typed[] =>
  [...(membersOf(type, symbols)?.values() ?? [])].map((member) => ({
    name: member.name,
    type: 'dice' in member ? member.type : member.type(),
    icon: Icon.Field,
  }));

/** Anything can be compared, or put into words. Otherwise only a part or an item of it could be what is wanted. */
function leadsTo(type: Type, wanted: Type, symbols: Symbols): boolean {
  if (fits(type, wanted) || wanted.kind === 'flag' || wanted.kind === 'text') return true;
  if (wanted.kind === 'list') return leadsTo(type, wanted.of, symbols);
  return partsOf(type, symbols).some((part) => fits(part.type, wanted));
}

const offerOf = ({ name, type, icon, takes = [] }: Typed, rank = 0): Offer => ({
  label: name,
  icon,
  detail: [takes.length > 0 && `(${signatureOf(takes)})`, describeType(type)].filter(Boolean).join(' '),
  snippet: needed(takes).length > 0 ? `${name}($1)` : undefined,
  rank,
});

function valuesAt({ locals, slots, span }: Expectation & { what: 'value' }, symbols: Symbols): Typed[] {
  const values = symbols.scopes.visible(symbols.values, span).flatMap((name): Typed[] => {
    const value = symbols.findValue({ name, span });
    const { formula } = value ?? {};
    return value
      ? [{ name, type: value.type(), icon: Icon.Variable, takes: formula?.takes(), isDerived: !!formula }]
      : [];
  });
  const inHand = slots.flatMap(({ name, type }) => [
    { name: name ?? 'it', type, icon: Icon.Variable },
    ...(name ? [] : partsOf(type, symbols)),
  ]);
  const all = [...inHand, ...locals.map(({ name, type }) => ({ name, type, icon: Icon.Variable })), ...values];
  return all.filter(({ name }) => BARE.test(name));
}

function valueOffers(expected: Expectation & { what: 'value' }, symbols: Symbols, isChanged: boolean): Offer[] {
  const { wanted, span } = expected;
  const values = valuesAt(expected, symbols);
  if (isChanged) return values.filter(({ isDerived }) => !isDerived).map((value) => offerOf(value));
  const item = wanted?.kind === 'list' ? wanted.of : wanted;
  const fitting = values
    .filter(({ type }) => !wanted || leadsTo(type, wanted, symbols))
    .map((value) => offerOf(value, !wanted || fits(value.type, wanted) ? 1 : 2));
  if (item && isNamedByWords(item)) return [...wordOffers(item, symbols, span, 'value'), ...fitting];
  const words = wanted?.kind === 'flag' ? ['not', 'true', 'false'] : [];
  const functions = Object.entries({ ...FUNCTIONS, visited: { usage: 'visited(12)' } });
  return [
    ...fitting,
    ...words.map((label) => ({ label, icon: Icon.Keyword, rank: 3 })),
    ...functions.map(([label, { usage }]) => ({
      label,
      icon: Icon.Function,
      detail: usage,
      snippet: `${label}($1)`,
      rank: 4,
    })),
    ...tableOffers(symbols, span).map((offer) => ({ ...offer, rank: 5 })),
  ];
}

/** `isChanged` if the name begins a statement, where only what can be changed may stand. */
export function offersFor(expected: Expectation, symbols: Symbols, isChanged: boolean): Offer[] {
  const { span } = expected;
  const named = (names: ReadonlyMap<string, unknown>, icon: Icon, detail: string): Offer[] =>
    symbols.scopes.visible(names, span).map((label) => ({ label, icon, detail }));
  switch (expected.what) {
    case 'value':
      return valueOffers(expected, symbols, isChanged);
    case 'word':
      return wordOffers(expected.type, symbols, span, 'id');
    case 'member':
      return partsOf(expected.type, symbols).map((part) => offerOf(part));
    case 'argument':
      return expected.takes.map(({ name, type }) => ({
        label: `${name}:`,
        text: `${name}: `,
        icon: Icon.Property,
        detail: describeType(type),
        rank: -1,
      }));
    case 'section':
      return sectionOffers(symbols, span, 'id');
    case 'table':
      return tableOffers(symbols, span).filter(({ label }) => !symbols.claimed.has(label));
    case 'kind':
      return named(symbols.kinds, Icon.Class, 'a kind');
    case 'library':
      return SHIPPED_NAMES.map((label) => ({ label, icon: Icon.Module, detail: 'a library' }));
    case 'type':
      return [
        ...[...SIMPLE.map(({ kind }) => kind), 'list of'].map((label) => ({ label, icon: Icon.Keyword })),
        ...named(symbols.kinds, Icon.Class, 'a kind'),
        ...named(symbols.sets, Icon.Enum, 'a set'),
        ...tableOffers(symbols, span),
      ];
    default:
      return named(symbols.hooks[expected.what], Icon.Event, `a ${expected.what}`);
  }
}
