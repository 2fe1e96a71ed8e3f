import { isRemote, joinPaths, percentDecoded } from '../../../schema/publication.ts';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Span, spanOf, textOf, trimmed } from '../diagnostics/source.ts';
import { LAYOUT } from '../source/layout.ts';
import type { Phrase, SectionId } from './syntax.ts';

// What an address means: a section, a picture, a file of the book's, or a place on the web.

export interface Address {
  url: string;
  title: string | undefined;
  /** The link or definition that holds it. */
  span: Span;
}

const MARKDOWN_FILE = /\.(md|markdown)$/i;
const EXTENSION = /\.[a-z][a-z\d]{1,7}$/i;
/** Obsidian's way to give a picture's size. */
const SIZE = /\|\s*\d+(x\d+)?\s*$/;

/** Browsers ignore spaces and control characters in a scheme, so they cannot disguise one. */
function isAllowed(url: string): boolean {
  const bare = url.replace(/[\s\p{Cc}]/gu, '');
  return /^(https?|mailto):/i.test(bare) || !isRemote(bare);
}

/** Where an address's last piece stands: after its #, or else the whole of it. */
function placeIn(span: Span, url: string): Span {
  const typed = textOf(span);
  const opening = Math.max(typed.lastIndexOf(']('), typed.indexOf(']:')) + 2;
  const [, skipped = '', piece = ''] =
    (url.includes('#') ? /^([^#]*#)(.*?)>?(?:\s+["'(].*)?\s*\)?$/s : /^(\s*<?)(.*?)>?(?:\s+["'(].*)?\s*\)?$/s).exec(
      typed.slice(opening),
    ) ?? [];
  const start = span.start + opening + skipped.length;
  return spanOf(span.source, start, start + piece.length);
}

const choice = (section: SectionId, label: Phrase[], span: Span): Phrase => ({
  kind: 'link',
  target: { section, args: [], span: section.span },
  label,
  clauses: [],
  effect: [],
  span,
});

/** `#3`, `other.md#3`, `other.md` and a bare `3` all name a section. */
function sectionAt({ url, span }: Address): SectionId | undefined {
  const [, path = '', anchor] = /^([^#]*)(?:#(.*))?$/s.exec(url) ?? [];
  const [file, id] = [percentDecoded(path), percentDecoded(anchor ?? '')];
  if (isRemote(url)) return undefined;
  const at = placeIn(span, url);
  if (!file) return { id, span: at };
  // One that climbs out of sections/ is a handout.
  const isSource = !file.startsWith('../') || LAYOUT.sections.test(joinPaths(span.source.file, '..', file));
  if (MARKDOWN_FILE.test(file) && isSource) return { id, file, span: at };
  if (/[./\\?]/.test(file)) return undefined;
  return { id: anchor === undefined ? file : id, file, span: at };
}

export function linkPhrase(address: Address, label: Phrase[], span: Span, diagnostics: Diagnostics): Phrase {
  const { url, title } = address;
  if (!isAllowed(url)) return refused(span, diagnostics);
  if (!url) {
    diagnostics.report(
      'doubtful-text',
      span,
      'This link leads nowhere.',
      'Name a section in its brackets, as in [Open it](#12).',
    );
    return textOf(span);
  }
  const section = sectionAt(address);
  if (section && title)
    diagnostics.report('doubtful-text', address.span, `No reader sees "${title}".`, "Put it among the link's words.");
  if (section) return choice(section, label, span);
  const href = /^www\./i.test(url) ? `https://${url}` : url;
  return { kind: 'url', href, title, children: label, span };
}

export function picturePhrase({ url, title }: Address, alt: string, span: Span, diagnostics: Diagnostics): Phrase {
  if (!isAllowed(url)) return refused(span, diagnostics);
  return { kind: 'image', src: isRemote(url) ? url : percentDecoded(url), alt: alt.replace(SIZE, ''), title, span };
}

function refused(span: Span, diagnostics: Diagnostics): string {
  if (/[(<:]\s*(file:|[a-z]:[\\/])/i.test(textOf(span)))
    diagnostics.report(
      'missing-file',
      span,
      'This names a file on one computer, which readers cannot reach.',
      "Put a copy in the book's folder, and give its path from there.",
    );
  else if (textOf(span).startsWith('<'))
    diagnostics.report(
      'doubtful-text',
      span,
      'This is shown as typed: only http, https and mailto addresses are links.',
      'To keep it as text, put \\ before it.',
    );
  return textOf(span);
}

const WIKI_FORMS = [
  /^(?<label>.*)->(?<target>.*)$/d,
  /^(?<target>.*?)<-(?<label>.*)$/d,
  /^(?<target>.*?)(?:\\?\|(?<label>.*))?$/d,
];

/** `[[3]]`, `[[3|Go down]]`, `[[note#3]]`, `![[map.png]]`, and Twine's `[[Go down->3]]`. */
export function wikiPhrase(span: Span, wordsAt: (label: Span) => Phrase[], diagnostics: Diagnostics): Phrase {
  const embeds = textOf(span).startsWith('!');
  const inside = spanOf(span.source, span.start + (embeds ? 3 : 2), span.end - 2);
  const found = WIKI_FORMS.map((form) => form.exec(textOf(inside))).find(Boolean);
  const part = (name: string): Span => {
    const [from, to] = found?.indices?.groups?.[name] ?? [0, 0];
    return trimmed(spanOf(span.source, inside.start + from, inside.start + to));
  };
  const [target, label] = [part('target'), part('label')];
  const typed = textOf(target);
  if (embeds && EXTENSION.test(typed))
    return { kind: 'image', src: typed, alt: `|${textOf(label)}`.replace(SIZE, '').slice(1), span };
  if (embeds) {
    const hint = 'To visit a section and come back, write ::call[…]. For a choice, take away the "!".';
    diagnostics.report('bad-directive', span, 'Only a picture can be shown in place.', hint);
    return '';
  }
  const words = wordsAt(label);
  const [file = '', ...headings] = typed.split('#');
  if (EXTENSION.test(file) && !MARKDOWN_FILE.test(file))
    return { kind: 'url', href: typed, children: words.length > 0 ? words : [typed], span };
  const id = headings.at(-1) ?? (MARKDOWN_FILE.test(file) ? '' : file);
  const at = id ? { ...target, start: target.end - id.length } : target;
  return choice({ id, span: at, ...(file ? { file } : {}) }, words, span);
}
