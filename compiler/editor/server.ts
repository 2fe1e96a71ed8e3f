import { stripVTControlCharacters } from 'node:util';
import {
  CodeActionKind,
  type Connection,
  LSPErrorCodes,
  type Position,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import { SECTION_AT, type SectionAt, type ServerOptions } from '../../schema/editor.ts';
import { Failure, Misuse } from '../host/failure.ts';
import { Books } from './books.ts';
import { complete, TRIGGERS } from './completion/index.ts';
import { Publisher } from './diagnostics.ts';
import { fixesAt } from './fixes/index.ts';
import { hover } from './hover/index.ts';
import { definitionAt, outlineOf, referencesAt, symbolsMatching } from './navigation.ts';
import { type Place, sectionAt } from './place.ts';
import { prepareRename, rename } from './rename.ts';
import { LEGEND, tokensOf } from './tokens.ts';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  completionProvider: { triggerCharacters: TRIGGERS },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: { label: 'turnto' },
  workspaceSymbolProvider: true,
  semanticTokensProvider: { legend: LEGEND, full: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

interface Asked {
  textDocument: TextDocumentIdentifier;
  position?: Position;
}

/** Answers an editor about every book that it has open. A file that is in no book gets no answer. */
export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const publisher = new Publisher(connection);
  const books = new Books(documents, publisher);
  const client = { snippets: false, renamesFiles: false, hasFolders: false };
  let roots: string[] = [];
  let options: ServerOptions = {};

  const at =
    <Params extends Asked, Result>(answer: (place: Place, params: Params) => Result) =>
    (params: Params): Result | null => {
      const place = books.placeAt(params.textDocument.uri, params.position);
      try {
        return place ? answer(place, params) : null;
      } catch (error) {
        if (!(error instanceof Failure || error instanceof Misuse)) throw error;
        throw new ResponseError(LSPErrorCodes.RequestFailed, stripVTControlCharacters(error.message));
      }
    };

  connection.onInitialize(({ capabilities: { textDocument, workspace }, workspaceFolders, rootUri, ...params }) => {
    options = params.initializationOptions ?? {};
    client.snippets = !!textDocument?.completion?.completionItem?.snippetSupport;
    client.renamesFiles = !!workspace?.workspaceEdit?.resourceOperations?.includes('rename');
    client.hasFolders = !!workspace?.workspaceFolders;
    books.only = options.books;
    roots = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'turnto', version: manifest.version } };
  });
  connection.onInitialized(() => {
    books.openAllIn(roots);
    if (client.hasFolders)
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        books.closeAllIn(removed.map(({ uri }) => uri));
        books.openAllIn(added.map(({ uri }) => uri));
      });
  });
  connection.onShutdown(() => books.closeAll());

  documents.onDidChangeContent(({ document }) => books.edited(document));
  documents.onDidClose(({ document }) => books.closed(document));

  connection.onCompletion(
    at((place, { context }) => complete(place, context?.triggerCharacter, { ...client, ...options })),
  );
  connection.onHover(at(hover));
  connection.onDefinition(at(definitionAt));
  connection.onReferences(at((place, { context }) => referencesAt(place, context.includeDeclaration)));
  connection.onPrepareRename(at(prepareRename));
  connection.onRenameRequest(at((place, { newName }) => rename(place, newName, client.renamesFiles)));
  connection.onDocumentSymbol(at(outlineOf));
  connection.onWorkspaceSymbol(({ query }) => books.all.flatMap((book) => symbolsMatching(book, query)));
  connection.onCodeAction(at((place, { range }) => fixesAt(place, range)));
  connection.languages.semanticTokens.on(at(tokensOf));
  connection.onRequest(
    SECTION_AT,
    at((place): SectionAt => ({ book: place.book.folder, section: sectionAt(place)?.id })),
  );

  documents.listen(connection);
  connection.listen();
}
