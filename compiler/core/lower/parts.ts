import type { Part } from '../../../schema/graph.ts';
import { openingsIn, withPlainDigits } from '../language/cues.ts';
import type { Language } from '../language/language.ts';
import type { PartSymbol } from '../semantics/names/sections.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import { fault } from './context.ts';
import { lowerApart } from './prose.ts';
import { type BookContext, contextFor } from './sections.ts';

/** A part's title is a name, where one that was meant to be big text is a cry or a sentence. */
const EXCLAIMS = /[!?.…:！？。؟]\s?["”»“«」』]?$/;
const WAY_ON = /:go\[|\]\(#|\[\[/;

/** A section that has choices ends with one, unless it has been cut short. */
function breaksOff({ text }: SectionSymbol): boolean {
  const paragraphs = text.text.trim().split(/\n\s*\n/);
  return (
    WAY_ON.test(text.text) && !WAY_ON.test(paragraphs.at(-1) ?? '') && !/::|```|^[-*_ ]+$/.test(paragraphs.at(-1) ?? '')
  );
}

const NUMBERED = /\b(?:[IVX]+|\d+)\u00a0?[.:]/i;

/** Whether the text was more likely meant for a section. `isFirst` if no part before it has a title. */
function isMisplaced(part: PartSymbol, offers: boolean, isFirst: boolean, language: Language): boolean {
  const { body, before, interrupts } = part;
  const title = withPlainDigits(part.title);
  if (/^§?\s*\d+\.?$/.test(title) && body.length > 0) return true;
  if (!title) return before > 0 && offers;
  if (!interrupts) return offers && /^§?\s*\d/.test(title);
  const isLone = isFirst && !NUMBERED.test(title) && !openingsIn(language).part.test(title);
  return offers || EXCLAIMS.test(title) || (body.length > 0 && (isLone || breaksOff(interrupts)));
}

/** Play never runs a part's introduction, so its links are only for reading. */
export function lowerPart(part: PartSymbol, isFirst: boolean, book: BookContext): Part {
  const { title, span, body, before, interrupts } = part;
  const cx = contextFor('', book);
  const { print, draft } = lowerApart(body, cx);
  const acting = draft.code.findIndex(
    ({ op }, at) =>
      !['say', 'link', 'jump'].includes(op) && !(draft.code[at - 2]?.op === 'link' && (op === 'go' || op === 'end')),
  );
  const offers = draft.code.some(({ op }) => op === 'link');
  const actingSpan = draft.spans[acting];
  if (actingSpan ? interrupts : book.symbols.sections.size > 0 && isMisplaced(part, offers, isFirst, cx.language)) {
    book.symbols.diagnostics.report(
      actingSpan ? 'bad-heading' : 'doubtful-text',
      span,
      `${title ? 'One #' : "Text above a file's first heading"} begins a new part of the book, so what follows is ${interrupts ? `not in section ${interrupts.id}` : 'in no section'}, and play never shows it.`,
      'For a heading inside a section, write ###, and for a new section, ##. In a part, refer to a section with :see[…].',
    );
  } else if (actingSpan) {
    const isAction = draft.code.some((op) => op.op === 'effect' && op.type === 'action');
    const hint = isAction
      ? 'Move it to a section of its own at the end, such as "## Rules", and give it {always}.'
      : title
        ? 'A section opens with two # marks, as in "## 1". One # begins a part.'
        : 'Put a heading such as "## 1" above it.';
    fault(cx, 'bad-directive', actingSpan, 'This stands outside any section, where play never comes.', hint);
  }
  return { title, body: print, before };
}
