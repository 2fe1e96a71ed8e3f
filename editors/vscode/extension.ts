import { commands, type ExtensionContext, window, workspace } from 'vscode';
import { Previews } from './previews.ts';
import { Servers } from './servers.ts';

let stop = async (): Promise<void> => undefined;

export function activate({ subscriptions }: ExtensionContext): void {
  const log = window.createOutputChannel('turnto', { log: true });
  const servers = new Servers(log);
  const previews = new Previews(log);
  stop = async () => {
    previews.stop();
    await servers.stop();
  };

  const showButtons = async (): Promise<void> => {
    // A panel of ours is no text editor, and leaves the buttons as they were.
    const editor = window.activeTextEditor;
    if (editor) await commands.executeCommand('setContext', 'turnto.inBook', !!(await servers.placeOf(editor)));
  };
  const restart = (): Promise<void> => servers.restart().then(showButtons);
  const withPlace = (work: Previews['play']) => async (): Promise<void> => {
    const editor = window.activeTextEditor ?? window.visibleTextEditors[0];
    const place = editor && (await servers.placeOf(editor));
    if (place) await work(place);
    else if (workspace.isTrusted)
      void window.showInformationMessage('Open a file of a book that has turnto installed.');
    else void window.showInformationMessage("Trust this folder first, so that the book's copy of turnto can run.");
  };

  const books = workspace.createFileSystemWatcher('**/book.{yaml,yml}', false, true);
  subscriptions.push(
    log,
    books,
    books.onDidCreate(({ path }) => path.includes('/node_modules/') || restart()),
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('turnto') && restart()),
    window.onDidChangeActiveTextEditor(showButtons),
    commands.registerCommand(
      'turnto.playFromHere',
      withPlace((place) => previews.play(place)),
    ),
    commands.registerCommand(
      'turnto.showMap',
      withPlace((place) => previews.showMap(place)),
    ),
    commands.registerCommand('turnto.restart', () => {
      previews.stop();
      return restart();
    }),
  );
  void restart();
}

export const deactivate = (): Promise<void> => stop();
