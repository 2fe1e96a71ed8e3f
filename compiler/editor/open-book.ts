import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Location, Position } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { memoised } from '../../engine/memoised.ts';
import { prepareScenarios } from '../analysis/scenarios/prepare.ts';
import type { Diagnostic } from '../core/diagnostics/diagnostics.ts';
import { offsetAt, type Range, type Source } from '../core/diagnostics/source.ts';
import { isInstalled, SHIPPED_IN } from '../core/libraries/folders.ts';
import type { LoweredBook } from '../core/lower/lowered.ts';
import type { Reference } from '../core/semantics/names/references.ts';
import { isJunk, isSource, LAYOUT, originalOf } from '../core/source/layout.ts';
import { sharedEnds } from '../core/source/text.ts';
import { SymbolIndex } from '../core/workspace/symbol-index.ts';
import { Workspace } from '../core/workspace/workspace.ts';
import { isLibrarySource } from '../host/book-files.ts';
import { readFolder } from '../host/compile-folder.ts';
import { ifReadable, type SourceFolder, sourceFolders } from '../host/library-folders.ts';
import { PACKAGE_ROOT } from '../host/package.ts';
import { editorRange, type Place } from './place.ts';

export const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** Gives nothing for a document that is no file, such as an untitled one. */
export const pathOf = (uri: string): string | undefined => ifReadable(() => fileURLToPath(uri));

/** Checks scenarios against the book, and leaves no trace in it. */
export function checkScenarios(files: Source[], book: LoweredBook): { faults: Diagnostic[]; references: Reference[] } {
  const { diagnostics, symbols } = book;
  const { result: faults, references } = symbols.references.apart(() =>
    diagnostics.apart(() => {
      prepareScenarios(files, book);
      diagnostics.runDeferred();
    }),
  );
  return { faults, references };
}

/** A book's folder, with the editor's unsaved text in place of what is on the disk. */
export class OpenBook {
  readonly workspace = new Workspace();
  /** The editor's own address for each file that it has open. */
  readonly uris = new Map<string, string>();
  /** The line of the last edit. */
  typing: { file: string; line: number } | undefined;
  /** The book's own comes last, since a library may be inside it. */
  private folders: SourceFolder[];

  /** It knows the names in scenarios too, which takes longer. */
  private readonly withScenarios = memoised(
    (book: LoweredBook) =>
      new SymbolIndex(book, checkScenarios(this.workspace.sources.sort().scenarios, book).references),
  );

  constructor(readonly folder: string) {
    this.folders = [{ name: '', path: folder }];
  }

  get lowered(): LoweredBook {
    return this.workspace.lowered();
  }

  get wholeIndex(): SymbolIndex {
    return this.withScenarios(this.lowered);
  }

  /** The quickest index that knows the names in this file. */
  indexFor(file: string): SymbolIndex {
    return LAYOUT.scenarios.test(file) ? this.wholeIndex : this.workspace.index();
  }

  read(documents: TextDocument[]): void {
    readFolder(this.folder, this.workspace);
    // The editor knows a folder by the way to it, whatever links are on that way.
    const libraries = sourceFolders(this.folder)
      .slice(1)
      .map(({ name, path }) => ({ name, path: isInstalled(name) ? path : join(this.folder, name) }));
    this.folders = [...libraries, { name: '', path: this.folder }];
    this.uris.clear();
    for (const document of documents) this.take(document);
  }

  edited(document: TextDocument): void {
    const file = this.fileAt(document.uri) ?? '';
    const before = this.uris.has(file) ? this.workspace.sources.saved(file)?.text : undefined;
    const text = document.getText();
    if (before !== undefined && before !== text)
      this.typing = { file, line: document.positionAt(text.length - sharedEnds(before, text).tail).line + 1 };
    this.take(document);
  }

  private take(document: TextDocument): void {
    const file = this.fileAt(document.uri);
    if (file === undefined) return;
    this.uris.set(file, document.uri);
    this.workspace.setText(file, document.getText());
  }

  /** The core's name for a document, if that is one of the book's files. */
  fileAt(uri: string): string | undefined {
    const path = pathOf(uri);
    if (!path || originalOf(basename(path)) !== undefined) return undefined;
    for (const { name, path: folder } of this.folders) {
      const file = withSlashes(relative(folder, path));
      if (isAbsolute(file) || file.split('/').some(isJunk)) continue;
      if (name ? isLibrarySource(file) : isSource(file)) return name ? `${name}/${file}` : file;
    }
    return undefined;
  }

  uriOf(file: string): string {
    const folders = [...this.folders, { name: SHIPPED_IN.slice(0, -1), path: join(PACKAGE_ROOT, 'libraries') }];
    const library = folders.find(({ name }) => name && file.startsWith(`${name}/`));
    const path = library ? join(library.path, file.slice(library.name.length)) : join(this.folder, file);
    return this.uris.get(file) ?? pathToFileURL(path).href;
  }

  locationOf(range: Range): Location {
    return { uri: this.uriOf(range.file), range: editorRange(range) };
  }

  placeAt(uri: string, { line, character }: Position): Place | undefined {
    const file = this.fileAt(uri);
    const saved = file === undefined ? undefined : this.workspace.sources.saved(file);
    if (!saved) return undefined;
    const start = offsetAt(saved, { line: line + 1, column: 1 });
    const { length } = saved.text.slice(start, start + character).split(/[\r\n]/, 1)[0] ?? '';
    return { book: this, saved, offset: start + length };
  }
}
