import { memoised } from '../../../engine/memoised.ts';
import { eachObject } from '../../../engine/walk.ts';
import { percentDecoded } from '../../../schema/publication.ts';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { Diagnostics } from '../../core/diagnostics/diagnostics.ts';
import { type Source, type Span, spanOf, textOf } from '../../core/diagnostics/source.ts';
import { cuePattern, withPlainDigits } from '../../core/language/cues.ts';
import type { Language } from '../../core/language/language.ts';
import { UNSPACED } from '../../core/language/scripts.ts';
import { EDGE } from '../../core/language/word-lists.ts';
import { parseText } from '../../core/parse/blocks.ts';
import { splitAtHeadings } from '../../core/parse/split.ts';
import type { Phrase } from '../../core/parse/syntax.ts';
import type { Symbols } from '../../core/semantics/names/symbols.ts';
import type { Renames } from './yaml-edits.ts';

type Link = Extract<Phrase, { kind: 'link' | 'url' }>;

const isLink = (node: object): node is Link =>
  'kind' in node && 'span' in node && (node.kind === 'url' || (node.kind === 'link' && 'label' in node));

/** Where the words stand in `[[words->12]]`, `[[12|words]]` and `[[12<-words]]`, and in every other link. */
const WORDS = /^\[\[(?<before>.*)->.*\]\]$|^\[\[.*?(?:\||<-)(?<after>.*)\]\]$|^(?::go)?\[(?<plain>.*?)\](?:[({[]|$)/ds;
const SPACED = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}])+`;
const WORD = new RegExp(`${SPACED}(?:[-.,]${SPACED})*`, 'gu');

const edit = ({ source, start }: Span, at: number, length: number, text: string): Edit => ({
  span: spanOf(source, start + at, start + at + length),
  text,
});

/** What comes before a section's number or after it, and not beside a count such as that of "Pay 12". */
const cuesIn = memoised((language: Language) => {
  const before = cuePattern(language, 'cue-turn-to', 'cue-go-to', 'cue-before-place', 'cue-section', 'cue-see');
  return {
    leadsTo: new RegExp(String.raw`(?:^|§|${EDGE}${before})[\s*_]*$`, 'i'),
    follows: new RegExp(String.raw`^[\s*_]*${cuePattern(language, 'cue-turn-to-after')}`, 'i'),
  };
});

function numberEdits(span: Span, number: string, typed: string, language: Language): Edit[] {
  const { leadsTo, follows } = cuesIn(language);
  const written = textOf(span);
  const [from = 0, to = 0] = Object.values(WORDS.exec(written)?.indices?.groups ?? {}).find(Boolean) ?? [];
  const words = written.slice(from, to);
  const plain = withPlainDigits(words);
  const edits = [...plain.matchAll(plain === number ? /.+/g : WORD)]
    .filter(({ 0: word, index }) => {
      if (word.toLowerCase() !== number) return false;
      const [before, after] = [plain.slice(0, index), plain.slice(index + word.length)];
      return follows.test(after) || (/[\p{L}\p{N}]/u.test(after) ? /§\s*$/ : leadsTo).test(before);
    })
    .map(({ 0: word, index }) => edit(span, from + index, word.length, typed));
  // The words of [12] and [12][] are also the label of its definition, which must go on being found.
  const rest = written.slice(to);
  if (edits.length > 0 && /^\[(?!\[)/.test(written) && /^\](\[\])?$/.test(rest))
    edits.push(edit(span, to, rest.length, `][${words}]`));
  return edits;
}

function editsIn(link: Link, symbols: Symbols, renames: Renames): Edit[] {
  if (link.kind === 'url') {
    const [page = '', name = ''] = /(?<=^|^\.\/)([^/]+)\.html(?=$|[?#])/.exec(link.href) ?? [];
    const [typed, at] = [renames.get(percentDecoded(name)), textOf(link.span).lastIndexOf(page)];
    return typed && at >= 0 ? [edit(link.span, at, name.length, typed.toLowerCase())] : [];
  }
  const section = link.target.section && symbols.findSection(link.target.section.id);
  const typed = section && renames.get(section.id);
  const showsId = section?.number?.toLowerCase() === section?.id;
  return typed && showsId && link.label.length > 0
    ? numberEdits(link.span, withPlainDigits(section.id), typed, symbols.language)
    : [];
}

/** What a link shows of an old id beside its target: the number in `[Turn to 12](#12)`, or the page in `[here](12.html)`. */
export function linkWordEdits(sources: Source[], symbols: Symbols, renames: Renames): Edit[] {
  const unheard = new Diagnostics();
  const edits: Edit[] = [];
  for (const { text, definitions } of sources.flatMap((source) => splitAtHeadings(source, unheard))) {
    const lowered = text.text.toLowerCase();
    if (![...renames.keys()].some((id) => lowered.includes(id))) continue;
    eachObject(parseText(text, unheard, definitions).body, (node) => {
      if (isLink(node)) edits.push(...editsIn(node, symbols, renames));
    });
  }
  return edits;
}
