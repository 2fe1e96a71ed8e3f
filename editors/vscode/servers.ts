import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type LogOutputChannel, type TextEditor, type Uri, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { SECTION_AT, type SectionAt, type ServerOptions } from '../../schema/editor.ts';

export interface BookPlace extends SectionAt {
  /** The script that runs the book's own turnto. */
  command: string;
}

const SCRIPT = join('bin', 'turnto.js');

/** Where Node would find the package, or the checkout that the book is in. */
function commandAbove(folder: string): string | undefined {
  const found = [join(folder, 'node_modules', 'turnto', SCRIPT), join(folder, SCRIPT)].find(existsSync);
  return found ?? (dirname(folder) === folder ? undefined : commandAbove(dirname(folder)));
}

function commandFor(main: Uri): string | undefined {
  const folder = dirname(main.fsPath);
  const path = workspace.getConfiguration('turnto', main).get<string>('path');
  const set = path ? [resolve(workspace.getWorkspaceFolder(main)?.uri.fsPath ?? folder, path, SCRIPT)] : [];
  return commandAbove(folder) ?? set.find(existsSync);
}

/** One language server for each copy of turnto, which serves the books that use that copy. */
export class Servers {
  private clients = new Map<string, LanguageClient>();
  private work = Promise.resolve();

  constructor(private readonly log: LogOutputChannel) {}

  /** A book's turnto is code from its folder, so nothing is run until that is trusted. */
  private async start(): Promise<void> {
    const mains = workspace.isTrusted ? await workspace.findFiles('**/book.{yaml,yml}', '**/node_modules/**') : [];
    const booksBy = new Map<string | undefined, string[]>();
    for (const main of mains) {
      const command = commandFor(main);
      booksBy.set(command, [...(booksBy.get(command) ?? []), dirname(main.fsPath)]);
    }
    for (const [command, books] of booksBy) {
      // Other programs have a book.yaml too.
      const waiting = command ? undefined : books.find((book) => existsSync(join(book, 'sections')));
      if (waiting)
        void window.showWarningMessage(
          `"${basename(waiting)}" has no copy of turnto. Run "npm install" in its folder, then the command "turnto: Restart".`,
        );
      if (!command) continue;
      const initializationOptions: ServerOptions = { books, suggestCommand: 'editor.action.triggerSuggest' };
      const client = new LanguageClient(
        'turnto',
        { module: command, args: ['lsp'], transport: TransportKind.stdio },
        {
          documentSelector: [{ scheme: 'file', pattern: '**/*.{md,markdown,yaml,yml,ftl}' }],
          initializationOptions,
          outputChannel: this.log,
        },
      );
      // The client tells the author if it cannot start.
      await client.start().then(
        () => this.clients.set(command, client),
        () => undefined,
      );
    }
  }

  async stop(): Promise<void> {
    const { clients } = this;
    this.clients = new Map();
    await Promise.allSettled([...clients.values()].map((client) => client.dispose()));
  }

  restart(): Promise<void> {
    this.work = this.work
      .then(() => this.stop())
      .then(() => this.start())
      .catch((error) => this.log.error(error));
    return this.work;
  }

  async placeOf({ document, selection }: TextEditor): Promise<BookPlace | undefined> {
    await this.work;
    for (const [command, client] of this.clients) {
      const asked = client.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
      const found = await client.sendRequest<SectionAt | null>(SECTION_AT, asked);
      if (found) return { ...found, command };
    }
    return undefined;
  }
}
