import { FENCED } from '../core/parse/comments.ts';
import KEYWORDS from './keywords.json' with { type: 'json' };
import { type Extent, isInside, lineAt } from './place.ts';

// The parser drops a directive that is half typed, and that is when an editor is asked about it. So this finds the parts
// of directives in a file's own text, and whatever is left open ends with its line.

export interface ScannedAttribute extends Extent {
  name: string;
  /** Without its quotes. */
  value?: Extent;
}

export interface ScannedDirective extends Extent {
  colons: number;
  name: string;
  /** Just past its name. */
  nameEnd: number;
  /** Each is what lies inside the brackets. */
  label?: Extent;
  braces?: Extent;
  attributes: ScannedAttribute[];
}

export interface Scanned {
  directives: ScannedDirective[];
  /** The insides of fenced blocks, by the first word of their labels. Comments and `code` have no label. */
  blocks: (Extent & { label?: string })[];
}

const PIECES = new RegExp(
  `${FENCED.source}|(?<quiet><!--[\\s\\S]*?-->|%%[\\s\\S]*?%%|\`[^\`\\n]+\`)|(?<![:\\\\])(?<colons>:+)(?<name>[a-z][a-z0-9-]*)?`,
  'gm',
);
const LABEL = /\[((?:\\.|[^[\]\r\n]|\[[^[\]\r\n]*\]?){0,2000})(\])?/y;
const WRAPPED_LABEL = /\[((?:\\.|[^[\]\r\n]|\[[^[\]\r\n]*\]|\r?\n(?![ \t]*\r?\n)){0,2000})(\])/y;
const BRACES = /\{((?:"[^"\r\n]*"?|'[^'\r\n]*'?|[^{}"'\r\n]){0,2000})(\})?/y;
const ATTRIBUTE = /([A-Za-z][\w-]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s"']*)))?/dg;

function bracketed(pattern: RegExp, text: string, at: number): { inside: Extent; end: number } | undefined {
  pattern.lastIndex = at;
  const found = pattern.exec(text);
  return found
    ? { inside: { start: at + 1, end: at + 1 + (found[1]?.length ?? 0) }, end: pattern.lastIndex }
    : undefined;
}

function attributesIn(text: string, { start, end }: Extent): ScannedAttribute[] {
  return Array.from(text.slice(start, end).matchAll(ATTRIBUTE), ({ 1: name = '', index, indices }) => {
    const value = indices?.slice(2).find(Boolean);
    const own = { name, start: start + index, end: start + index + name.length };
    return value ? { ...own, value: { start: start + value[0], end: start + value[1] } } : own;
  });
}

function directiveAt(text: string, start: number, colons: number, name: string): ScannedDirective {
  const nameEnd = start + colons + name.length;
  const label = bracketed(WRAPPED_LABEL, text, nameEnd) ?? bracketed(LABEL, text, nameEnd);
  const braces = bracketed(BRACES, text, label?.end ?? nameEnd);
  return {
    start,
    end: (braces ?? label)?.end ?? nameEnd,
    colons,
    name,
    nameEnd,
    ...(label && { label: label.inside }),
    ...(braces && { braces: braces.inside }),
    attributes: braces ? attributesIn(text, braces.inside) : [],
  };
}

export function scan(text: string): Scanned {
  const found: Scanned = { directives: [], blocks: [] };
  for (const { 0: all, index: start, groups: { fence, quiet, colons, name = '' } = {} } of text.matchAll(PIECES)) {
    const end = start + all.length;
    if (quiet) found.blocks.push({ start: start + 1, end: end - 1 });
    else if (fence) {
      const [opening, last] = [lineAt(text, start), lineAt(text, end)];
      const isClosed = last.start > start && text.slice(last.start, end).includes(fence);
      const label = /[`~]\s*(\w+)/.exec(text.slice(start, opening.end))?.[1] ?? '';
      found.blocks.push({ label, start: opening.end + 1, end: isClosed ? last.start - 1 : end });
    } else if (colons) {
      const directive = directiveAt(text, start, colons.length, name);
      // In "10:30" and "Note:this", the colon is the author's.
      if (directive.end > directive.nameEnd || !/[\p{L}\p{N})\]]/u.test(text[start - 1] ?? ''))
        found.directives.push(directive);
    }
  }
  return found;
}

/** One may stand in the label of another, and then the inner one is given. */
export const directiveAround = ({ directives }: Scanned, offset: number): ScannedDirective | undefined =>
  directives.findLast((directive) => directive.start < offset && isInside(directive, offset));

/** The parts of the directive that are in the rules language. */
export function codeIn({ name, colons, label, attributes }: ScannedDirective, text: string): Extent[] {
  const values = attributes.flatMap((one) => (KEYWORDS.codeAttributes.includes(one.name) && one.value) || []);
  if (!label || !KEYWORDS.codeLabels.includes(name)) return values;
  const test = name === 'if' && colons === 1 ? text.slice(label.start, label.end).indexOf(':') : -1;
  return [test < 0 ? label : { ...label, end: label.start + test }, ...values];
}
