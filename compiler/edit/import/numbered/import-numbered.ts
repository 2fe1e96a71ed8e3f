import { slugOf } from '../../../core/parse/split.ts';
import { Failure } from '../../../host/failure.ts';
import { type Draft, lineFinder, quoted } from '../draft.ts';
import { escapeHeading, escapeText } from '../escape.ts';
import { type Line, linesOf } from '../lines.ts';
import { safeFence, safeMarkdown, safeOpening, takeFrontMatter } from '../markdown-text.ts';
import { findHeads, type Head, plainNumber } from './headings.ts';
import { endsParagraph, wrapWidth } from './paragraphs.ts';
import { referencesIn } from './references.ts';

/** `[label](#name)`, or `[name]` alone. */
const NAMED_LINK = /(?<![!\\\]])\[([^[\]\n]{1,300})\](?:\(#([^()\s]{1,300})\)|(?![([:]))/g;

const keyOf = (name: string): string =>
  /^§?\d+[a-z]?$/i.test(name) ? plainNumber(name.replace('§', '')) : slugOf(name);

interface Mark {
  start: number;
  end: number;
  markdown: string;
}

/** The heads that open sections. A heading with no number does if it is linked to, or is like others that are. */
function sectionHeads(heads: Head[], text: string): Set<Head> {
  const linked = new Set(Array.from(text.matchAll(NAMED_LINK), ([, label = '', name]) => keyOf(name ?? label)));
  const named = heads.filter(({ number, title }) => !number && linked.has(keyOf(title)));
  const style = ({ depth, title }: Head): string => `${depth} ${title === title.toLowerCase()}`;
  const styles = new Set(named.map(style));
  return new Set(heads.filter((head) => head.number || styles.has(style(head))));
}

class NumberedBook {
  private readonly ids = new Map<string, string>();
  private readonly missing = new Set<string>();
  private readonly width: number | undefined;

  constructor(
    private readonly lines: Line[],
    private readonly isMarkdown: boolean,
    private readonly draft: Draft,
  ) {
    this.width = wrapWidth(lines.map(({ text }) => text));
  }

  convert(heads: Head[], sections: Set<Head>): void {
    const { draft, lines } = this;
    const own = new Map<Head, string>();
    for (const head of sections) {
      const key = head.number ?? keyOf(head.title);
      own.set(head, draft.newId(key, 'section'));
      if (!this.ids.has(key)) this.ids.set(key, own.get(head) as string);
      else
        draft.note(
          head.at + 1,
          'changed',
          `There is already a section ${key}. Links lead to that one, and this one is "${own.get(head)}".`,
        );
    }
    draft.book.start = this.ids.has('1') ? 1 : own.values().next().value;

    // A heading below the sections' own level is only a heading within one.
    const depth = [...sections].reduce((least, head) => Math.min(least, head.depth ?? 2), 6);
    const breaks = heads.filter((head) => sections.has(head) || (head.depth ?? 6) <= depth);
    this.addText(this.afterTitle(lines.slice(0, breaks[0]?.at)), false);
    breaks.forEach((head, index) => {
      const body = lines.slice(head.at + 1, breaks[index + 1]?.at);
      if (head.depth && /^(={3,}|-{3,})$/.test(body[0]?.text ?? '')) body.shift();
      if (head.rest) body.unshift({ number: head.at + 1, text: head.rest, fenced: false });
      const id = own.get(head);
      if (id) this.addSection(head, id, body);
      else {
        if (head.depth === 1 && index === 0 && !/^(intro|background|prologue|rules)/i.test(head.title))
          draft.book.title ??= head.title || undefined;
        draft.add([`# ${escapeHeading(head.title)}`]);
        this.addText(body, false);
      }
    });
    for (const number of this.missing) {
      draft.openSection(number, number);
      draft.add(['::todo[This section was turned to, but never written.]']);
    }
  }

  /** A short first line is the title, if a blank line or the author's name follows it. */
  private afterTitle(opening: Line[]): Line[] {
    const [first, ...rest] = opening.slice(
      Math.max(
        0,
        opening.findIndex(({ text }) => text),
      ),
    );
    const title = /^[\s*_]*(\p{L}[\p{L}\p{N} ,:'’&-]{0,70}?)[*_]*$/u.exec(first?.text ?? '')?.[1];
    const byline = rest.find(({ text }) => text);
    const author = /^\s*by\s(.{1,60})$/i.exec(byline?.text ?? '')?.[1];
    const isHeading = /^(intro|background|prologue|rules|how to)|turn to/i.test(title ?? '');
    if (!title || isHeading || this.draft.book.title || (rest[0]?.text && !author)) return opening;
    Object.assign(this.draft.book, { title }, author && { author });
    return author ? rest.filter((line) => line !== byline) : rest;
  }

  private addSection({ at, number, title }: Head, id: string, body: Line[]): void {
    const { draft } = this;
    draft.openSection(id, [number, escapeHeading(title)].filter(Boolean).join(' ') || id);
    if (this.addText(body, true) > 0) return;
    draft.add(['::end']);
    const doubt = body.find(({ text }) => /\b(turn|go) to\b|\*\*\d+\*\*/i.test(text));
    draft.note(at + 1, 'ending', `Section ${id} has no way on, so it is an ending.`);
    if (doubt) draft.note(doubt.number, 'unconverted', `Was a link meant in ${quoted(doubt.text)}?`);
  }

  /** The links in a run of lines. Outside a section, they only refer. */
  private marksIn(text: string, firstLine: number, inSection: boolean): Mark[] {
    const lineAt = lineFinder(text, firstLine);
    const marks: Mark[] = [];
    for (const { 0: whole, 1: label = '', 2: name, index } of text.matchAll(NAMED_LINK)) {
      const id = this.ids.get(keyOf(name ?? label));
      const words = escapeText(label, true);
      const markdown = inSection
        ? name
          ? `[${words}](#${id})`
          : `:go[${id}]`
        : name
          ? `:see[${words}]{to=${id}}`
          : `:see[${id}]`;
      if (id) marks.push({ start: index, end: index + whole.length, markdown });
      else if (name)
        this.draft.note(lineAt(index), 'unconverted', `${quoted(whole)} leads to no section, and is kept as text.`);
    }
    // Blanked, so that a number in a link or in code is not linked again.
    const blank = (found: string): string => '\0'.repeat(found.length);
    const rest = text
      .replace(NAMED_LINK, (found, label, name) => (name || this.ids.has(keyOf(label)) ? blank(found) : found))
      .replace(/`[^`\n]{1,500}`|<!--.{0,500}?-->/g, blank);
    for (const { number, start, end, kind } of referencesIn(rest)) {
      if (!this.ids.has(number)) {
        if (kind !== 'sure') continue;
        this.missing.add(number);
        this.draft.note(lineAt(start), 'missing', `There is no section ${number}. An unfinished one stands in for it.`);
      }
      const stop = text.slice(start, end).includes('.') ? '.' : '';
      marks.push({
        start,
        end,
        markdown: `:${inSection && kind !== 'see' ? 'go' : 'see'}[${this.ids.get(number) ?? number}]${stop}`,
      });
    }
    return marks.sort((a, b) => a.start - b.start);
  }

  /** Adds the lines to the draft, and gives how many ways on they hold. */
  private addText(lines: Line[], inSection: boolean): number {
    const text = lines.map((line) => (line.fenced ? '\0'.repeat(line.text.length) : line.text)).join('\n');
    const marks = this.marksIn(text, lines[0]?.number ?? 1, inSection);
    const ways = marks.filter(({ markdown }) => !markdown.startsWith(':see')).length;
    marks.reverse();
    let start = 0;
    const converted = lines.map((line, index) => {
      const end = start + line.text.length;
      const safe = (to: number): string => {
        const piece = text.slice(start, to);
        return this.isMarkdown
          ? safeMarkdown(piece, line.number, this.draft).replace(/(?<!\\)\\$|(?<=^\s{0,40})\{/g, '\\$&')
          : escapeText(piece, true);
      };
      let result = '';
      while ((marks.at(-1)?.start ?? end) < end) {
        const mark = marks.pop() as Mark;
        const before = safe(mark.start);
        result +=
          (mark.markdown.startsWith('[') ? before.replace(/(?<!\\)!$/, '\\!') : before.replace(/:$/, ': ')) +
          mark.markdown;
        start = mark.end;
      }
      result += this.isMarkdown && !result ? safeMarkdown(text.slice(start, end), line.number, this.draft) : safe(end);
      start = end + 1;
      if (line.fenced) return safeFence(line.text);
      const next = lines[index + 1]?.text;
      const listed = /^\s*([-*+]|\d+[.)])\s|^\s*\|/;
      const parted =
        next &&
        line.text &&
        !this.isMarkdown &&
        !(listed.test(line.text) && listed.test(next)) &&
        endsParagraph(line.text, next, this.width);
      return safeOpening(this.isMarkdown ? result : result.trimStart()) + (parted ? '\n' : '');
    });
    const block = converted.join('\n').replace(/^\n+/, '').trimEnd();
    if (block) this.draft.add([block]);
    return ways;
  }
}

export function countReferences(text: string): number {
  return referencesIn(text).filter(({ kind }) => kind === 'sure').length;
}

export function importNumbered(whole: string, isMarkdown: boolean, draft: Draft): void {
  const text = takeFrontMatter(whole, draft)
    .replace(/[\f\v]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  const lines = linesOf(text, isMarkdown);
  const lineAt = lineFinder(text, 0);
  const references = referencesIn(text).flatMap(({ number, start, kind }) => {
    const before = text.slice(Math.max(0, start - 30), start);
    const opensLine = /(^|\n)\s*$/.test(before);
    const wrapped = opensLine && /\b(to|at|section|paragraph|page) *\n *$/i.test(before);
    return kind === 'see' || (opensLine && !wrapped) ? [] : { number, at: lineAt(start), wrapped };
  });
  const heads = findHeads(lines, references);
  const sections = sectionHeads(heads, text);
  if (sections.size === 0) {
    throw new Failure(
      'No sections were found in it. Each should begin with its number on a line of its own, such as "12", "§12" or "## 12".',
    );
  }
  new NumberedBook(lines, isMarkdown, draft).convert(heads, sections);
}
