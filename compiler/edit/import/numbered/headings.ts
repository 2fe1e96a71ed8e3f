// Finds where the sections of a numbered book begin, however their numbers were typed.

import type { Line } from '../lines.ts';

export interface Head {
  /** Its index among the lines. */
  at: number;
  /** The section's number, without leading zeros. */
  number?: string;
  title: string;
  /** Text that follows the number on the same line. */
  rest: string;
  /** The depth of a Markdown heading. */
  depth?: number;
}

const NUMBER = '(\\d{1,6}[a-z]?)(?![\\p{L}\\p{N}])';
const NAMED = '(?:(?:section|paragraph|para|entry|chapter|page|no)\\.?\\s?|§\\s?|#)';
const HEADING = /^ {0,3}(#{1,6})(?:\s+(.*)|(\d.*))$/;
const IN_HEADING = new RegExp(`^${NAMED}?${NUMBER}[.:)]?(?:$|\\s+(?:[-–—·:]\\s+)?(.*))`, 'iu');
const ALONE = new RegExp(
  `^[-–—=~*_[( ]{0,12}${NAMED.replace('|page', '')}?[*_]{0,3}${NUMBER}[-–—=~*_\\]).: ]{0,12}$`,
  'iu',
);
const IN_BOLD = new RegExp(
  `^(?:\\*\\*|__)${NAMED}?${NUMBER}[.:)]?(?:\\s+(?:[-–—·]\\s+)?([^*_]{1,100}))?(?:\\*\\*|__)[.:]?(.*)$`,
  'iu',
);
const MARKED = new RegExp(`^(?:§\\s?|(?:section|paragraph)\\s(?=\\w+[.:]))${NUMBER}[.:)]?\\s(.*)$`, 'iu');
const LEADING = new RegExp(`^${NUMBER}(?:[.:)]\\s+|\\t\\s*|\\s+[-–—]\\s+)(\\S.*)$`, 'iu');

export const plainNumber = (typed: string): string => typed.toLowerCase().replace(/^0+(?=\d)/, '');

function headingAt(lines: Line[], at: number): Head | undefined {
  const { text } = lines[at] as Line;
  const [, marks, spaced, tight] = HEADING.exec(text) ?? [];
  const underline = /^(={3,}|-{3,})$/.exec(lines[at + 1]?.text ?? '')?.[0];
  const underlined =
    underline && /[\p{L}\p{N}]/u.test(text) && text.length < 60 && !/[^\d][.!?]$/.test(text) && !lines[at - 1]?.text;
  if (!marks && !underlined) return undefined;
  const words = (marks ? (spaced ?? tight ?? '') : text)
    .replace(/\s#+$|\{#[\w-]+\}$/, '')
    .replace(/\*\*|__|^[*_]|[*_]$/g, '')
    .trim();
  const [, number, title = ''] = IN_HEADING.exec(words) ?? [];
  const depth = marks?.length ?? (underline?.startsWith('=') ? 1 : 2);
  return { at, depth, rest: '', ...(number ? { number: plainNumber(number), title } : { title: words }) };
}

/** A number that can hardly be anything but a section's. */
function sureHead(lines: Line[], at: number, endsReference: boolean): Head | undefined {
  const heading = headingAt(lines, at);
  if (heading || endsReference) return heading;
  const text = (lines[at] as Line).text.trim();
  const midSentence =
    /[\p{Ll},]$/u.test(lines[at - 1]?.text ?? '') &&
    [text, lines[at + 1]?.text ?? ''].some((line) => /^\p{Ll}/u.test(line));
  if (midSentence) return undefined;
  const alone = ALONE.exec(text)?.[1];
  if (alone) return { at, number: plainNumber(alone), title: '', rest: '' };
  const bold = IN_BOLD.exec(text);
  const marked = MARKED.exec(text);
  const [number, title = '', rest = ''] = bold ? bold.slice(1) : [marked?.[1], '', marked?.[2]];
  // Such as "**2** gold pieces", or a sentence wrapped before "§12 if you win".
  return number && !/^\s*[\p{Ll},;]/u.test(rest)
    ? { at, number: plainNumber(number), title, rest: rest.trim() }
    : undefined;
}

/**
 * "12. You enter…" opens a section, unless it is an item of a list. `targets` are the numbers that the text turns to,
 * and `linkLines` the indexes of the lines where it does.
 */
function leadingHeads(lines: Line[], sure: Head[], targets: Set<string>, linkLines: number[]): Head[] {
  const taken = new Set(sure.flatMap(({ number }) => number ?? []));
  const onlyStyle = taken.size < Math.max(2, targets.size / 2);
  const sureLines = new Set(sure.map(({ at }) => at));
  let heads: Head[] = [];
  let item: { value: number; at: number } | undefined;
  lines.forEach(({ text, fenced }, at) => {
    const [, typed, rest = ''] = (!fenced && !sureLines.has(at) && LEADING.exec(text)) || [];
    if (!typed) return;
    const [number, value] = [plainNumber(typed), Number.parseInt(typed, 10)];
    // A second 1, with no link since the first: what came before was a list in the introduction.
    if (
      number === '1' &&
      heads[0]?.number === '1' &&
      !linkLines.some((line) => line >= (heads[0]?.at ?? 0) && line < at) &&
      heads.length > 1
    ) {
      for (const head of heads) taken.delete(head.number as string);
      heads = [];
    }
    const inList =
      item?.value === value - 1 &&
      item.at === at - 1 &&
      !(targets.has(number) && /(turn|go) to/i.test(rest) !== /(turn|go) to/i.test(lines[item.at]?.text ?? ''));
    const follows = onlyStyle && value > Number.parseInt(heads.at(-1)?.number ?? '0', 10);
    const opensBook =
      number === '1' &&
      (sure.find((head) => head.number)?.at ?? 0) > at &&
      linkLines.some((line) => line >= at && line < (sure.find((head) => head.number)?.at ?? 0)) &&
      !LEADING.test(lines[at + 1]?.text ?? '');
    if (taken.has(number) || inList || !(follows || opensBook || targets.has(number))) item = { value, at };
    else {
      taken.add(number);
      heads.push({ at, number, title: '', rest });
    }
  });
  return heads;
}

/** `wrapped` holds the indexes of lines that begin with the number of a reference from the line above. */
export function findHeads(lines: Line[], references: { number: string; at: number; wrapped: boolean }[]): Head[] {
  const wrapped = new Set(references.flatMap(({ at, wrapped }) => (wrapped ? at : [])));
  const sure = lines.flatMap(({ fenced }, at) => (!fenced && sureHead(lines, at, wrapped.has(at))) || []);
  const candidates = lines.map((line, at) => (wrapped.has(at) ? { ...line, fenced: true } : line));
  const leading = leadingHeads(
    candidates,
    sure,
    new Set(references.map(({ number }) => number)),
    references.map(({ at }) => at),
  );
  return [...sure, ...leading].sort((a, b) => a.at - b.at);
}
