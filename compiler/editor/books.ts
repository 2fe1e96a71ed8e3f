import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Position, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isJunk, isSource } from '../core/source/layout.ts';
import { holdsBook } from '../host/book-files.ts';
import { isWithin } from '../host/inside.ts';
import { ifReadable } from '../host/library-folders.ts';
import { watchBook } from '../output/site/preview/watch.ts';
import type { Publisher } from './diagnostics.ts';
import { OpenBook, pathOf, withSlashes } from './open-book.ts';
import type { Place } from './place.ts';

/** A book that lies deeper is found when one of its files is opened. */
const SEARCH_DEPTH = 2;

const isBook = (folder: string): boolean => !!ifReadable(() => holdsBook(folder));

function booksIn(folder: string, depth: number): string[] {
  const entries = depth > 0 ? (ifReadable(() => readdirSync(folder, { withFileTypes: true })) ?? []) : [];
  const inner = entries.filter((entry) => entry.isDirectory() && !isJunk(entry.name) && entry.name !== 'node_modules');
  return [...(isBook(folder) ? [folder] : []), ...inner.flatMap(({ name }) => booksIn(join(folder, name), depth - 1))];
}

function bookAround(path: string, folder = dirname(path)): string | undefined {
  if (isSource(withSlashes(relative(folder, path))) && isBook(folder)) return folder;
  return dirname(folder) === folder ? undefined : bookAround(path, dirname(folder));
}

const isSameFolder = (a: string, b: string): boolean => relative(a, b) === '';

/** The books that are open, kept in step with the editor's text and with the disk. */
export class Books {
  only: string[] | undefined;
  /** With the way to stop watching each. */
  private readonly watched = new Map<OpenBook, () => void>();

  constructor(
    private readonly documents: TextDocuments<TextDocument>,
    private readonly publisher: Publisher,
  ) {}

  get all(): OpenBook[] {
    return [...this.watched.keys()];
  }

  private open(folder: string): void {
    if (this.only?.every((other) => !isSameFolder(other, folder))) return;
    if (this.all.some((book) => isSameFolder(book.folder, folder))) return;
    const book = new OpenBook(folder);
    this.watched.set(book, () => undefined);
    this.read(book);
    // A system that has run out of watches still lets the author write.
    this.publisher.guarded(() =>
      this.watched.set(
        book,
        watchBook(folder, () => this.read(book)),
      ),
    );
  }

  private close(book: OpenBook): void {
    this.watched.get(book)?.();
    this.watched.delete(book);
    this.publisher.forget(book);
  }

  private read(book: OpenBook, documents = this.documents.all()): void {
    if (!isBook(book.folder)) this.close(book);
    else {
      this.publisher.guarded(() => book.read(documents));
      this.publisher.schedule(book);
    }
  }

  openAllIn(uris: string[]): void {
    const folders =
      this.only ?? uris.flatMap((uri) => pathOf(uri) ?? []).flatMap((root) => booksIn(root, SEARCH_DEPTH));
    for (const folder of folders.filter(isBook)) this.open(folder);
  }

  closeAllIn(uris: string[]): void {
    const roots = uris.flatMap((uri) => pathOf(uri) ?? []);
    for (const book of this.all) if (roots.some((root) => isWithin(root, book.folder))) this.close(book);
  }

  closeAll(): void {
    for (const book of this.all) this.close(book);
  }

  /** A library's file may be in several. */
  private holding(uri: string): OpenBook[] {
    const found = (): OpenBook[] => this.all.filter((book) => book.fileAt(uri) !== undefined);
    const path = found().length === 0 ? pathOf(uri) : undefined;
    const folder = path && bookAround(path);
    if (folder) this.open(folder);
    return found();
  }

  edited(document: TextDocument): void {
    for (const book of this.holding(document.uri)) {
      book.edited(document);
      this.publisher.schedule(book);
    }
  }

  closed({ uri }: TextDocument): void {
    const others = this.documents.all().filter((document) => document.uri !== uri);
    for (const book of this.all) if (book.fileAt(uri) !== undefined) this.read(book, others);
  }

  placeAt(uri: string, position: Position = { line: 0, character: 0 }): Place | undefined {
    return this.holding(uri)[0]?.placeAt(uri, position);
  }
}
