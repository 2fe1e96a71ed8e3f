import { slug } from 'github-slugger';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { excerpt, type Source, type Span, spanOf } from '../diagnostics/source.ts';
import { figure, LIMITS } from '../limits.ts';
import { blankComments, FENCED, withoutFiller } from './comments.ts';
import { parsePhrases, phraseText } from './phrases.ts';

export interface SectionHead {
  kind: 'section';
  id: string;
  number: string | undefined;
  title: string;
  parent: string | undefined;
}

/** A section, or the text that introduces a part. */
export type Chunk = (SectionHead | { kind: 'part'; title: string }) & { heading: Span; text: Source };

const HEADING = /^ {0,3}(?<marks>#{1,3})(?:[ \t\u00a0](?<words>.*))?$/gm;
const FENCE_OR_HEADING = new RegExp(`${FENCED.source}|${HEADING.source}`, 'gm');

/** The ids that a link's target could mean, the most exact first. */
export function idsFor(target: string): string[] {
  const bare = target
    .trim()
    .replace(/^(§\s*|#)/, '')
    .toLowerCase();
  return [bare, bare.replace(/[.:]$/, ''), slugOf(target)];
}

export const slugOf = (words: string): string => slug(words.trim().replace(/\s/g, ' '));

function wordsOf(heading: Span, typed: string, diagnostics: Diagnostics): string {
  const words = withoutFiller(typed)
    .replace(/\s+#+\s*$/, '')
    .trim();
  if (!/[*_`[\\&]/.test(words)) return words;
  const start = heading.source.text.indexOf(typed, heading.start);
  return phraseText(parsePhrases({ ...excerpt({ ...heading, start }), text: words }, diagnostics)).trim();
}

function headOf(words: string, explicit: string | undefined): Omit<SectionHead, 'parent'> {
  const [, first = '', rest = ''] = /^(?:§\s*)?(\S*)\s*(?:[-–—·]\s+)?(.*)$/s.exec(words) ?? [];
  const number = /\d/.test(first) ? first.replace(/[.:]$/, '') : undefined;
  return {
    kind: 'section',
    id: (explicit ?? number ?? slugOf(words)).toLowerCase(),
    number,
    title: number ? rest : words,
  };
}

export const isLetterOf = (id: string, parent: string | undefined): boolean =>
  !!parent && /\d$/.test(parent) && id.startsWith(parent) && /^\p{L}$/u.test(id.slice(parent.length));

/** The headings that are not in code. A fence that is never closed is reported, and hides none. */
function* headingsIn(source: Source, diagnostics: Diagnostics): Generator<RegExpExecArray> {
  for (const match of source.text.matchAll(FENCE_OR_HEADING)) {
    const { 0: found, index, groups: { fence } = {} } = match;
    if (!fence) {
      yield match;
      continue;
    }
    const lastLine = found.slice(found.lastIndexOf('\n') + 1);
    if (new RegExp(`^[ \\t>]*${fence}+[ \\t]*$`).test(lastLine) || !/^ {0,3}##[ \t]/m.test(found)) continue;
    const start = index + found.indexOf(fence);
    diagnostics.report(
      'bad-heading',
      spanOf(source, start, start + fence.length),
      'This block of code is never closed, so it would hide the sections after it.',
      `End it with ${fence} on a line of its own.`,
    );
    for (const heading of source.text.matchAll(HEADING)) if (heading.index > index) yield heading;
  }
}

/** Splitting a file before it is parsed keeps a fault inside its section, and a long file's cost linear. */
export function splitAtHeadings(file: Source, diagnostics: Diagnostics): Chunk[] {
  const source: Source = { ...excerpt(spanOf(file)), text: blankComments(file.text) };
  const heads: (Omit<Chunk, 'text'> & (SectionHead | { kind: 'part' }))[] = [
    { kind: 'part', title: '', heading: spanOf(source, 0, 0) },
  ];
  let parent: string | undefined;
  for (const { 0: line, index, groups } of headingsIn(source, diagnostics)) {
    if (!groups) continue;
    const heading = spanOf(source, index, index + line.length);
    if (line.length > LIMITS.headingCharacters) {
      diagnostics.report(
        'over-limit',
        heading,
        `This heading is longer than ${figure(LIMITS.headingCharacters)} characters.`,
        'Begin its text on a new line.',
      );
      continue;
    }
    const [, typed = '', explicit] = /^(.*?)(?:\s*\{#([^\s{}]+)\})?[\s\uFDD0]*$/.exec(groups.words ?? '') ?? [];
    const words = wordsOf(heading, typed, diagnostics);
    if (groups.marks === '#') {
      heads.push({ kind: 'part', title: words, heading });
      parent = undefined;
      continue;
    }
    const head = headOf(words, explicit);
    const isSub = groups.marks === '###';
    if (isSub && !explicit && !isLetterOf(head.id, parent)) continue;
    if (!/[\p{L}\p{N}]/u.test(head.id) || head.id.startsWith('table:') || words.includes('{#')) {
      diagnostics.report(
        'bad-heading',
        heading,
        'This heading gives its section no usable id.',
        'Begin it with a number or a word, or end it with an id such as {#the-ford}.',
      );
    }
    heads.push({
      ...head,
      title: head.title || (head.number ? '' : head.id),
      parent: isSub ? parent : undefined,
      heading,
    });
    if (!isSub) parent = head.id;
  }
  return heads
    .map(
      (head, index) =>
        ({ ...head, text: excerpt(spanOf(source, head.heading.end, heads[index + 1]?.heading.start)) }) as Chunk,
    )
    .filter((chunk, index) => index > 0 || chunk.text.text.trim() !== '');
}
