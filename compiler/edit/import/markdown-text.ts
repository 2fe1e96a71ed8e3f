import { parse } from 'yaml';
import { lossesIn } from '../../core/parse/yaml-losses.ts';
import { compose } from '../../core/parse/yaml-syntax.ts';
import { splitFrontMatter } from '../../core/source/front-matter.ts';
import { type Draft, quoted } from './draft.ts';
import { codeSpan, escapeDirectives } from './escape.ts';

const BOOK_KEYS = ['title', 'subtitle', 'author', 'description'];

/** Puts what it can of the front matter in book.yaml, and gives the text with its lines where they were. */
export function takeFrontMatter(text: string, draft: Draft): string {
  const { matter, body } = splitFrontMatter(text);
  if (matter === undefined) return text;
  let fields: Record<string, unknown> = { unread: true };
  try {
    fields = parse(matter, { schema: 'failsafe', logLevel: 'error' }) ?? {};
  } catch {
    // It is kept whole, below.
  }
  const composed = compose(matter);
  const losses = composed && 'document' in composed ? lossesIn(matter, composed.document) : [];
  const keyAt = (offset: number): string | undefined =>
    [...matter.slice(0, offset).matchAll(/^([\w-]+) *:/gm)].at(-1)?.[1];
  const cut = losses.map(({ start }) => keyAt(start));
  for (const [index, { start, message, hint }] of losses.entries()) {
    if (BOOK_KEYS.includes(cut[index] ?? ''))
      draft.note(matter.slice(0, start).split('\n').length + 1, 'unconverted', `${message} ${hint}`);
  }
  const isSound = composed && 'document' in composed && !composed.fault;
  const used = BOOK_KEYS.filter(
    (key) => isSound && typeof fields[key] === 'string' && fields[key] && !cut.includes(key),
  );
  for (const key of used) draft.book[key] = fields[key];
  if (used.length < Object.keys(fields).length) {
    draft.setAside.push({ line: 1, title: 'The front matter', text: matter.trimEnd() });
    draft.note(1, 'unconverted', 'Some of the front matter has no place in book.yaml. It is kept with these notes.');
  }
  return body;
}

const SPECIAL =
  /(?<!`)(`+)[^`\n]{1,2000}\1(?!`)|\\.|`|<!--|!\[[^[\]\n]{0,500}\]\((?!https?:)[^()\n]{0,500}\)|\](?=\s*\(\s*#|\((?!https?:|mailto:)|:)|%(?=%)|\[(?=\[)|(?<=\))\{/g;

/** One line of someone's Markdown, with what would mean something else to turnto made plain. */
export function safeMarkdown(text: string, line: number, draft: Draft): string {
  let [result, done] = ['', 0];
  for (const { 0: found, index } of text.matchAll(SPECIAL)) {
    let kept = /^[`\\]./.test(found) ? found : `\\${found}`;
    if (draft.pictures.has(/\((.*)\)$/.exec(found.slice(found.lastIndexOf(']')))?.[1] ?? '')) kept = found;
    else if (found.startsWith('![')) {
      kept = codeSpan(found);
      draft.note(
        line,
        'unconverted',
        `The image ${quoted(found)} is shown as code. Copy its file into the book, then remove the backticks.`,
      );
    } else if (found === '<!--' && /^(?:(?!<!--).)*?-->/.test(text.slice(index + 4, index + 2000))) kept = found;
    result += escapeDirectives(text.slice(done, index)) + kept;
    done = index + found.length;
  }
  return result + escapeDirectives(text.slice(done));
}

/** A fenced block's opening line, which must not turn the block into one of turnto's rules. */
export const safeFence = (line: string): string => line.replace(/^(\s*[`~]+\s*)(rule|declare)\b/, '$1text $2');

/** For a line outside any fenced block, which must open neither one nor a section. */
export const safeOpening = (line: string): string =>
  line
    .replace(/^[ \t]*#{1,3}(?=\s|$)/, '####')
    .replace(/^[ \t]*(?=#{1,3}[^#\s]|=+\s*$)/, '\\')
    .replace(/^ {0,3}-+\s*$/, '\n$&')
    .replace(/^([\s>*+\d.)-]{0,400})(?=```|~~~)/, '$1\\');
