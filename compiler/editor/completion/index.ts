import { type CompletionList, CompletionItemKind as Icon } from 'vscode-languageserver';
import { spanOf } from '../../core/diagnostics/source.ts';
import { directivesAt } from '../directives.ts';
import KEYWORDS from '../keywords.json' with { type: 'json' };
import { type Extent, isInside, lineAt, type Place, rangeAt } from '../place.ts';
import { codeIn, directiveAround, type ScannedDirective, scan } from '../scan.ts';
import { attributeOffers, directiveOffers, labelOffers } from './directives.ts';
import { offersFor, sectionOffers } from './names.ts';
import { type Abilities, itemsOf, type Offer } from './offer.ts';
import { probe, type Unfinished } from './probe.ts';

export const TRIGGERS = [':', '[', '{', '(', '.', '@', '#', '"', '='];

interface Found {
  /** Where the text that an offer replaces begins. */
  start: number;
  offers: Offer[];
  /** The editor should ask again at the next key. */
  isIncomplete?: boolean;
}

const LETTER = String.raw`\p{L}\p{N}\p{M}_`;
const TARGET_LABELS = ['go', 'see', 'call', 'abandon'];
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
    if (offers.length > 0) return { start: word.start, offers };
  }
  return { start: plain.start, offers: [] };
}

/** The label of a link or a call, before any arguments. */
function inTarget({ name, label, end }: ScannedDirective, part: Extent, { book, saved, offset }: Place): Found {
  const isLabel = part === label;
  const offers = sectionOffers(book.lowered.symbols, spanOf(saved), isLabel ? 'title' : 'id', name === 'call');
  const closer = isLabel && end === part.end ? ']' : '';
  const hasArguments = !closer && saved.text.slice(offset, part.end).includes('(');
  return {
    start: part.start,
    offers: offers.map(({ text, snippet, ...offer }) => ({
      ...offer,
      text: text + closer,
      snippet: snippet && !hasArguments ? snippet + closer : undefined,
    })),
  };
}

function inDirective(directive: ScannedDirective, place: Place): Found | undefined {
  const { saved, offset } = place;
  const { name, colons, start, nameEnd, label, braces, attributes } = directive;
  const known = directivesAt(place);
  const spec = Object.hasOwn(known, name) ? known[name] : undefined;
  if (offset < start + colons) return undefined;
  if (offset <= nameEnd) {
    // After a whole ::end, Enter is meant for the next line.
    const isWhole = colons > 1 && spec && spec.label !== 'required';
    return { start: start + colons, offers: isWhole ? [] : directiveOffers(directive, place), isIncomplete: true };
  }
  if (!spec) return undefined;
  const attribute = attributes.find(({ value }) => isInside(value, offset));
  if (!attribute && isInside(braces, offset))
    return { start: wordAt(place, '-').start, offers: attributeOffers(directive, place) };
  const part = attribute?.value ?? (isInside(label, offset) ? label : undefined);
  if (!part) return undefined;

  const words = attribute ? [] : labelOffers(directive, place);
  if (words.length > 0) return { start: part.start, offers: words };
  const hasOwnWords = attributes.some((one) => one.name === 'to' || (one.name === 'table' && name === 'see'));
  const isTarget = attribute ? attribute.name === 'to' : TARGET_LABELS.includes(name) && !hasOwnWords;
  if (isTarget && !saved.text.slice(part.start, offset).includes('(')) return inTarget(directive, part, place);
  const isCode = codeIn(directive, saved.text).some((code) => isInside(code, offset));
  const isProse = attribute ? PROSE_ATTRIBUTES.includes(attribute.name) : hasOwnWords || PROSE_LABELS.includes(name);
  if (isProse && !isCode) return undefined;
  const kind = attribute?.name ?? name;
  const inside = !attribute && name === 'if' && colons === 1 ? [': so'] : [];
  const statements = ['set', 'do', 'assuming'].includes(kind)
    ? { from: part.start, keywords: name === 'do' }
    : undefined;
  return inCode(place, { from: start, inside, outside: colons > 2 ? ['\n:::'] : [] }, statements);
}

function inYaml(place: Place, line: Extent): Found {
  const [key] = /^.*?\b(?:do|setup):\s*["']?/.exec(place.saved.text.slice(line.start, place.offset)) ?? [];
  const statements = key ? { from: line.start + key.length, keywords: true } : undefined;
  return inCode(place, { from: line.start, inside: key ? [] : [' = 0'], outside: [] }, statements);
}

/** `trigger` is the character that was typed, if the author did not ask. */
function find(place: Place, trigger = ''): Found | undefined {
  const { saved, offset, book } = place;
  const scanned = scan(saved.text);
  const line = lineAt(saved.text, offset);
  const before = saved.text.slice(line.start, offset);
  const block = scanned.blocks.find((one) => isInside(one, offset));
  // In code, these may end a line or open a comment, and a list that opened by itself would take the author's Enter.
  const isQuiet = [':', '"', '=', '#'].includes(trigger);
  const rule = { from: line.start, inside: [], outside: [':', ': stop'] };
  if (block?.label === 'rule') return isQuiet ? undefined : inCode(place, rule, { from: line.start, keywords: true });
  if (block && block.label !== 'declare') return undefined;

  const directive = directiveAround(scanned, offset);
  if (directive && trigger === ':') {
    const isPunctuation = book.lowered.symbols.locales.lang.startsWith('fr') && /\S\s+:$/.test(before);
    if (offset > directive.nameEnd) return undefined;
    if (directive.colons > 2 || isPunctuation) return { start: offset, offers: [], isIncomplete: true };
  }
  // A closing quote has finished its part.
  if (directive) return trigger === '"' && !before.endsWith('="') ? undefined : inDirective(directive, place);
  const [, opening, typed = ''] = /(\]\(#|\[\[)([^\])|]*)$/.exec(before) ?? [];
  if (opening) {
    const offers = sectionOffers(book.lowered.symbols, spanOf(saved), opening === '[[' ? 'title' : 'id');
    return { start: offset - typed.length, offers };
  }
  return (block || /\.ya?ml$/i.test(saved.file)) && !isQuiet ? inYaml(place, line) : undefined;
}

export function complete(place: Place, trigger: string | undefined, abilities: Abilities): CompletionList | null {
  const found = find(place, trigger);
  if (!found) return null;
  // What follows the cursor may have been typed since the editor asked, so it is never replaced.
  const range = rangeAt(spanOf(place.saved, found.start, place.offset));
  return { isIncomplete: !!found.isIncomplete, items: itemsOf(found.offers, range, abilities) };
}
