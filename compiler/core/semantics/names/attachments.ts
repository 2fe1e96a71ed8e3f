import { portablePath } from '../../../../schema/file-names.ts';
import {
  HANDOUT_FOLDER,
  IMAGE_TYPES,
  isRemote,
  joinPaths,
  percentDecoded,
  SITE_PAGES,
} from '../../../../schema/publication.ts';
import { type Span, textOf } from '../../diagnostics/source.ts';
import { ANY_FILE } from './lookups.ts';
import type { Symbols } from './symbols.ts';

/** The files that the text shows or links to, by their paths within the book. */
export interface Attachments {
  /** The end of a sentence that says why the book may not have this file, if it may not. */
  faultOf(path: string): string | undefined;
  /** The paths whose last names are these, in any letter case, the shortest first. */
  endingIn(name: string): string[];
  holdsPicture(path: string): boolean;
}

type Found = { path: string; fault?: string; hint?: string };

const FROM_THE_BOOK = 'Give its path from the folder that holds book.yaml, as in images/ford.png, or from this file.';
const AFTER_NAME = /(?<=\.\w+)[?#].*$/s;

/** A path counts from the book's folder, or else from the file that it is written in. In `[[…]]`, a name is enough. */
function find(typed: string, span: Span, attachments: Attachments | undefined): Found {
  const name = typed.replace(AFTER_NAME, '');
  const [fromBook, fromFile] = [joinPaths(name), joinPaths(span.source.file, '..', name)];
  const paths = name.startsWith('/') ? [fromBook] : fromBook.startsWith('../') ? [fromFile] : [fromBook, fromFile];
  const [first = ''] = paths;
  if (!attachments) return { path: first };
  const path = paths.find((one) => !attachments.faultOf(one));
  if (path !== undefined) return { path };
  const alike = attachments.endingIn(first.slice(first.lastIndexOf('/') + 1));
  const exact = alike.filter((one) => `/${one}`.normalize('NFC').endsWith(`/${fromBook}`));
  const named = textOf(span).endsWith(']]') && exact.length === 1 ? exact[0] : undefined;
  if (named !== undefined && !attachments.faultOf(named)) return { path: named };
  return {
    path: first,
    fault: attachments.faultOf(first) ?? '',
    hint: alike.length > 0 ? `Did you mean ${alike.slice(0, 3).join(' or ')}?` : FROM_THE_BOOK,
  };
}

/** Gives the picture's path within the book, or its address on the web. */
export function resolvePicture(src: string, span: Span, { attachments, diagnostics, lookups }: Symbols): string {
  if (isRemote(src)) return src;
  lookups.note(ANY_FILE);
  const { path, fault, hint = '' } = find(src, span, attachments);
  const isNamedRight = IMAGE_TYPES.includes(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
  if (fault) diagnostics.report('missing-image', span, `The image "${src}" ${fault}.`, hint);
  else if (!isNamedRight || attachments?.holdsPicture(path) === false)
    diagnostics.report(
      'missing-image',
      span,
      `"${src}" is not a picture that a browser can show.`,
      `Save it as one of: ${IMAGE_TYPES.join(', ')}. To link to the file instead, take away the "!".`,
    );
  return path;
}

/** A page of the site itself, or something else on its host, which no check can see. */
function isPage(href: string, symbols: Symbols): boolean {
  const path = href.replace(/[?#].*/s, '');
  const name = /^(?:\.\/)?([^/]*)\.html$/.exec(path)?.[1];
  if (name !== undefined) return SITE_PAGES.test(name) || symbols.sections.has(percentDecoded(name));
  return /^\.\/$|^(\/|\.\.\/)(?:.*\.html?|.*\/|[^.]*)$/.test(path);
}

/** A link to a file of the book's leads to the copy that is published with the site. Nothing, if there is no such file. */
export function resolveLink(href: string, span: Span, symbols: Symbols): { href: string; file?: string } | undefined {
  if (isRemote(href)) return { href };
  const { attachments, diagnostics, lookups } = symbols;
  lookups.note(ANY_FILE);
  const { path, fault, hint = '' } = find(percentDecoded(href), span, attachments);
  if ((fault || !attachments) && isPage(href, symbols)) return { href };
  const hidden = /(^|\/)\./.test(path) && 'has a name that begins with a dot, which hosts do not publish';
  if (fault || hidden) {
    diagnostics.report(
      'missing-file',
      span,
      `The file "${percentDecoded(href)}" ${fault || hidden}.`,
      hint || 'Rename it.',
    );
    return undefined;
  }
  const published = [HANDOUT_FOLDER, ...portablePath(path).split('/')].map(encodeURIComponent).join('/');
  return { href: published + (AFTER_NAME.exec(href)?.[0] ?? ''), file: path };
}

/** A stylesheet or a font that book.yaml names. */
export function checkNamedFile(
  { text, span }: { text: string; span: Span },
  { attachments, diagnostics }: Symbols,
): void {
  const fault = attachments?.faultOf(text);
  if (!fault) return;
  const [alike] = attachments?.endingIn(text.slice(text.lastIndexOf('/') + 1)) ?? [];
  const hint = alike ? `Did you mean ${alike}?` : 'Give its path from the folder that holds book.yaml.';
  diagnostics.report('missing-file', span, `The file "${text}" ${fault}.`, hint);
}
