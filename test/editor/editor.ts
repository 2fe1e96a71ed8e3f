import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, onTestFinished } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { serve } from '../../compiler/editor/server.ts';
import { folderOf } from '../support/folders.ts';

export const STORY = 'sections/story.md';

/** Marks the cursor in a test's text. */
export const CARET = '‸';

const CAPABILITIES = {
  textDocument: { completion: { completionItem: { snippetSupport: true } } },
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['rename'] } },
};

/** An editor's side of the protocol. Its positions come from the protocol's own library, never from the compiler. */
export class Editor {
  readonly documents = new Map<string, TextDocument>();
  readonly diagnostics = new Map();
  readonly logged = [];
  readonly connection;

  constructor(
    readonly folder: string,
    input,
    output,
  ) {
    this.connection = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
    this.connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
      this.diagnostics.set(this.fileOf(uri), diagnostics),
    );
    this.connection.onNotification('window/logMessage', ({ message }) => this.logged.push(message));
    this.connection.listen();
  }

  async start() {
    const params = { processId: null, rootUri: this.uriOf(''), capabilities: CAPABILITIES };
    await this.connection.sendRequest('initialize', params);
    await this.connection.sendNotification('initialized', {});
    return this;
  }

  uriOf = (file: string) => pathToFileURL(join(this.folder, file)).href;

  fileOf = (uri: string) => relative(this.folder, fileURLToPath(uri)).replaceAll('\\', '/');

  /** As the editor has it, or would if it opened the file. */
  document(file: string) {
    const saved = () => readFileSync(join(this.folder, file), 'utf8').replace(/^\uFEFF/, '');
    return this.documents.get(file) ?? TextDocument.create(this.uriOf(file), 'markdown', 1, saved());
  }

  textOf = (file = STORY) => this.document(file).getText();

  /** Gives the file this text, unsaved, and gives the place of its caret. */
  write(file: string, marked = this.textOf(file)) {
    const [uri, text] = [this.uriOf(file), marked.replace(CARET, '')];
    const version = (this.documents.get(file)?.version ?? 0) + 1;
    const document = TextDocument.create(uri, 'markdown', version, text);
    this.documents.set(file, document);
    if (version === 1) this.tell('didOpen', { textDocument: { uri, languageId: 'markdown', version, text } });
    else this.tell('didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
    return { textDocument: { uri }, position: document.positionAt(marked.indexOf(CARET)) };
  }

  /** Sends only the change, as a keystroke does. */
  type(file: string, offset: number, text: string) {
    const document = this.document(file);
    const position = document.positionAt(offset);
    const contentChanges = [{ range: { start: position, end: position }, text }];
    TextDocument.update(document, contentChanges, document.version + 1);
    this.tell('didChange', { textDocument: { uri: document.uri, version: document.version }, contentChanges });
  }

  close(file: string) {
    this.documents.delete(file);
    this.tell('didClose', { textDocument: { uri: this.uriOf(file) } });
  }

  /** The place of the caret in some words of the file. */
  at(words: string, file = STORY) {
    const text = this.textOf(file);
    if (!text.includes(words.replace(CARET, ''))) throw new Error(`${file} has no "${words}".`);
    return this.write(
      file,
      text.replace(words.replace(CARET, ''), () => words),
    );
  }

  tell = (method: string, params) => void this.connection.sendNotification(`textDocument/${method}`, params);

  ask = (method: string, params) => this.connection.sendRequest(`textDocument/${method}`, params);

  /** The file of a location, and the text there. */
  shown = ({ uri, range }) => `${this.fileOf(uri)}: ${this.document(this.fileOf(uri)).getText(range)}`;

  /** Each of the file's diagnostics as its code and the text that it marks. */
  faults = (file = STORY) =>
    (this.diagnostics.get(file) ?? []).map(({ code, range }) => `${code} ${this.document(file).getText(range)}`);

  /** Waits until the server has heard everything, and has had time to say what it thinks. */
  async settled() {
    const sync = () => this.connection.sendRequest('workspace/symbol', { query: '\0' });
    await sync();
    // The server's timer is in this process, and is due before this one.
    await new Promise((done) => setTimeout(done, 16));
    await sync();
  }

  apply({ changes = {}, documentChanges = [] }) {
    const edited = documentChanges.flatMap(({ textDocument, edits }) => (edits ? [[textDocument.uri, edits]] : []));
    for (const [uri, edits] of [...Object.entries(changes), ...edited])
      this.write(this.fileOf(uri), TextDocument.applyEdits(this.document(this.fileOf(uri)), edits));
  }
}

/** An editor with a server of its own, in this process, on a folder of these files. */
export function editorOn(files: Record<string, string>, whenDone = onTestFinished) {
  const [toServer, toEditor] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toEditor)));
  const editor = new Editor(folderOf(files, whenDone), toEditor, toServer);
  whenDone(() => editor.connection.sendRequest('shutdown'));
  return editor.start();
}

/** One editor for all the tests of a file, since opening a book costs more than a test does. Each finds the text as it was. */
export function sharedEditor(files: Record<string, string>): () => Editor {
  const chores = [];
  let editor: Editor;
  beforeAll(async () => {
    editor = await editorOn(files, (chore) => chores.unshift(chore));
  });
  afterEach(() => {
    for (const file of editor.documents.keys()) editor.write(file, files[file]);
  });
  afterAll(async () => {
    for (const chore of chores) await chore();
  });
  return () => editor;
}
