import { normalizeIdentifier } from 'micromark-util-normalize-identifier';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { excerpt, type Source, type Span, spanOf, textOf } from '../diagnostics/source.ts';
import { blanked, FENCED } from './comments.ts';
import { parseDefinition } from './full-markdown.ts';

// A file is parsed a section at a time, but a link's address or a footnote's text may stand anywhere in it.

export type Definition = { label: string; span: Span } & (
  | { kind: 'link'; url: string; title: string | undefined }
  | { kind: 'footnote'; text: Source }
);

/** By `keyOf` their labels. */
export type Definitions = ReadonlyMap<string, Definition>;

export const keyOf = (label: string): string => normalizeIdentifier(label);

const OPENING = /^(?<margin>[ \t>]*)\[(?<label>(?:\\.|[^\\[\]]){1,999})\](?:(?<=\[\^[^\]]*\])[ \u00a0\u202f])?:/m;
const FENCE_OR_OPENING = new RegExp(`${FENCED.source}|${OPENING.source}`, 'gm');
/** A definition's address and title are within its paragraph. */
const PARAGRAPH = /.{1,5000}(?:\n(?![ \t>]*\[.{0,999}\]:[ \t]).{1,5000}){0,7}/y;
/** A footnote runs on over lines of plain text, and over indented paragraphs. */
const FOOTNOTE =
  /.*(?:\n(?![ \t]*(?:$|[-*+>|#=[]|___|\d+[.)] |::|```)|.*(?::[a-z]+[[{]|\]\(#|\[\[)).+|\n+(?: {2,}|\t)\S.*)*/my;
/** The comment that GitHub's users write as a link that goes nowhere. */
const COMMENT = /[ \t]*(?:#|<>)[ \t]+(?:\(.*\)|".*"|'.*')[ \t]*$/my;
/** "[Guard]: Halt!" has a definition's shape too. */
const ADDRESS = /^(?:#|[a-z][a-z\d+.-]+:\S)|\/|\.[a-z\d]{2,8}(?:[#?]|$)/i;
const ID = /^[\p{Ll}\d][\p{Ll}\d_-]*$/u;
const SPACED_FILE = /.{1,300}\.[a-z][a-z\d]{1,7}(?:#.{1,200})?[ \t]*$/imy;
const LABEL = /(?<!:[a-z]{2,10})\[((?:\\.|[^\\[\]]){1,999})\]/g;

const MAY_OPEN = new RegExp(OPENING.source.replace('^', '(?:^|-->|%%)'), 'm');

/** Whether the text, with its comments still in it, has a line that some use of its label could make a definition. */
export const mayDefine = (text: string): boolean => /\]\s?:/.test(text) && MAY_OPEN.test(text);

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** `isUsed` if the label stands elsewhere in the file too. */
function definitionAt(
  source: Source,
  label: string,
  start: number,
  after: number,
  isUsed: () => boolean,
): Definition | undefined {
  if (label.startsWith('^')) {
    const end = after + matchAt(FOOTNOTE, source.text, after).length;
    return { kind: 'footnote', label, text: excerpt(spanOf(source, after, end)), span: spanOf(source, start, end) };
  }
  const found = parseDefinition(matchAt(PARAGRAPH, source.text, start));
  const spaced = found ? '' : matchAt(SPACED_FILE, source.text, after);
  if (spaced && isUsed())
    return {
      kind: 'link',
      label,
      url: spaced.trim(),
      title: undefined,
      span: spanOf(source, start, after + spaced.length),
    };
  if (!found) return undefined;
  const span = spanOf(source, start, start + (found.position?.end.offset ?? 0));
  const { url, title } = found;
  const mayBe = !!title || ID.test(url) || /^\s*</.test(textOf({ ...span, start: after }));
  const isSure = ADDRESS.test(url) || (mayBe && isUsed());
  return isSure ? { kind: 'link', label, url, title: title ?? undefined, span } : undefined;
}

/** Gives the file's definitions, and the same length of text without them. */
export function takeDefinitions(source: Source): { text: string; definitions: Definition[] } {
  const { text } = source;
  const definitions: Definition[] = [];
  let result = '';
  let used: Set<string> | undefined;
  const usedKeys = (): Set<string> =>
    new Set(Array.from(text.replace(new RegExp(OPENING, 'gm'), '').matchAll(LABEL), ([, label = '']) => keyOf(label)));
  const pattern = new RegExp(FENCE_OR_OPENING);
  for (let match = /\]\s?:/.test(text) && pattern.exec(text); match; match = pattern.exec(text)) {
    const { margin = '', label } = match.groups ?? {};
    if (label === undefined) continue;
    const [start, after] = [match.index + margin.length, pattern.lastIndex];
    const comment = matchAt(COMMENT, text, after);
    const isUsed = (): boolean => {
      used ??= usedKeys();
      return used.has(keyOf(label));
    };
    const definition = comment ? undefined : definitionAt(source, label, start, after, isUsed);
    if (definition) definitions.push(definition);
    else if (!comment) continue;
    pattern.lastIndex = definition?.span.end ?? after + comment.length;
    result += text.slice(result.length, start) + blanked(text.slice(start, pattern.lastIndex));
  }
  return { text: result + text.slice(result.length), definitions };
}

/** Gives each stretch of a file the definitions that it uses: its own if it has one, or else the file's first. */
export function shareDefinitions(all: Definition[], texts: Span[], diagnostics: Diagnostics): Definitions[] {
  const byKey = new Map<string, Definition[]>();
  for (const definition of all) {
    const key = keyOf(definition.label);
    if (!byKey.get(key)?.push(definition)) byKey.set(key, [definition]);
  }
  const unused = new Set(all);
  const shares = texts.map((within) => {
    const used = new Map<string, Definition>();
    const waiting = [textOf(within)];
    for (const text of waiting) {
      for (const [, label = ''] of text.matchAll(LABEL)) {
        const key = keyOf(label);
        const named = (!used.has(key) && byKey.get(key)) || [];
        const found = named.find(({ span }) => span.start >= within.start && span.start < within.end) ?? named[0];
        if (!found) continue;
        used.set(key, found);
        unused.delete(found);
        if (found.kind === 'footnote') waiting.push(found.text.text);
      }
    }
    return used;
  });
  const usedKeys = new Set(shares.flatMap((used) => [...used.keys()]));
  for (const { kind, label, span } of unused) {
    const isRepeat = usedKeys.has(keyOf(label));
    diagnostics.report(
      'doubtful-text',
      span,
      `No reader sees this ${kind === 'link' ? 'address' : 'footnote'}, because ${isRepeat ? 'another with its label is used' : `nothing in its file says [${label.replace(/\s+/g, ' ')}]`}.`,
      'Refer to it by a label of its own, or remove it. To show the line as text, put \\ before it.',
    );
  }
  return shares;
}
