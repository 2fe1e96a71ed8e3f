import { type Hover, MarkupKind } from 'vscode-languageserver';
import { inFile, type Span, spanOf } from '../../core/diagnostics/source.ts';
import { FUNCTIONS } from '../../core/semantics/types/functions.ts';
import { ABOUT_ATTRIBUTES, ABOUT_DIRECTIVES, directivesAt, libraryDirective } from '../directives.ts';
import { isInside, lineAt, type Place, rangeAt, symbolAt } from '../place.ts';
import { directiveAround, type ScannedDirective, scan } from '../scan.ts';
import { code, escaped } from './markdown.ts';
import { outcomeOf } from './printed.ts';
import { describeSymbol } from './symbols.ts';

function aboutDirective({ name, nameEnd, attributes }: ScannedDirective, place: Place): string | undefined {
  const attribute = attributes.find((one) => isInside(one, place.offset))?.name;
  const offered = libraryDirective(name, place);
  const spec = directivesAt(place)[name];
  if (attribute && Object.hasOwn(spec?.attributes ?? {}, attribute))
    return `${code(attribute)}: ${ABOUT_ATTRIBUTES[attribute]}.`;
  if (place.offset > nameEnd) return undefined;
  return offered
    ? `From the library ${code(offered.library)}: ${code(spec?.example ?? name)}`
    : escaped(ABOUT_DIRECTIVES[name] ?? '');
}

function aboutFunction({ saved: { text }, offset }: Place): string | undefined {
  const name =
    (/\w*$/.exec(text.slice(Math.max(0, offset - 20), offset))?.[0] ?? '') +
    (/^\w*(?=\()/.exec(text.slice(offset, offset + 20))?.[0] ?? ' ');
  return Object.hasOwn(FUNCTIONS, name) ? `A function, as in ${code(FUNCTIONS[name]?.usage ?? '')}` : undefined;
}

/** In a table's file, its dice stand for the table. */
function aboutDice({ book: { lowered }, saved: { file, text }, offset }: Place): string | undefined {
  const table = [...lowered.symbols.tables.values()].find(({ span }) => span.source.file === file);
  const isOnDice = text.startsWith('dice:', lineAt(text, offset).start);
  return table && isOnDice ? describeSymbol({ kind: 'table', name: table.id, span: table.span }, lowered) : undefined;
}

export function hover(place: Place): Hover | null {
  const { book, saved, offset } = place;
  const scanned = scan(saved.text);
  const around = directiveAround(scanned, offset + 1);
  const directive = around && Object.hasOwn(directivesAt(place), around.name) ? around : undefined;
  const isRule = scanned.blocks.some((block) => block.label === 'rule' && isInside(block, offset));
  // A library's directive as a whole names the section behind it, which says less than its own words do.
  const entry = [symbolAt(place)].find((one) => one && inFile(one.span).start !== directive?.start);
  const outcome = (directive || (isRule && !entry)) && outcomeOf(place, directive);
  const about = entry
    ? !(entry.kind === 'table' && directive?.name === 'roll' && outcome) && describeSymbol(entry, book.lowered)
    : aboutDice(place) ||
      ((directive || isRule) && aboutFunction(place)) ||
      (directive && aboutDirective(directive, place));
  const value = [about, outcome].filter(Boolean).join('\n\n---\n\n');
  const span: Span | undefined = entry?.span ?? (directive && spanOf(saved, directive.start, directive.end));
  return value ? { contents: { kind: MarkupKind.Markdown, value }, ...(span && { range: rangeAt(span) }) } : null;
}
