import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';

const FENCED_HEAD = /^[ \t\n]*---[ \t]*\n((?:.*\n){1,200}?)(?:---|\.\.\.)[ \t]*(?=\n|$)/;
const KEY = /^[\p{L}\p{N}_][\p{L}\p{N}_ .-]{0,40}:(?:\s|$)/mu;
/** A key, an item, a further line of a value, or a comment that could not be a heading. */
const YAML_LINE = new RegExp(`${KEY.source}|^(?:[ \\t]|- |[\\]}]|#(?!#)|$)`, 'u');
const STORY = /\n\n#|:[a-z]+\[|\]\(#/;
/** "Warning: this book has spiders." */
const SENTENCE = /^\p{Lu}[^:\n]*: .*[.!?…。]["”»]?[ \t]*$/mu;

/** Parts a Markdown file from the block of YAML that other tools put at its head. `body` keeps every offset. */
export function splitFrontMatter(text: string): { matter: string | undefined; body: string } {
  const [whole = '', matter = ''] = FENCED_HEAD.exec(text) ?? [];
  const isMatter = KEY.test(matter) && !STORY.test(matter) && matter.split('\n').every((line) => YAML_LINE.test(line));
  return isMatter
    ? { matter, body: whole.replace(/./g, ' ') + text.slice(whole.length) }
    : { matter: undefined, body: text };
}

/** The file without its front matter. A line of that which reads like part of the story is reported. */
export function withoutFrontMatter(source: Source, diagnostics: Diagnostics | undefined): string {
  const { matter = '', body } = splitFrontMatter(source.text);
  const sentence = SENTENCE.exec(matter)?.[0];
  if (sentence) {
    const start = source.text.indexOf(sentence);
    diagnostics?.report(
      'doubtful-text',
      spanOf(source, start, start + sentence.length),
      'This stands between two --- lines at the head of the file, so it is front matter, which no reader sees.',
      'To show it, remove those two lines. To keep it hidden, begin it with a small letter.',
    );
  }
  return body;
}
