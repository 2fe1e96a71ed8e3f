import { type CompletionList, CompletionItemKind as Icon } from 'vscode-languageserver';
import { spanOf } from '../../core/diagnostics/source.ts';
import { directivesAt } from '../directives.ts';
import KEYWORDS from '../keywords.json' with { type: 'json' };
import { type Extent, isInside, lineAt, type Place, rangeAt } from '../place.ts';
import { codeIn, directiveAround, type ScannedDirective, scan } from '../scan.ts';
import { attributeOffers, directiveOffers, labelOffers } from './directives.ts';
import { offersFor, sectionOffers } from './names.ts';
import { itemsOf, type Offer } from './offer.ts';
import { probe, type Unfinished } from './probe.ts';

export const TRIGGERS = [':', '[', '{', '(', '.', '@', '#', '"', '='];

interface Client {
  snippets: boolean;
  /** The character that was typed, if the author did not ask. */
  trigger: string | undefined;
}

interface Found {
  word: Extent;
  offers: Offer[];
}

const LETTER = String.raw`\p{L}\p{N}\p{M}_`;
const PROSE_LABELS = ['todo', 'choose', 'ask', 'option', 'anytime', 'says', 'vary', 'if'];
const PROSE_ATTRIBUTES = ['say', 'paper', 'why', 'for', 'risk'];

function wordAt({ saved: { text }, offset }: Place, more = ''): Extent {
  const line = lineAt(text, offset);
  const before = new RegExp(`[${LETTER}${more}]{0,100}$`, 'u').exec(
    text.slice(Math.max(line.start, offset - 100), offset),
  );
  const after = new RegExp(`^[${LETTER}${more}]*`, 'u').exec(text.slice(offset, line.end));
  return { start: offset - (before?.[0].length ?? 0), end: offset + (after?.[0].length ?? 0) };
}

/** `statements` is where the first begins, if the code is made of them. */
function inCode(place: Place, unfinished: Unfinished, statements?: { from: number; keywords: boolean }): Found {
  const { text } = place.saved;
  const plain = wordAt(place);
  const before = statements && text.slice(statements.from, plain.start);
  const isStart = before !== undefined && /(^|;|^[^([]*:)\s*$/.test(before) && !/^\s*let\s+\S+:\s*$/.test(before);
  // An id may have hyphens, which in an expression are minus signs.
  for (const word of text[plain.start - 1] === '-' ? [plain, wordAt(place, '-')] : [plain]) {
    const expected = probe(place, word, isStart ? { ...unfinished, inside: [' = 0'] } : unfinished);
    const { symbols } = place.book.lowered;
    // A name that may be a value or a word is tried both ways, and the first has the words too.
    const hasValue = expected.some(({ what }) => what === 'value');
    const offers = expected
      .filter(({ what }) => !hasValue || what === 'value' || what === 'argument')
      .flatMap((one) => offersFor(one, symbols, isStart));
    const keywords = isStart && statements?.keywords ? KEYWORDS.statement : [];
    offers.push(...keywords.map((label) => ({ label, icon: Icon.Keyword, rank: 1 })));
    if (offers.length > 0) return { word, offers };
  }
  return { word: plain, offers: [] };
}

function inDirective(directive: ScannedDirective, place: Place): Found | undefined {
  const { saved, offset, book } = place;
  const { name, colons, start, nameEnd, label, braces, attributes } = directive;
  if (offset <= nameEnd)
    return offset < start + colons
      ? undefined
      : { word: { start: start + colons, end: nameEnd }, offers: directiveOffers(directive, place) };
  if (!Object.hasOwn(directivesAt(place), name)) return undefined;
  const attribute = attributes.find(({ value }) => isInside(value, offset));
  if (!attribute && isInside(braces, offset))
    return { word: wordAt(place, '-'), offers: attributeOffers(directive, place) };
  const part = attribute?.value ?? (isInside(label, offset) ? label : undefined);
  if (!part) return undefined;

  const words = attribute ? [] : labelOffers(directive, place);
  if (words.length > 0) return { word: part, offers: words };
  const hasOwnWords = attributes.some((one) => one.name === 'to' || (one.name === 'table' && name === 'see'));
  const isTarget = attribute
    ? attribute.name === 'to'
    : ['go', 'see', 'call', 'abandon'].includes(name) && !hasOwnWords;
  if (isTarget && !saved.text.slice(part.start, offset).includes('(')) {
    const { 0: id = '', input = '' } = /^[^(]*/.exec(saved.text.slice(part.start, part.end)) ?? {};
    const offers = sectionOffers(book.lowered.symbols, spanOf(saved), attribute ? 'id' : 'title', name === 'call');
    // With no closing bracket, the rest of the line is prose.
    const end = /[\]"'}]/.test(saved.text.charAt(part.end)) ? part.start + id.length : wordAt(place, '-').end;
    return {
      word: { start: part.start, end },
      offers: id === input ? offers : offers.map((one) => ({ ...one, snippet: undefined })),
    };
  }
  const isCode = codeIn(directive, saved.text).some((code) => isInside(code, offset));
  if (!isCode && (attribute ? PROSE_ATTRIBUTES.includes(attribute.name) : hasOwnWords || PROSE_LABELS.includes(name)))
    return undefined;
  const kind = attribute?.name ?? name;
  const unfinished = {
    from: start,
    inside: kind === 'if' && colons === 1 && !attribute ? [': so'] : [],
    outside: colons > 2 ? ['\n:::'] : [],
  };
  return inCode(
    place,
    unfinished,
    ['set', 'do', 'assuming'].includes(kind) ? { from: part.start, keywords: name === 'do' } : undefined,
  );
}

function find(place: Place, { trigger }: Client): Found | 'wait' | undefined {
  const { saved, offset, book } = place;
  const { text } = saved;
  const scanned = scan(text);
  const line = lineAt(text, offset);
  const before = text.slice(line.start, offset);
  const block = scanned.blocks.find((one) => isInside(one, offset));
  // A list that opened by itself at the end of a line would take the author's Enter.
  const isLineEnd = trigger === ':' || trigger === '"' || trigger === '=';
  if (block?.label === 'rule')
    return isLineEnd || trigger === '#'
      ? undefined
      : inCode(place, { from: line.start, inside: [], outside: [':', ': stop'] }, { from: line.start, keywords: true });
  if (block && block.label !== 'declare') return undefined;

  const directive = directiveAround(scanned, offset);
  const isYaml = !!block || /\.ya?ml$/i.test(saved.file);
  if (directive && trigger === ':') {
    const isPunctuation = book.lowered.symbols.locales.lang.startsWith('fr') && /\S\s+:$/.test(before);
    if (offset > directive.nameEnd) return undefined;
    if (directive.colons > 2 || isPunctuation) return 'wait';
  }
  if (directive && (!isYaml || directive.name || /\s:+$/.test(before))) return inDirective(directive, place);
  const link = /(?:\]\(#|\[\[)([^\])|]*)$/.exec(before);
  if (link) {
    const offers = sectionOffers(book.lowered.symbols, spanOf(saved), link[0].startsWith('[[') ? 'title' : 'id');
    return { word: { start: offset - (link[1]?.length ?? 0), end: wordAt(place, '-').end }, offers };
  }
  if (!isYaml || isLineEnd || trigger === '#') return undefined;
  const statements = /\b(?:do|setup):\s*["']?/.exec(before);
  const from = statements ? line.start + statements.index + statements[0].length : undefined;
  return inCode(
    place,
    { from: line.start, inside: statements ? [] : [' = 0'], outside: [] },
    from === undefined ? undefined : { from, keywords: true },
  );
}

export function complete(place: Place, client: Client): CompletionList | null {
  const found = find(place, client);
  if (found === 'wait') return { isIncomplete: true, items: [] };
  if (!found) return null;
  const range = rangeAt(spanOf(place.saved, found.word.start, found.word.end));
  return { isIncomplete: false, items: itemsOf(found.offers, range, client.snippets) };
}
