import { escapeOpening, escapeText } from '../escape.ts';

const BULLET = /^\s*(?:(?:[*•>-]+|\d\.(?=\s+$))\s+|[•>]\s*)/;
const HEADING = /^(?:!{1,6}|#{1,6}\s)\s*(?=[\p{L}\p{N}])/u;
const EMPHASIS = /''(?=\S)(.{1,2000}?)(?<=\S)''|(?<!:)\/\/(?=\S)(.{1,2000}?)(?<=[^\s:])\/\//g;

/** Lays a passage out as Markdown. Twine keeps every line break, and a line of one link is a choice. */
export class Page {
  private readonly blocks: string[] = [];
  private line: string[] = [];
  private links = 0;
  private hasWords = false;
  private opening: '' | '- ' | '#### ' = '';
  /** What the last line was, if the next can join its block. */
  private last: 'item' | 'prose' | undefined;

  constructor(private readonly hasMarkdown: boolean) {}

  text(text: string): void {
    text
      .replace(/\\\n|\n\\(?!\S)/g, '')
      .split('\n')
      .forEach((typed, index) => {
        if (index > 0) this.endLine();
        let words = typed;
        if (this.line.length === 0) {
          const mark = BULLET.exec(words) ?? HEADING.exec(words);
          if (mark && !this.opening) {
            this.opening = BULLET.test(words) ? '- ' : '#### ';
            words = words.slice(mark[0].length);
          }
          words = words.trimStart();
        }
        if (!words) return;
        this.hasWords ||= /\S/.test(words);
        this.line.push(
          escapeText(words, this.hasMarkdown).replace(EMPHASIS, (_, bold, italic) =>
            bold ? `**${bold}**` : `*${italic}*`,
          ),
        );
      });
  }

  /** Markdown that is ready as it is. */
  inline(markdown: string): void {
    if (markdown.startsWith('[') && this.line.at(-1)?.endsWith('!'))
      this.line.push(`${this.line.pop()?.slice(0, -1)}\\!`);
    // Two code spans would run together, and a directive must not touch a colon.
    const touches = /[`:]$/.test(this.line.at(-1)?.slice(-1) ?? '') && /^[`:]/.test(markdown);
    this.line.push(touches ? ` ${markdown}` : markdown);
    this.hasWords = true;
  }

  /** A directive that prints nothing. Alone on its line, it leaves no gap in the text. */
  silent(markdown: string): void {
    const { hasWords } = this;
    this.inline(markdown);
    this.hasWords = hasWords;
  }

  /** Twine's changes act at once, so each gets a paragraph to itself, where it is no choice's. */
  change(markdown: string): void {
    if (this.line.some((piece) => piece.includes(':show['))) this.endLine();
    this.blocks.push(markdown);
    this.last = undefined;
  }

  link(markdown: string): void {
    this.silent(markdown);
    this.links++;
  }

  block(markdown: string): void {
    this.endLine();
    this.blocks.push(markdown);
    this.last = undefined;
  }

  endLine(): void {
    const text = this.line.join('').trim();
    const opening = this.opening || (this.links === 1 && !this.hasWords ? '- ' : '');
    const kind =
      !text || opening === '#### ' || !(this.hasWords || this.links > 0) ? undefined : opening ? 'item' : 'prose';
    const line = opening + escapeOpening(text);
    if (kind && kind === this.last) this.blocks[this.blocks.length - 1] += `${kind === 'item' ? '' : '\\'}\n${line}`;
    else if (text) this.blocks.push(line);
    this.last = kind;
    [this.line, this.links, this.hasWords, this.opening] = [[], 0, false, ''];
  }

  finish(): string[] {
    this.endLine();
    return this.blocks;
  }
}
